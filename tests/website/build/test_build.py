"""Stored pages: what is rendered again, and by whom."""

import gzip
from contextlib import nullcontext
from functools import partial
from types import SimpleNamespace

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from publishing.edition import Edition
from tests.editorial import benchmark, put
from tests.leaderboards import fiction
from website.build import builder, planning
from website.build.builder import catch_up
from website.build.models import Artifact, Build, Dependency, Route, Share

PATH = "/benchmarks/fictionbench/"


def after_first_share(monkeypatch, meanwhile):
    """A build reports its progress after each share."""
    waiting = [meanwhile]

    def task(*arguments):
        return nullcontext(lambda done: waiting and waiting.pop()())

    monkeypatch.setattr(builder, "progress", SimpleNamespace(task=task))


def test_a_build_with_nothing_new_renders_nothing(ledger, django_assert_max_num_queries):
    benchmark()
    assert PATH in catch_up().rendered
    with django_assert_max_num_queries(2):
        assert catch_up().rendered == []


def test_an_edit_costs_the_same_pages_and_queries_on_a_larger_site(ledger):
    board, costs = fiction.board(), []
    for size in (2, 20):
        fiction.enter(board, {f"Model {number}": [number] for number in range(size)})
        for summary in ("Warming.", f"Beside {size} models."):
            benchmark(summary=summary)
            with CaptureQueriesContext(connection) as queries:
                report = catch_up()
        costs.append((report.recomputed, len(queries)))
    (small_pages, small_queries), (pages, queries) = costs
    assert pages == small_pages <= 24
    # The page of changes lists the few more entries.
    assert queries <= small_queries + 16


def test_a_renamed_benchmark_reaches_the_pages_that_read_only_its_outline(ledger):
    fiction.enter(fiction.board(), {"Alder": [1]})
    catch_up()
    benchmark(name="Renamed", name_zh="旧名")
    assert "/models/alder/" in catch_up().rendered
    benchmark(name="Renamed again")
    catch_up()
    put("benchmark", slug="fictionbench", summary="Checked.", note="[Chinese checked]")
    assert [path for path in catch_up().rendered if "alder" in path] == ["/zh-hans/models/alder/"]


def test_the_forms_that_offer_every_benchmark_follow_its_name_and_not_its_prose(ledger):
    forms = {"/claims/", "/compare/", "/brief/"}
    benchmark()
    catch_up()
    benchmark(summary="Reworded.")
    planned = planning.plan(Build.objects.get(), Edition.current()).addresses
    assert PATH in (paths := {address.path for address in planned}) and not forms & paths
    catch_up()
    benchmark(name="Renamed")
    assert forms <= set(catch_up().rendered)


def test_replaced_pages_do_not_pile_up(ledger):
    for number in range(3):
        benchmark(summary=f"Version {number}.")
        catch_up()
    keys = Route.objects.exclude(key="").values_list("key", flat=True)
    assert set(Artifact.objects.values_list("key", flat=True)) == set(keys)
    assert not Dependency.objects.exclude(block__in=Route.objects.values("block")).exists()


def test_a_late_build_cannot_replace_a_newer_one(ledger, monkeypatch):
    benchmark(summary="Old.")

    def overtake():
        benchmark(summary="New.")
        catch_up()

    after_first_share(monkeypatch, overtake)
    catch_up()
    stored = Artifact.objects.get(key=Route.objects.get(path=PATH).key)
    assert b"New." in gzip.decompress(stored.gzipped)


def stored_paths():
    keys = Artifact.objects.values("key")
    return set(Route.objects.filter(key__in=keys).values_list("path", flat=True))


@pytest.fixture
def interrupt(ledger, monkeypatch):
    """Runs something after the first of many small shares."""
    monkeypatch.setattr(builder, "PAGES_PER_SHARE", 4)
    return partial(after_first_share, monkeypatch)


def test_a_second_worker_takes_the_shares_that_are_left(interrupt):
    benchmark()
    helped, called = [], []
    interrupt(lambda: helped.extend(catch_up().rendered))
    own = catch_up(called.append).rendered
    assert len(own) == 4 < len(helped)
    assert sorted(own + helped) == sorted(stored_paths())
    assert called[0] > 1
    assert not Share.objects.exists()


def test_the_share_of_a_dead_worker_is_taken_over_and_a_later_publication_follows(interrupt):
    def die():
        held = Share.objects.filter(is_done=False).earliest("pk")
        Share.objects.filter(pk=held.pk).update(times_taken=1)
        raise SystemExit

    benchmark()
    interrupt(die)
    with pytest.raises(SystemExit):
        catch_up()
    benchmark("later")
    catch_up()
    resumed = stored_paths()
    assert "/benchmarks/later/" in resumed
    builder.forget_pages()
    catch_up()
    assert stored_paths() == resumed


def test_forgetting_pages_ends_the_shares_in_flight(interrupt):
    benchmark()
    interrupt(builder.forget_pages)
    rendered = catch_up().rendered
    assert sorted(rendered[4:]) == sorted(stored_paths())


def test_a_models_version_leaves_its_rivals_pages_alone_and_its_withdrawal_does_not(ledger):
    fiction.enter(fiction.board(), {"Alder": [2], "Birch": [1]})
    catch_up()
    block = Route.objects.get(path="/models/birch/").block
    put("model", slug="alder", version="2")
    assert "/models/alder/" in catch_up().rendered
    assert Route.objects.get(path="/models/birch/").block == block
    fiction.withdraw("model", "alder", "Never released.")
    assert "/models/birch/" in catch_up().rendered
