"""Verifying everything that is public, and rebuilding whatever is derived."""

from collections.abc import Callable, Iterable, Sequence

from django.db.models import F

from audits.attachments import attachment_problems
from audits.reports.verification import report_problems
from leaderboards.verification import bootstrap_problems
from publishing.errors import Problem
from publishing.locking import writing
from publishing.models import Blob, Head, Published
from publishing.rows import read_in_order
from publishing.values import Data
from publishing.verification import (
    DerivedDamage,
    Summary,
    redacted_since,
    repair_ledger,
    require_sound,
    verify_ledger,
)
from website.build.builder import forget_pages
from website.build.verification import page_problems
from website.pdf.models import RequestedPdf

FAILED = "The installation does not verify."

# The digests of stored files that a record of each kind names.
_BLOBS: dict[str, Callable[[Data], Iterable[str]]] = {
    "evaluation": lambda data: [data["items_digest"]],
    "image": lambda data: [data["file"], data["phone_file"]],
    "programme": lambda data: [held["digest"] for held in data["grades"].values()],
    "site": lambda data: [data["logo"]],
}


def verify_installation(*, against: str = "", trusted_keys: Sequence[str] = ()) -> Summary:
    summary = verify_ledger(against=against, trusted_keys=trusted_keys)
    problems = [
        *_missing_blobs(),
        *report_problems(),
        *attachment_problems(),
        *bootstrap_problems(summary.entries),
    ]
    if not problems:
        # Pages are made from the rest, so they can be judged only once it is sound.
        problems += page_problems()
    if problems and redacted_since(summary.entries):
        return verify_installation(against=against, trusted_keys=trusted_keys)
    require_sound(FAILED, problems)
    return summary


def rebuild() -> int:
    """Returns the number of faults repaired. Stored pages are dropped, for a build to make."""
    repaired = repair_ledger()
    problems = [*_missing_blobs(), *report_problems(), *bootstrap_problems(Head.objects.get().seq)]
    derived = [problem for problem in problems if isinstance(problem, DerivedDamage)]
    for problem in derived:
        problem.repair()
    with writing():
        # Any of these may have been made from what was damaged.
        Head.objects.update(rebuilds=F("rebuilds") + 1)
        RequestedPdf.objects.all().delete()
        forget_pages()
    require_sound("The rest was rebuilt.", (p for p in problems if p not in derived))
    return repaired + len(derived)


def _missing_blobs() -> list[Problem]:
    named = {
        digest: record.slug
        for record in read_in_order(Published.objects.filter(kind__in=_BLOBS))
        for digest in _BLOBS[record.kind](record.data)
        if digest
    }
    stored = set(Blob.objects.values_list("digest", flat=True))
    return [
        Problem(f"stored file {digest[:12]} of {slug}", "it is missing")
        for digest, slug in named.items()
        if digest not in stored
    ]
