import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from django.utils.translation import gettext_noop

from publishing.edition import Edition
from publishing.errors import Problem
from publishing.kind import Finder, Kind, register
from publishing.record import Record
from publishing.shape import Facets, Matcher
from publishing.values import Data
from registry.likeness import LikenessIndex
from registry.models import AIModel, Benchmark, Organisation
from registry.models.ai_models import family_key, family_of
from registry.references import empty_references
from registry.terms.kinds import tag_problems
from registry.vocabularies import UNKNOWN, base_language
from website import prose

NEIGHBOURS = 6
LONG_TEXTS = ("summary", "audience", "use_when", "avoid_for", "clinician_involvement")
MAX_FAMILY = 60

_LANGUAGE_TAG = re.compile(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})*")


@register
class OrganisationKind(Kind):
    name = "organisation"
    label = gettext_noop("organisation")
    model = Organisation
    fields = ("name", "name_zh", "aliases", "description", "description_zh", "homepage")
    laid_out = ("aliases", "description", "homepage")
    children = {"parents": ("parent", "started_on", "ended_on", "source_url")}
    search_fields = ("name_zh", "aliases")
    when_withdrawn = "Its models, benchmarks and disclosures go on naming it."

    def validate(self, data: Data) -> Iterator[Problem]:
        for number, row in enumerate(data["parents"], 1):
            if row["started_on"] and row["ended_on"] and row["ended_on"] < row["started_on"]:
                yield Problem(f"parents {number}", "it ends before it starts")

    def check(self, records: Sequence[Record], edition: Edition) -> Iterator[Problem]:
        for record in records:
            if any(row["parent"] == record.id for row in record["parents"]):
                yield Problem(record.describe(), "an organisation cannot be its own parent")


@register
class AIModelKind(Kind):
    name = "model"
    label = gettext_noop("AI model")
    model = AIModel
    laid_out = (
        "version",
        "family",
        "aliases",
        "maker",
        "released_on",
        "open_weights",
        "is_product",
        "based_on",
        "homepage",
        "source_url",
        "provenance",
        "merged_into",
    )
    fields = ("name", *laid_out)
    prose = ("version", "aliases", "homepage", "source_url")
    search_fields = ("version", "family", "aliases")
    when_withdrawn = (
        "Its results, and those of models merged into it, leave every leaderboard, "
        "and the models below them move up."
    )

    def facets(self, data: Data) -> Facets:
        if data["merged_into"]:
            return {"merged": ["yes"]}
        family = family_of(data)
        return {"family": [family_key(family)]} if family else {}

    def matcher(self, facets: Mapping[str, Facets]) -> Matcher:
        """The other models of its family."""
        members = defaultdict(list)
        for pk in sorted(facets, key=lambda pk: facets[pk]["slug"][0]):
            for family in facets[pk].get("family", ()):
                members[family].append(pk)

        def match(record_id: str, data: Data) -> Sequence[str]:
            found = members.get(family_key(family_of(data) or data["name"]), [])
            return [pk for pk in found[: MAX_FAMILY + 1] if pk != record_id][:MAX_FAMILY]

        return match

    def validate(self, data: Data) -> Iterator[Problem]:
        if data["based_on"] and not data["is_product"]:
            yield Problem("based_on", "only an agent or product is based on a model")

    def check(self, records: Sequence[Record], edition: Edition) -> Iterator[Problem]:
        yield from _cycle_problems(
            records, edition, "merged_into", "the merges lead back to this model"
        )
        yield from _cycle_problems(records, edition, "based_on", "it cannot be based on itself")


@register
class BenchmarkKind(Kind):
    name = "benchmark"
    label = gettext_noop("benchmark")
    model = Benchmark
    prose = ("summary", "audience", "use_when", "avoid_for", "sources")
    fields = (
        "name",
        "aliases",
        "summary",
        "status",
        "successor",
        "audience",
        "use_when",
        "avoid_for",
        "use_cases",
        "clinical_tasks",
        "specialties",
        "languages",
        "modality",
        "task_format",
        "data_origin",
        "clinician_involvement",
        "size",
        "size_unit",
        "score_scale",
        "grader_method",
        "judge",
        "judge_maker",
        "licence",
        "code_licence",
        "access",
        "public_since",
        "first_released",
        "citation_short",
        "paper_title",
        "arxiv_id",
        "doi",
        "homepage",
        "repository",
        "organisations",
        "funders",
        "variant_of",
        "derived_from",
        "compare_with",
        "name_zh",
        "summary_zh",
        "audience_zh",
        "use_when_zh",
        "avoid_for_zh",
        "clinician_involvement_zh",
        "size_unit_zh",
        "score_scale_zh",
        "translation",
        "provenance",
        "formatted",
    )
    laid_out = (
        "aliases",
        "successor",
        "variant_of",
        "size_unit",
        "paper_title",
        "arxiv_id",
        "doi",
        "homepage",
        "repository",
        "compare_with",
        "translation",
        "provenance",
        "formatted",
    )
    past_dates = ("first_released", "public_since", "releases.released_on")
    when_withdrawn = (
        "Its leaderboards, audits, known flaws and disclosures leave the public lists, and its "
        "programme goes with its page. Their own addresses still answer."
    )
    children = {"releases": ("key", "released_on", "note"), "sources": ("url", "label", "supports")}
    search_fields = (
        "name_zh",
        "aliases",
        "summary",
        "summary_zh",
        "audience",
        "audience_zh",
        "use_when",
        "use_when_zh",
        "paper_title",
        "citation_short",
    )

    def facets(self, data: Data) -> Facets:
        values = {
            "use_case": data["use_cases"],
            "clinical_task": data["clinical_tasks"],
            "specialty": data["specialties"],
            "language": sorted({base_language(tag) for tag in data["languages"]}),
            "modality": data["modality"],
            "task_format": [data["task_format"]],
            "data_origin": [data["data_origin"]],
            "grader": [data["grader_method"]],
            "access": [data["access"]],
            "licence": [licence_family(data["licence"])],
            "year": [str(data["first_released"] or "")],
            "status": [data["status"]],
        }
        return {name: [v for v in found if v] or [UNKNOWN] for name, found in values.items()}

    def derived(self, data: Data, before: Data, arriving: Finder) -> Data:
        texts = {name + twin: data[name + twin] for name in LONG_TEXTS for twin in ("", "_zh")}
        return {"formatted": prose.formatted_after(texts, before, before.get("formatted", ()))}

    def matcher(self, facets: Mapping[str, Facets]) -> Matcher:
        """The pinned ones, then the most alike. Never a sample or a withdrawn benchmark."""
        index = LikenessIndex(facets)

        def match(record_id: str, data: Data) -> Sequence[str]:
            pinned = sorted(
                set(data["compare_with"]) & facets.keys(), key=lambda pk: facets[pk]["slug"][0]
            )
            alike = index.most_alike(self.facets(data), 2 * NEIGHBOURS + 1)
            return [pk for pk in dict.fromkeys([*pinned, *alike]) if pk != record_id][:NEIGHBOURS]

        return match

    def validate(self, data: Data) -> Iterator[Problem]:
        for tag in data["languages"]:
            if not _LANGUAGE_TAG.fullmatch(tag):
                yield Problem("languages", f"{tag!r} is not a language code such as en or zh-Hans")
        if data["successor"] and data["status"] != "retired":
            yield Problem("successor", "only a retired benchmark has a successor")
        if len(data["compare_with"]) > NEIGHBOURS:
            yield Problem("compare_with", f"pin at most {NEIGHBOURS} neighbours")
        yield from empty_references(data, "sources")
        yield from repeated_keys("releases", data["releases"])
        dates = [release["released_on"] for release in data["releases"] if release["released_on"]]
        if dates != sorted(dates):
            yield Problem("releases", "list them oldest first")

    def check(self, records: Sequence[Record], edition: Edition) -> Iterator[Problem]:
        for record in records:
            if record.id in (*record["derived_from"], *record["compare_with"]):
                yield Problem(record.describe(), "a benchmark cannot reuse or neighbour itself")
            yield from _releases_still_named(record, edition)
        yield from tag_problems(records, edition)
        yield from _cycle_problems(records, edition, "successor", "its successors lead back to it")
        yield from _cycle_problems(records, edition, "variant_of", "it cannot be its own variant")


def current_release(benchmark: Record) -> str:
    """The key of the newest release, or "" where none is stated."""
    return benchmark["releases"][-1]["key"] if benchmark["releases"] else ""


def licence_family(licence: str) -> str:
    """A coarse class for filtering. Any stated restriction outweighs a permissive code licence."""
    text = licence.lower()
    if re.search(r"agreement|physionet|research|academic|-nc\b|non-?commercial|copyright", text):
        return "restricted"
    if re.match(r"cc[ -]?(by|0)|.*public domain", text):
        return "open-data"
    if re.match(r"(mit|apache|bsd|[al]?gpl|mpl)\b", text):
        return "open-source"
    return "other" if text else ""


def repeated_keys(name: str, rows: Iterable[Data]) -> Iterator[Problem]:
    for key, count in Counter(row["key"] for row in rows).items():
        if count > 1:
            yield Problem(name, f"{key!r} is listed {count} times")


def _releases_still_named(benchmark: Record, edition: Edition) -> Iterator[Problem]:
    keys = {"", *(release["key"] for release in benchmark["releases"])}
    history = edition.history(benchmark.id)
    if not history or keys >= {release["key"] for release in history[-1]["releases"]}:
        return
    for other in edition.all_referring(benchmark.id):
        if other.data.get("benchmark") != benchmark.id:
            continue
        named = {other.data.get("release", ""), other.data.get("fixed_in", "")}
        for key in sorted(named.union(other.data.get("releases", ())) - keys):
            yield Problem(benchmark.describe(), f"the {other.describe()} names its release {key!r}")


def _cycle_problems(
    records: Sequence[Record], edition: Edition, field: str, cause: str
) -> Iterator[Problem]:
    for record in records:
        seen, step = {record.id}, record
        while step[field] and step[field] not in seen:
            step = edition.require(record.kind, step[field])
            seen.add(step.id)
        if step[field] == record.id:
            yield Problem(record.describe(), cause)
