"""What must hold before an audit or a checklist is published, whichever way it came in."""

import hashlib
from collections.abc import Iterator
from uuid import UUID

from audits.evidence import mark_problems
from audits.models import Assignment, Attachment, Audit, Basis
from audits.rubric import Rubric
from audits.standing import pinned, substance, successors
from publishing.dates import latest_day
from publishing.edition import Edition
from publishing.proof.formats import canonical
from publishing.record import Record
from publishing.redactions import current_digest
from publishing.released import without_added_defaults
from publishing.shape import SHAPES
from publishing.values import Data

# Editors may add replies to a rater's audit, or move its page. Only raters may change the rest.
_NOT_SIGNED = ("slug", "name", "replies", "reply_invited_on", "formatted")


def fingerprint(audit: Data) -> str:
    data = without_added_defaults(SHAPES["audit"], audit)
    signed = {name: value for name, value in data.items() if name not in _NOT_SIGNED}
    return hashlib.sha256(canonical(signed).encode()).hexdigest()


def audit_faults(audit: Record, edition: Edition) -> Iterator[str]:
    yield from _scope_faults(audit, edition)
    yield from _date_faults(audit, edition)
    rubric = Rubric.of(pinned(edition, audit, "checklist").data)
    yield from list(_mark_faults(audit, rubric)) or _evidence_faults(audit, rubric, edition)
    yield from _attachment_faults(audit)
    yield from _succession_faults(audit, edition)
    if _lacks_sign_off(audit, edition):
        yield (
            "only its raters can set its marks and findings, by each signing them as they now "
            "stand in their workspace; once it is issued, they change it by issuing a correction"
        )


def checklist_faults(checklist: Record, edition: Edition) -> Iterator[str]:
    for audit in edition.referring("audit", checklist.id, withdrawn=True):
        used = pinned(edition, audit, "checklist")
        same_version = used["version"] == checklist["version"]
        if audit["marks"] and same_version and substance(used) != substance(checklist):
            yield (
                f"the {audit.describe()} was issued under version {used['version']}, which "
                "therefore cannot change; give these changes a new version"
            )
            return


def _scope_faults(audit: Record, edition: Edition) -> Iterator[str]:
    for kind in ("benchmark", "checklist"):
        digest, found = audit[f"{kind}_digest"], pinned(edition, audit, kind).digest
        if digest not in ("", found) and current_digest(digest) != found:
            yield f"it pins a revision of its {kind} that was never published"
        if edition.require(kind, audit[kind]).is_sample and not audit.is_sample:
            yield f"its {kind} is a sample, so it must be marked as a sample too"
    releases = [row["key"] for row in edition.require("benchmark", audit["benchmark"])["releases"]]
    if audit["release"] not in ("", *releases):
        known = ", ".join(releases) or "none"
        yield f"the benchmark has no release “{audit['release']}” (it has {known})"


def _date_faults(audit: Record, edition: Edition) -> Iterator[str]:
    invited = audit["reply_invited_on"]
    dates = [
        ("its date", audit["issued_on"]),
        ("the date of its invitation to reply", invited),
        *(
            (f"the date of the reply from {r['author']}", r["received_on"])
            for r in audit["replies"]
        ),
        *(
            (f"the date of the declaration of {r['name']}", r["declared_on"])
            for r in audit["raters"]
        ),
    ]
    for name, day in dates:
        if day and day > latest_day(edition).isoformat():
            yield f"{name}, {day}, is in the future"
    old = edition.get("audit", audit["supersedes"])
    if faults := _out_of_order(audit, old):
        # What was issued before these rules can still gain a reply.
        known = {f for issue in edition.history(audit.id) for f in _out_of_order(issue, old)}
        yield from (fault for fault in faults if fault not in known)
    inherited = old and invited and invited == old["reply_invited_on"]
    if inherited and invited < (audit["issued_on"] or "") and not edition.history(audit.id):
        yield (
            f"the invitation to reply of {invited} was to the audit that it corrects; "
            "clear that date, or invite the authors again"
        )


def _out_of_order(audit: Record, corrected: Record | None) -> list[str]:
    invited, issued = audit["reply_invited_on"] or "", audit["issued_on"]
    carried = corrected["replies"] if corrected else []
    faults = [
        f"the reply from {reply['author']}, of {reply['received_on']}, is dated before the "
        f"invitation to reply of {invited}"
        for reply in audit["replies"]
        if reply["received_on"] < invited and reply not in carried
    ]
    if corrected and issued and issued < (corrected["issued_on"] or ""):
        faults.append(f"its date, {issued}, is before that of the audit that it corrects")
    return faults


def _evidence_faults(audit: Record, rubric: Rubric, edition: Edition) -> Iterator[str]:
    """Raters meet these rules when they sign, and a cited mark's reasons are in its source."""
    if audit["basis"] == Basis.CITED or not (faults := list(mark_problems(rubric, audit.data))):
        return
    if _is_raters_work(audit.id):
        return
    # What was issued before these rules can still gain a reply.
    issues = [issue for issue in edition.history(audit.id)[-1:] if _same_marks(issue, audit)]
    known = [problem for issue in issues for problem in mark_problems(rubric, issue.data)]
    yield from (str(problem) for problem in faults if problem not in known)


def _same_marks(one: Record, other: Record) -> bool:
    marks = [{row["key"]: row["mark"] for row in audit["marks"]} for audit in (one, other)]
    return marks[0] == marks[1]


def _attachment_faults(audit: Record) -> Iterator[str]:
    if not (files := {row["file"]: row["file_name"] for row in audit["exhibits"] if row["file"]}):
        return
    held = set(Attachment.objects.filter(audit=UUID(audit.id)).values_list("digest", flat=True))
    for digest in files.keys() - held:
        yield f"the file “{files[digest]}” was not attached in this audit's workspace"


def _mark_faults(audit: Record, rubric: Rubric) -> Iterator[str]:
    rows = {row["key"]: row for row in audit["marks"]}
    if audit["basis"] == Basis.SCORED and not rubric.criteria:
        yield "its checklist has no criteria to score; cite the audit, or load the criteria first"
    missing = [key for key in rubric.criteria if key not in rows]
    if missing and (rows or audit["basis"] == Basis.SCORED):
        yield f"not assessed: {', '.join(missing)}"
    named = {*rows, *(reply["criterion"] for reply in audit["replies"] if reply["criterion"])}
    for key in sorted(named - (rubric.criteria.keys() & rows.keys())):
        if key not in missing or not rows:
            yield f"“{key}” is not one of the criteria that it marks"
    for key in rubric.criteria.keys() & rows.keys():
        for mark in {rows[key][name] for name in ("mark", "first_mark", "second_mark")} - {""}:
            if not rubric.accepts(key, mark):
                yield f"“{mark[:60]}” is not a mark for criterion {key}"


def _succession_faults(audit: Record, edition: Edition) -> Iterator[str]:
    if not (old := edition.get("audit", audit["supersedes"])):
        return
    if not old.number or old["benchmark"] != audit["benchmark"]:
        yield "it can supersede only an issued, unchanged audit of the same benchmark"
    elif others := [other for other in successors(edition, old) if other.id != audit.id]:
        yield f"that audit is already superseded by {others[0].slug}"
    elif (issues := edition.history(audit.id)) and issues[-1]["supersedes"] != old.id:
        yield "an audit that is already issued cannot become a correction"
    elif _is_raters_work(old.id) and not _share_a_rater(old, audit):
        yield "an audit that raters signed off can be superseded only by one of those raters"


def _share_a_rater(old: Record, new: Record) -> bool:
    serving = Assignment.objects.filter(recused=False)
    return serving.filter(
        audit=UUID(new.id), rater__in=serving.filter(audit=UUID(old.id)).values("rater")
    ).exists()


def _is_raters_work(audit_id: str) -> bool:
    rows = Audit.objects.filter(pk=audit_id)
    return rows.exclude(signed_off="", assignments=None).exists()


def _lacks_sign_off(audit: Record, edition: Edition) -> bool:
    if not _is_raters_work(audit.id):
        return False
    if issues := edition.history(audit.id):
        return fingerprint(issues[-1].data) != fingerprint(audit.data)
    return not Audit.objects.filter(pk=audit.id, signed_off=fingerprint(audit.data)).exists()
