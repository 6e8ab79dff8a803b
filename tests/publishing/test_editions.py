from datetime import UTC, date, datetime

import pytest
import time_machine

from publishing import rows, stores
from publishing.cache import SizedCache
from publishing.edition import Edition
from publishing.errors import Refusal
from publishing.kind import get_kind
from publishing.models import LedgerEntry
from publishing.reads import By, Read
from publishing.text import fold, make_slug
from tests.editorial import benchmark, put


def summary(edition):
    record = edition.by_slug("benchmark", "fictionbench")
    return record and record["summary"]


@pytest.fixture
def year(ledger):
    return LedgerEntry.objects.get().time.year + 1


def test_as_of_means_the_end_of_that_utc_day(year):
    with time_machine.travel(datetime(year, 3, 1, 23, 59, 59, tzinfo=UTC), tick=False):
        benchmark(summary="March 1.")
    with time_machine.travel(datetime(year, 3, 2, tzinfo=UTC), tick=False):
        benchmark(summary="March 2.")
    days = [date(year, 2, 28), date(year, 3, 1), date(year, 3, 2)]
    assert [summary(Edition.as_of(day)) for day in days] == [None, "March 1.", "March 2."]


def test_an_edition_beyond_the_head_is_refused(ledger):
    with pytest.raises(Refusal, match="latest is 1"):
        Edition.at(2)


def test_old_schemas_upgrade_on_read_and_their_bytes_stay(ledger, monkeypatch):
    old = put("organisation", slug="lab", name="Lab")
    kind = type(get_kind("organisation"))
    monkeypatch.setattr(rows, "_in_use", {})  # A release with a new schema is a new process.
    monkeypatch.setattr(kind, "schema", 2)
    monkeypatch.setattr(kind, "upgrades", {1: lambda data: data | {"country": "unknown"}})
    read = Edition.for_writing().get(*old.ref)
    assert (read["country"], read.digest) == ("unknown", old.digest)


def test_text_is_stored_in_one_spelling(ledger):
    first = benchmark(summary="Cafe\u0301\r\nmenu")
    assert first["summary"] == "Café\nmenu"
    assert benchmark(summary="Café\nmenu").digest == first.digest


@pytest.mark.parametrize("text", ["a\0b", "a\ud800b"])
def test_unstorable_text_is_refused(ledger, text):
    with pytest.raises(Refusal, match="null or broken"):
        benchmark(summary=text)


def test_folding_ignores_case_width_and_accents():
    assert fold("  ＭｅｄＱＡ  Café 肺癌 ") == "medqa cafe 肺癌"


def test_slugs_tell_apart_names_that_differ():
    names = ["M-1.5", "M-15", "M 15+", "通义 7B", "文心 7B", "通义", "x" * 99, "x" * 98]
    assert len({make_slug(name) for name in names}) == len(names)
    assert make_slug("GPT-4o (mini)") == "gpt-4o-mini"


def test_remembered_rows_pass_on_what_they_read(ledger):
    one, other, computed = benchmark("one"), benchmark("other"), []

    def reads_of_a_list():
        edition = Edition.current()

        def row(record):
            computed.append(record.slug)
            return edition.require("benchmark", other.id).slug

        edition.by_slug("benchmark", "before")
        assert edition.memo_each("row", "benchmark", [one.id], row) == ["other"]
        return edition.reads

    expected = {
        Read(By.ID, key=one.id),
        Read(By.ID, key=other.id),
        Read(By.SLUG, "benchmark", "before"),
    }
    assert reads_of_a_list() == reads_of_a_list() == expected
    assert computed == ["one"]


def test_a_kind_too_large_to_hold_reads_the_same(ledger):
    maker = put("organisation", slug="maker", name="Maker")
    models = [put("model", slug=name, name=name.title(), maker=maker.id) for name in "cab"]

    def answers(capacity):
        store = stores.ReaderStore(models[-1].seq, capacity)
        edition = Edition(store, date(2026, 1, 1))
        found = [edition.each("model"), edition.all("model"), edition.referring("model", maker.id)]
        found += [[edition.by_slug("model", "b"), edition.get("model", models[0].id)]]
        return ["".join(record.slug for record in records) for records in found]

    assert answers(1) == answers(100) == ["abc", "abc", "abc", "bc"]


def test_a_full_cache_drops_what_was_used_longest_ago():
    cache = SizedCache(8)
    for key in "abcd":
        cache.put(key, key, 2)
    assert cache["a"] == "a"
    cache.put("e", "e", 1000)
    assert [cache[key] for key in "acde"] == list("acde")
    with pytest.raises(KeyError):
        cache["b"]


def test_a_record_that_is_read_again_is_not_copied(ledger):
    benchmark()
    (first,), (second,) = (Edition.for_writing().all("benchmark") for _ in range(2))
    assert first is second
