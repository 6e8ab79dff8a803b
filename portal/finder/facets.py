"""The ways to narrow the list, and how each value reads."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from portal.trust.vocabularies import SIGNALS
from publishing.edition import Edition
from registry import vocabularies as terms
from registry.terms.defaults import CLINICAL_TASKS, SPECIALTIES, TERM_FACETS, USE_CASES
from registry.terms.tree import TermTree
from registry.vocabularies import UNKNOWN, Vocabulary
from website.wording import unknown

LICENCES = {
    "open-data": _("open data licence"),
    "open-source": _("open-source licence"),
    "restricted": _("restricted use"),
    "other": _("other licence"),
}
RESULTS = {"yes": _("on a leaderboard"), "no": _("on no leaderboard")}
# Beside the signal's own states, which say what kind of audit it is.
ANY_AUDIT = {"yes": _("any audit, drafts included")}


@dataclass(frozen=True)
class Facet:
    label: Any
    # Empty where any value that matches `pattern` will do.
    vocabulary: Vocabulary
    pattern: str = ""
    may_be_unknown: bool = True
    # The editors' vocabulary that supplies its values instead.
    terms: str = ""


FACETS = {
    "use_case": Facet(_("Use case"), {}, terms=USE_CASES),
    "clinical_task": Facet(_("Clinical task"), {}, terms=CLINICAL_TASKS),
    "specialty": Facet(_("Specialty"), {}, terms=SPECIALTIES),
    "language": Facet(_("Language"), {}, "[a-z]{2,3}"),
    "modality": Facet(_("Modality"), terms.MODALITIES),
    "data_origin": Facet(_("Data origin"), terms.DATA_ORIGINS),
    "task_format": Facet(_("Task format"), terms.TASK_FORMATS),
    "grader": Facet(_("Grader"), terms.GRADER_METHODS),
    "access": Facet(_("Access"), terms.ACCESS),
    "licence": Facet(_("Licence"), LICENCES),
    "year": Facet(_("First released"), {}, "[0-9]{4}"),
    "status": Facet(_("Status"), terms.STATUSES),
    "results": Facet(_("Results"), RESULTS, may_be_unknown=False),
    **{
        name: Facet(
            signal.label,
            {**ANY_AUDIT, **signal.vocabulary} if name == "audited" else signal.vocabulary,
            may_be_unknown=UNKNOWN in signal.blanks,
        )
        for name, signal in SIGNALS.items()
    },
}


def value_label(edition: Edition, name: str, value: str) -> str:
    return unknown() if value == UNKNOWN else capfirst(value_wording(edition, name, value))


def value_wording(edition: Edition, name: str, value: str) -> str:
    """As it reads inside a sentence."""
    if name == "language":
        return terms.language_name(value)
    if vocabulary := FACETS[name].terms:
        return TermTree.of(edition).label(vocabulary, value)
    return str(FACETS[name].vocabulary.get(value, value))


def filings(edition: Edition) -> Counter[tuple[str, str, str]]:
    """How many real benchmarks come under each facet's term: by language, and under "" in all."""

    def count(edition: Edition) -> Counter[tuple[str, str, str]]:
        every = map(TermTree.of(edition).widened, edition.facets("benchmark").values())
        return Counter(
            (name, key, tag)
            for facets in every
            for name in TERM_FACETS
            for key in facets[name]
            for tag in ("", *facets["language"])
        )

    return edition.memo("filings", count, wording=False, lasting=True)


def use_case_counts(edition: Edition) -> list[dict[str, Any]]:
    """The broadest use cases that have benchmarks, counting those of the terms beneath them."""
    counts = filings(edition)
    return [
        {"key": term.slug, "label": capfirst(term.label()), "count": count}
        for term, depth in TermTree.of(edition).outline(USE_CASES)
        if not depth and (count := counts["use_case", term.slug, ""])
    ]
