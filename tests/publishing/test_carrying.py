"""A carried value is computed again exactly when a publication touches what it read."""

import pytest
from django.db import transaction
from django.utils import timezone

from portal.operations.integrity import rebuild
from publishing.carrying import carried
from publishing.edition import Edition
from publishing.models import Head, Published
from publishing.record import Record
from tests.editorial import benchmark, put


@pytest.fixture
def variants(ledger):
    """Counts a benchmark's variants, and how often that had to be computed."""
    parent = benchmark("parent")

    def compute(edition):
        count.runs += 1
        return len(edition.referring("benchmark", parent.id))

    def count(edition=None):
        return carried(edition or Edition.current(), ("variants", parent.id), compute)

    count.runs, count.parent = 0, parent.id
    return count


def test_it_outlives_other_publications_and_keeps_its_reads(variants):
    variants(first := Edition.current())
    put("model", slug="other", name="Other")
    assert (variants(second := Edition.current()), variants.runs) == (0, 1)
    assert second.reads == first.reads != set()


def test_it_follows_references_that_come_and_go(variants):
    assert variants() == 0
    then = benchmark("child", variant_of=variants.parent).seq
    assert variants() == 1
    benchmark("child", variant_of=None)
    assert variants() == 0
    assert variants(Edition.at(then)) == 1
    assert (variants(), variants.runs) == (0, 4)


def test_a_draft_neither_reads_nor_leaves_one(variants):
    other = benchmark("other")
    draft = Record("benchmark", other.id, other.data | {"variant_of": variants.parent})
    assert variants() == 0
    assert variants(Edition.current().with_drafts([draft])) == 1
    assert variants() == 0


def test_it_is_not_taken_from_another_history(variants):
    with transaction.atomic():
        benchmark("child", variant_of=variants.parent)
        assert variants() == 1
        transaction.set_rollback(True)
    put("model", slug="other", name="Other")
    assert variants() == 0


@pytest.mark.parametrize(
    "opened",
    [
        lambda seq: Edition.current(),
        lambda seq: Edition.for_building(seq, timezone.now().date()),
        lambda seq: Edition.aside(seq, timezone.now().date()),
    ],
)
def test_a_reader_that_a_repair_overtakes_leaves_none_behind(variants, opened):
    child = benchmark("child", variant_of=variants.parent)
    Published.objects.filter(record=child.id).delete()
    Head.objects.update(rebuilds=1)  # This process forgets what it read before the damage.
    overtaken = opened(child.seq)
    overtaken.all("benchmark")
    rebuild()
    assert (variants(overtaken), variants()) == (0, 1)
