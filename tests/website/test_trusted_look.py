"""Live pages and the API trust a recent look at the head, as stored pages do."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connections, transaction
from django.test import Client

from publishing import store_cache
from tests.editorial import benchmark, open_installation

pytestmark = pytest.mark.parametrize("path", ["/benchmarks/?q=fiction", "/api/v1/benchmarks/"])


@pytest.fixture(autouse=True)
def _site(transactional_db, monkeypatch):
    monkeypatch.setattr(store_cache, "_last_look", None)
    open_installation()
    benchmark(summary="Older.")


def test_a_list_costs_no_query_while_the_look_is_trusted(
    client, settings, django_assert_num_queries, path
):
    settings.HEAD_TRUST_SECONDS = 3600
    client.get(path)
    with django_assert_num_queries(0):
        assert "Older." in client.get(path).text


def test_the_first_request_after_a_publication_shows_it(client, settings, path):
    settings.HEAD_TRUST_SECONDS = 0.5
    client.get(path)
    with transaction.atomic():
        benchmark(summary="Newer.")
        store_cache._last_look = None
        # The last look that can still see the old state: just before the commit.
        with ThreadPoolExecutor(1) as pool:
            assert "Older." in pool.submit(Client().get, path).result().text
            pool.submit(connections.close_all)
    assert "Newer." in client.get(path).text


def test_a_look_is_trusted_from_when_it_was_asked(client, settings, monkeypatch, path):
    settings.HEAD_TRUST_SECONDS = 0.5
    present_store = store_cache.present_store

    def look_then_publish():
        monkeypatch.setattr(store_cache, "present_store", present_store)
        store = present_store()
        benchmark(summary="Newer.")
        return store

    monkeypatch.setattr(store_cache, "present_store", look_then_publish)
    assert "Older." in client.get(path).text
    assert "Newer." in client.get(path).text
