"""A rater's actions. Each rereads the audit under the lock."""

from collections.abc import Sequence

from django.contrib.auth.models import User
from django.utils import timezone

from audits.conflicts.selectors import ties_of
from audits.evidence import apart, mark_problems
from audits.limits import MAX_SLUG_STEM
from audits.models import Assignment, Audit, Declaration, Sheet
from audits.rules import fingerprint
from audits.scope import require_published
from audits.scoring import unassessed
from audits.slugs import free_slug
from audits.standing import superseded_by
from audits.workspace.desk import Desk, Step, exhibits_on, marks_on, row_on
from audits.workspace.signatures import Signatures, findings, signature_for
from publishing import drafts
from publishing.actions import editing
from publishing.edition import Edition
from publishing.errors import Problem, Refusal, Stale
from publishing.kind import kind_of, ref_of
from publishing.locking import writing
from publishing.snapshots import restore
from publishing.values import Data

_UNSIGNED: Data = {"marks": [], "exhibits": [], "raters": [], "issued_on": None}


def declare(
    *,
    actor: User,
    audit: Audit,
    name: str,
    statement: str = "",
    affiliations: Sequence[str] = (),
    tied: bool = False,
) -> None:
    """Records the rater's interests, with organisations by slug. A tie recuses them."""
    with writing():
        desk = _desk_at(actor, audit, *(set(Step) - {Step.ISSUED}))
        edition = Edition.for_writing()
        organisations = [require_published(edition, "organisation", slug) for slug in affiliations]
        benchmark = edition.require("benchmark", str(desk.audit.benchmark_id))
        for organisation in () if tied else organisations:
            if ties_of(edition, benchmark, organisation.id):
                raise Refusal(
                    f"The registry records a tie between {organisation.title} and "
                    f"{benchmark.title}, so you must recuse yourself from this audit."
                )
        if names := [row.title for row in organisations if row.title not in statement]:
            statement = f"{statement}\nAffiliated with {', '.join(names)}.".strip()
        own = desk.own
        if own.declared_on and (own.name, own.statement, False) == (name, statement, tied):
            return
        withdraw_sign_off(actor=actor, audit=desk.audit)
        own.refresh_from_db()
        own.name, own.statement, own.recused = name, statement, tied
        own.declaration = Declaration.INTERESTS if statement or tied else Declaration.NONE
        own.declared_on = timezone.now().date()
        own.save()
        if tied:
            hand_over_shared_sheet(desk.audit)


def hand_over_shared_sheet(audit: Audit) -> None:
    """After a rater leaves, the sheet that the two shared becomes the other's own."""
    if not (shared := audit.sheets.filter(assignment=None).first()):
        return
    for sheet in audit.sheets.filter(assignment__recused=False):
        sheet.blind_marks = sheet.blind_marks or sheet.marks
        sheet.marks = {
            key: row | {"mark": row["mark"] or sheet.marks[key]["mark"]}
            for key, row in shared.marks.items()
        }
        sheet.texts |= shared.texts
        sheet.finished, sheet.version = False, sheet.version + 1
        sheet.save()
    shared.delete()


def save_sheet(*, actor: User, audit: Audit, token: str, marks: Data, texts: Data) -> None:
    """`marks` holds the rows that change, by criterion. `token` is the desk's as it was shown."""
    with writing():
        desk = _desk_at(actor, audit, Step.SCORE_BLIND, Step.CONCLUDE)
        if token != desk.token:
            raise Stale("Not saved: this sheet was saved elsewhere after you opened it.")
        sheet = desk.sheet
        saved = {key: row_on(sheet, key) for key in desk.rubric.criteria}
        rows = {key: row | marks.get(key, {}) for key, row in saved.items()}
        if wrong := [key for key, row in rows.items() if not desk.rubric.accepts(key, row["mark"])]:
            raise Refusal(f"These criteria have marks that are not allowed: {', '.join(wrong)}.")
        if sheet.pk and (rows, _filled(sheet.texts | texts)) == (saved, _filled(sheet.texts)):
            return
        sheet.marks, sheet.texts = rows, sheet.texts | texts
        sheet.finished, sheet.version = False, sheet.version + 1
        sheet.save()
        withdraw_sign_off(actor=actor, audit=desk.audit)
        drafts.add_contributor(actor, [ref_of(audit)], typed=True)
        in_use = {exhibit["file"] for exhibit in exhibits_on(desk.audit.sheets.all())}
        desk.audit.attachments.exclude(digest__in=in_use).delete()


def _filled(texts: Data) -> Data:
    return {name: value for name, value in texts.items() if value}


def finish(*, actor: User, audit: Audit) -> None:
    """Ends blind scoring. Once both raters have, neither's own marks can change."""
    with writing():
        desk = _desk_at(actor, audit, Step.SCORE_BLIND)
        _require_assessed(desk)
        _require_reasons(desk)
        Sheet.objects.filter(assignment=desk.own).update(finished=True)


def reopen(*, actor: User, audit: Audit) -> None:
    with writing():
        desk = _desk_at(actor, audit, Step.WAIT)
        Sheet.objects.filter(assignment=desk.own).update(finished=False)


def sign_off(*, actor: User, audit: Audit) -> Signatures:
    """Signs for the actor alone. The last signature copies the findings into the audit's draft."""
    with writing():
        desk = _desk_at(actor, audit, Step.CONCLUDE)
        audit = desk.audit
        _require_assessed(desk)
        if silent := [str(rater) for rater in desk.raters if not rater.declared_on]:
            raise Refusal(f"{silent[0]} has not yet made a declaration of interests.")
        if (signatures := Signatures.of(audit)).complete:
            return signatures
        _require_reasons(desk)
        if audit.signed_off:
            withdraw_sign_off(actor=actor, audit=audit)
        data, problems = _draft_with(audit, findings(desk) | {"issued_on": timezone.now().date()})
        if problems:
            raise Refusal("These findings cannot be signed off.", problems)
        own = Assignment.objects.filter(pk=desk.own.pk)
        own.update(signature=signature_for(desk), has_signed=True)
        if not Signatures.of(audit).unsigned:
            _rewrite(actor, audit, data, signed_off=fingerprint(data))
            for rater in desk.raters:
                drafts.add_contributor(rater.rater, [ref_of(audit)], typed=True)
        return Signatures.of(audit)


def withdraw_sign_off(*, actor: User, audit: Audit) -> None:
    """Voids every signature, after a change to what was signed. This also cancels any review."""
    audit.assignments.update(signature="")
    if audit.signed_off:
        _rewrite(actor, audit, _draft_with(audit, _UNSIGNED)[0], signed_off="")


def start_correction(*, actor: User, audit: Audit) -> Audit:
    """A draft that will supersede the audit, with its raters' sheets. They declare afresh."""
    with writing():
        drafts.require_editor(actor, [ref_of(audit)])
        edition = Edition.for_writing()
        issued = edition.get(*ref_of(audit))
        if not issued or issued.withdrawal or not audit.assignments.exists():
            raise Refusal(
                "Only an issued audit that was scored in the workspace is corrected here."
            )
        if superseded_by(edition, issued):
            raise Refusal("This audit is already superseded. Correct the one that replaced it.")
        if begun := Audit.objects.filter(supersedes=audit, public_state="unpublished").first():
            return begun
        correction = Audit(slug=free_slug("audit", issued.slug[:MAX_SLUG_STEM]))
        # The authors were invited to reply to the earlier findings, not to these.
        fresh = {"slug": correction.slug, "supersedes": issued.id, "reply_invited_on": None}
        with editing(actor=actor, row=correction, version=0):
            data = issued.data | _UNSIGNED | fresh | {"correction": "", "correction_zh": ""}
            restore(kind_of(audit), {str(correction.pk): data})
            _copy_desks(audit, correction)
        return correction


def _desk_at(actor: User, audit: Audit, *steps: Step) -> Desk:
    desk = Desk.open(actor=actor, audit=audit)
    if desk.step == Step.ISSUED:
        raise Refusal("This audit has been issued. To change it, issue a correction.")
    if desk.step == Step.DECLARE and desk.step not in steps:
        raise Refusal("Declare your interests first.")
    if desk.step not in steps:
        raise Refusal("The audit has moved on since you opened this page. Open it again.")
    return desk


def _require_assessed(desk: Desk) -> None:
    if missing := unassessed(desk.rubric, marks_on(desk.sheet)):
        problem = Problem("Not assessed", ", ".join(missing))
        raise Refusal("Every criterion needs a mark before you can go on.", [problem])


def _require_reasons(desk: Desk) -> None:
    rows = apart({"key": key, **row_on(desk.sheet, key)} for key in desk.rubric.criteria)
    if problems := list(mark_problems(desk.rubric, rows)):
        raise Refusal("Complete these before you go on.", problems)


def _draft_with(audit: Audit, values: Data) -> tuple[Data, list[Problem]]:
    (draft,) = drafts.read_drafts([ref_of(audit)])
    return kind_of(audit).clean(draft.data | values)


def _rewrite(actor: User, audit: Audit, data: Data, *, signed_off: str) -> None:
    with editing(actor=actor, row=audit, version=audit.edit_version):
        restore(kind_of(audit), {str(audit.pk): data})
        Audit.objects.filter(pk=audit.pk).update(signed_off=signed_off)


def _copy_desks(audit: Audit, correction: Audit) -> None:
    copies: dict[int | None, Assignment | None] = {None: None}
    for old in audit.assignments.all():
        copies[old.pk] = correction.assignments.create(
            rater_id=old.rater_id, name=old.name, statement=old.statement, recused=old.recused
        )
    for sheet in audit.sheets.all():
        correction.sheets.create(
            assignment=copies[sheet.assignment_id],
            marks=sheet.marks,
            texts=sheet.texts | {"correction": "", "correction_zh": ""},
            blind_marks=sheet.blind_marks,
            finished=sheet.finished,
        )
    for file in audit.attachments.iterator(1):
        correction.attachments.create(digest=file.digest, name=file.name, content=file.content)
