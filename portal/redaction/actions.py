"""Requesting a redaction, and applying or declining it."""

from django.contrib.auth.models import User
from django.db.models import F
from django.utils import timezone

from portal.redaction import editions, files, revisions, rows
from portal.redaction.jobs import COMPACT
from portal.redaction.matching import Matcher
from portal.redaction.models import Redaction
from portal.redaction.plan import RedactionPlan, plan_for
from publishing import jobs, ledger, redactions
from publishing.errors import NotAllowed, Problem, Refusal, Stale
from publishing.kind import Ref
from publishing.locking import repeatable, require_work_done, storing_files, writing
from publishing.models import ChangeSet, Head, LedgerEntry, Policy, Revision
from publishing.projection import substitute
from publishing.redactions import Reason
from website.build.builder import forget_pages

MAY_REQUEST = "redaction.request_redaction"
MAY_REVIEW = "redaction.review_redaction"

_WOULD_BREAK = (
    "Nothing was redacted: the text also stands where a record needs it. Request it again with "
    "more of the words around it."
)


def request(
    *, actor: User, text: str, reason: str, whole_words: bool = False, reference: str = ""
) -> Redaction:
    if not actor.has_perm(MAY_REQUEST):
        raise NotAllowed("Requesting a redaction needs a permission of its own. Ask an owner.")
    if reason not in Reason.values:
        raise Refusal(f"The reason is one of: {', '.join(Reason.values)}.")
    Matcher(text)
    return Redaction.objects.create(
        text=text, reason=reason, whole_words=whole_words, reference=reference, requested_by=actor
    )


def apply(*, actor: User, redaction: Redaction) -> LedgerEntry:
    """Removes the text everywhere, in one transaction. It cannot be undone."""
    _require_in_review(redaction)
    require_reviewer(actor, redaction, Head.objects.get())
    # The long search holds up nobody. Under the lock, only what it has not cleared is searched.
    draft = plan_for(redaction)
    pages = editions.pages_showing([item.old for item in draft.revisions])
    return _apply(actor, redaction, draft, editions.broken_pages(pages))


@repeatable
def _apply(
    actor: User, redaction: Redaction, draft: RedactionPlan, broken_before: set[Ref]
) -> LedgerEntry:
    with writing() as head, storing_files():
        _require_in_review(redaction)
        review = require_reviewer(actor, redaction, head)
        plan = plan_for(redaction, draft)
        if not (occurrences := plan.occurrences()):
            raise Refusal("The text was found nowhere, so there is nothing to redact.")
        entry = _carry_out(plan, redaction, actor, review, broken_before)
        redaction.entry = entry
        redaction.counts = {sort: len(found) for sort, found in occurrences.items()}
        _decide(redaction, actor, Redaction.State.APPLIED)
        jobs.enqueue(COMPACT, str(entry.seq))
    return entry


def decline(*, actor: User, redaction: Redaction) -> None:
    """Declines a request, as its reviewer or its author, and erases its text."""
    with writing():
        _require_in_review(redaction)
        if not (actor.has_perm(MAY_REVIEW) or actor == redaction.requested_by):
            raise NotAllowed("Only its requester or a reviewer of redactions may decline this.")
        _decide(redaction, actor, Redaction.State.DECLINED)


def require_reviewer(actor: User, redaction: Redaction, head: Head) -> str:
    """How the entry will be labelled if this actor applies the redaction."""
    if not actor.has_perm(MAY_REVIEW):
        raise NotAllowed("Applying a redaction needs a permission of its own. Ask an owner.")
    if actor != redaction.requested_by:
        return Policy.TWO_PERSON.value
    if head.policy == Policy.TWO_PERSON:
        raise NotAllowed(
            "Under the two-person policy, nobody applies a redaction that they requested. "
            "Ask a colleague."
        )
    return Policy.SOLO.value


def _require_in_review(redaction: Redaction) -> None:
    redaction.refresh_from_db()
    if redaction.state != Redaction.State.IN_REVIEW:
        raise Stale(f"This redaction has already been {redaction.state}.")


def _carry_out(
    plan: RedactionPlan, redaction: Redaction, actor: User, review: str, broken_before: set[Ref]
) -> LedgerEntry:
    if problems := [problem for item in plan.revisions for problem in item.problems()]:
        raise Refusal(_WOULD_BREAK, dict.fromkeys(problems))
    pages = editions.pages_showing([item.old for item in plan.revisions])

    files.rewrite(plan.files)
    rows.rewrite(plan.rows)
    rows.end_sessions(plan.marker)
    revisions.rewrite_unpublished(plan.revisions)
    stand_ins = revisions.stand_ins_for(plan.revisions)
    entry = _enter(stand_ins, redaction, actor, review)
    substitute(stand_ins)
    revisions.destroy(stand_ins)
    Head.objects.update(rebuilds=F("rebuilds") + 1)
    editions.prepare_again(stand_ins)
    require_work_done()
    forget_pages()

    if broken := editions.broken_pages(pages) - broken_before:
        places = sorted({ref.kind for ref in broken})
        raise Refusal(_WOULD_BREAK, (Problem(p, "its page could not be made") for p in places))
    redaction.reference = plan.marker.field(Redaction.reference.field, redaction.reference)
    return entry


def _enter(
    stand_ins: list[Revision], redaction: Redaction, actor: User, review: str
) -> LedgerEntry:
    entry = ledger.append(
        action=redactions.ACTION,
        approver=actor,
        authors=[redaction.requested_by],
        review=review,
        changes=[revision.change for revision in stand_ins],
        reason=redaction.reason,
        redacts=redactions.redacts_root(stand_ins),
    )
    change_set = ChangeSet.objects.create(
        state=ChangeSet.State.PUBLISHED,
        title=f"Redaction: {redaction.reason}",
        digest=entry.content["changes"]["root"],
        size=len(stand_ins),
        submitted_by=redaction.requested_by,
        submitted_at=redaction.requested_at,
        reviewed_by=actor,
        reviewed_at=entry.time,
        entry=entry,
    )
    change_set.authors.add(redaction.requested_by)
    for revision in stand_ins:
        revision.change_set = change_set
    Revision.objects.bulk_create(stand_ins, batch_size=2000)
    return entry


def _decide(redaction: Redaction, actor: User, state: str) -> None:
    redaction.state, redaction.text = state, ""
    redaction.decided_by, redaction.decided_at = actor, timezone.now()
    redaction.save()
