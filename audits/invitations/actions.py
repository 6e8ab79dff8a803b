import secrets
from datetime import timedelta

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from audits.invitations.reading import Standing, hash_of, readable_draft, standings
from audits.limits import MAX_REPLIES
from audits.models import Audit, Invitation, SentReply
from publishing import drafts
from publishing.actions import editing
from publishing.edition import Edition
from publishing.errors import NotAllowed, Refusal
from publishing.kind import ref_of
from publishing.locking import writing
from publishing.record import Record
from publishing.values import to_plain


def invite(*, actor: User, audit: Audit, recipient: str, days: int) -> str:
    """Returns the token. The first invitation puts its date in the audit's draft."""
    with writing():
        drafts.require_editor(actor, [ref_of(audit)])
        audit.refresh_from_db()
        if not (draft := readable_draft(audit)):
            raise Refusal("The authors can be invited once the audit is complete and signed off.")
        if not (draft["reply_invited_on"] or _has_own_replies(draft)):
            with editing(actor=actor, row=audit, version=audit.edit_version):
                audit.reply_invited_on = timezone.now().date()
                audit.save()
        token = secrets.token_urlsafe(32)
        audit.invitations.create(
            token_hash=hash_of(token),
            recipient=recipient,
            created_by=actor,
            expires_at=timezone.now() + timedelta(days=days),
        )
    return token


def _has_own_replies(draft: Record) -> bool:
    """A reply cannot come before the invitation's date, unless a correction carried it over."""
    corrected = Edition.for_writing().get("audit", draft["supersedes"])
    carried = corrected["replies"] if corrected else []
    return any(reply not in carried for reply in draft["replies"])


def revoke(*, actor: User, invitation: Invitation) -> None:
    drafts.require_editor(actor, [ref_of(invitation.audit)])
    Invitation.objects.filter(pk=invitation.pk).update(revoked=True)


def send(invitation: Invitation, *, author: str, criterion: str, text: str) -> None:
    """Sending the same words twice sends them once."""
    words = to_plain({"criterion": criterion, "text": text})
    with transaction.atomic():
        locked = Invitation.objects.select_for_update().filter(pk=invitation.pk).first()
        if not (locked and locked.is_open):
            raise Refusal(_("This link is no longer open."))
        if locked.replies.filter(**words, declined="").exists():
            return
        if locked.replies.count() >= MAX_REPLIES:
            raise Refusal(_("One link takes at most %(most)s replies.") % {"most": MAX_REPLIES})
        locked.replies.create(**words, author=to_plain(author), received_on=timezone.now().date())


def add_to_audit(*, actor: User, reply: SentReply) -> None:
    """Copies it, word for word, into the draft. That leaves the raters' signatures valid."""
    with writing():
        audit = Audit.objects.get(pk=reply.invitation.audit_id)
        if dict(standings(audit))[reply] in (Standing.DRAFTED, Standing.PUBLISHED):
            return
        reply.refresh_from_db()
        with editing(actor=actor, row=audit, version=audit.edit_version):
            audit.replies.create(**reply.as_row())
        SentReply.objects.filter(pk=reply.pk).update(declined="")


def decline(*, actor: User, reply: SentReply, reason: str) -> None:
    with writing():
        audit = reply.invitation.audit
        if not may_decline(actor, audit):
            raise NotAllowed("Only an editor who did not rate this audit can decline a reply.")
        if dict(standings(audit))[reply] != Standing.WAITING:
            raise Refusal("Somebody has already dealt with this reply.")
        SentReply.objects.filter(pk=reply.pk).update(declined=reason)


def may_decline(actor: User, audit: Audit) -> bool:
    """Raters do not judge criticism of their own work."""
    is_rater = audit.assignments.filter(rater=actor).exists()
    return actor.has_perm("audits.manage_audits") and not is_rater
