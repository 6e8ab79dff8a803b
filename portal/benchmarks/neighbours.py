"""Each neighbour of a benchmark, and why it is there."""

from django.utils.translation import gettext as _

from publishing.edition import Edition
from publishing.record import Record
from registry import vocabularies as terms
from registry.neighbours import Neighbour, neighbours
from registry.terms.tree import TermTree
from website.routing import PageData
from website.wording import link, listed, paragraph, text

MAX_REASONS = 3


def compare_with(edition: Edition, benchmark: Record) -> list[PageData]:
    return [
        {
            "link": link(neighbour.record),
            "slug": neighbour.record.slug,
            "summary": text(neighbour.record, "summary"),
            "reason": paragraph(_reasons(edition, benchmark, neighbour)),
        }
        for neighbour in neighbours(edition, benchmark)
    ]


def _reasons(edition: Edition, benchmark: Record, neighbour: Neighbour) -> list[str]:
    shared, other = neighbour.shared, neighbour.record

    def named(facet: str, vocabulary: terms.Vocabulary) -> dict[str, str]:
        return {"terms": listed(vocabulary[key] for key in shared[facet])}

    uses = {"terms": listed(TermTree.of(edition).labels("use_cases", shared["use_case"]))}
    languages = {"terms": listed(map(terms.language_name, shared["language"]))}
    candidates = [
        (neighbour.pinned, _("This entry names it for comparison.")),
        (benchmark.id in other["derived_from"], _("It reuses data from this benchmark.")),
        (other.id in benchmark["derived_from"], _("This benchmark reuses its data.")),
        (shared["use_case"], _("Both cover %(terms)s.") % uses),
        (shared["language"], _("Both test %(terms)s.") % languages),
        (
            shared["data_origin"],
            _("Both have the same data origin: %(terms)s.")
            % named("data_origin", terms.DATA_ORIGINS),
        ),
        (
            shared["task_format"],
            _("Both have the same format: %(terms)s.") % named("task_format", terms.TASK_FORMATS),
        ),
        (shared["modality"], _("Both use %(terms)s.") % named("modality", terms.MODALITIES)),
    ]
    reasons = [reason for applies, reason in candidates if applies][:MAX_REASONS]
    return reasons or [_("They share no recorded fact; the registry holds nothing closer.")]
