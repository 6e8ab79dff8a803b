"""`benchledger load`."""

import io
import json

import pytest
from django.core.management import CommandError, call_command

from publishing.edition import Edition
from publishing.models import ChangeSet, Head
from registry.files import limits, write_xlsx
from registry.models import Benchmark, Organisation
from tests.editorial import put
from tests.shared import shared_path

pytestmark = pytest.mark.usefixtures("ledger")


@pytest.fixture
def load(tmp_path):
    def run(content, *options, name="benchmarks.csv"):
        path, output = tmp_path / name, io.StringIO()
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        call_command("load", str(path), *options, stdout=output, stderr=output)
        return output.getvalue()

    return run


def live(slug="alpha"):
    return Edition.current().by_slug("benchmark", slug)


def test_a_value_that_cannot_be_read_is_not_also_called_missing(load):
    with pytest.raises(CommandError) as refused:
        load("slug,benchmark,name\nview,absent,Sound\n", "--kind", "assessment")
    causes = str(refused.value)
    assert "column benchmark: No benchmark has the slug 'absent'" in causes
    assert (causes.count("column benchmark"), causes.count("column reasons")) == (1, 1)


def test_languages_are_read_as_people_write_them(load):
    load("slug,name,summary,languages\nalpha,A,B,EN; English; 中文; zh_CN; ｆｒ\n", "--publish")
    assert live()["languages"] == ["en", "zh", "zh-CN", "fr"]


@pytest.mark.parametrize(
    ("limit", "words"),
    [
        ("MAX_RECORDS", "1 other records named"),
        ("MAX_RECORD_PARTS", "1 parts of records"),
        ("MAX_RECORD_CHARACTERS", "1 characters"),
    ],
)
def test_what_a_record_brings_with_it_counts_towards_the_limits(load, monkeypatch, limit, words):
    monkeypatch.setattr(limits, limit, 1)
    sources = [{"url": f"https://example.org/{n}"} for n in range(2)]
    record = RECORD | {"organisations": ["Heron Labs", "Stoat College"], "sources": sources}
    with pytest.raises(CommandError, match=words):
        load(json.dumps(record), "--publish", name="alpha.json")
    assert not Organisation.objects.exists()


RECORD = {"slug": "alpha", "name": "甲 Alpha", "summary": "One, two.", "size": "1273"}
TABLE = 'slug,name,summary,size\nalpha,甲 Alpha,"One, two.",1273\n'


@pytest.mark.parametrize(
    "content",
    [
        TABLE,
        TABLE.replace("\n", "\r\n").encode("utf-16"),
        "My list\n\nSlug;Name;Summary;Size\nalpha;甲 Alpha;One, two.;1.273\n",
        write_xlsx(list(RECORD), [list(RECORD.values())]),
        json.dumps([RECORD], indent=2),
        json.dumps(RECORD) + "\n",
        "- slug: alpha\n  name: 甲 Alpha\n  summary: One, two.\n  size: 1273\n",
    ],
    ids=["csv", "utf-16", "semicolons", "xlsx", "json", "jsonl", "yaml"],
)
def test_every_format_reads_the_same(load, content):
    load(content, "--publish", name="benchmarks")
    assert [live()[key] for key in RECORD] == ["alpha", "甲 Alpha", "One, two.", 1273]


def test_the_source_catalogue_loads_as_it_is(load):
    content = shared_path("data/catalogue/benchmarks.jsonl").read_bytes()
    load(content, "--publish", name="benchmarks.jsonl")
    edition = Edition.current()
    assert len(edition.all("benchmark")) == 66
    assert live("agentclinic")["derived_from"] == [live("medqa").id]
    assert "no" in live("bridge")["languages"]
    assert live("clinicbench")["grader_method"] == ""
    assert "nothing to change" in load(content, "--publish", name="benchmarks.jsonl")
    assert Head.objects.get().seq == edition.seq


def test_every_fault_is_named_by_line_and_column_and_nothing_is_written(load):
    table = (
        "slug,name,summary,first_released,homepage,access,organisations,derived_from\n"
        "good,Good,Fine.,2024,,open,New Lab,\n"
        "bad,Bad,,soon,javascript:alert(1),free,,nowhere\n"
        "good,Again,Fine.,,,,,\n"
    )
    with pytest.raises(CommandError) as refusal:
        load(table, "--publish")
    for column in ("summary", "first_released", "homepage", "access", "derived_from"):
        assert f"line 3, column {column}:" in str(refusal.value)
    assert "line 4, column slug: 'good' is also on line 2" in str(refusal.value)
    assert not (Benchmark.objects.exists() or Organisation.objects.exists())


def test_a_missing_column_keeps_its_value_and_an_empty_cell_clears_it(load):
    load("slug,name,summary,licence,size\nalpha,A,S.,MIT,5\n", "--publish")
    load("slug,size\nalpha,\n", "--publish")
    assert (live()["licence"], live()["size"]) == ("MIT", None)


def test_lists_terms_and_organisations_are_read_as_people_write_them(load):
    known = put("organisation", slug="lab", name="The Lab", aliases=["Lab Inc."])
    table = "slug,name,summary,Use cases,Makers,License,grader method\n"
    load(
        table + 'alpha,A,S.,"Safety, Mental health","lab inc.; Fiction, Ltd",MIT,Unknown\n',
        "--publish",
    )
    makers = Edition.current().many("organisation", live()["organisations"])
    assert sorted(maker["name"] for maker in makers.values()) == ["Fiction, Ltd", known["name"]]
    assert live()["use_cases"] == ["safety", "mental-health"]
    assert (live()["licence"], live()["grader_method"]) == ("MIT", "")


def test_a_misspelt_column_is_refused_and_a_foreign_one_is_reported(load):
    with pytest.raises(CommandError, match="Did you mean languages"):
        load("slug,name,summary,langauges\nalpha,A,S.,en\n")
    assert "no such field: owner" in load("slug,name,summary,owner\nalpha,A,S.,Me\n")


def test_without_publish_it_waits_for_review(load):
    assert "waiting for review" in load(TABLE)
    assert (live(), ChangeSet.objects.get().state) == (None, "in_review")


def test_a_dry_run_writes_nothing(load):
    assert "1 new" in load(TABLE, "--dry-run", "--publish")
    assert not (Benchmark.objects.exists() or ChangeSet.objects.exists())


def test_publish_is_refused_under_two_person(load, two_person):
    with pytest.raises(CommandError, match="only under the solo policy"):
        load(TABLE, "--publish")
    assert not Benchmark.objects.exists()


def test_a_missing_file_is_named():
    with pytest.raises(CommandError, match=r"absent\.csv"):
        call_command("load", "absent.csv")
