"""Slow downloads are made once, and have only so many of a process's threads."""

import gzip
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from datetime import timedelta

import pytest
import time_machine
from django.db import connection, connections
from django.http import HttpResponse
from django.test import Client
from django.utils import timezone

from publishing.cache import SizedCache
from publishing.edition import Edition
from tests.editorial import benchmark, open_installation
from tests.leaderboards import fiction
from tests.processes import wait_until
from website import capacity
from website.downloads import child, keeping
from website.routing import PageRequest, all_pages

CSV = "/benchmarks.csv"


@pytest.fixture
def made(monkeypatch):
    """The addresses of the files that were made."""
    addresses, make = [], keeping._make

    def counted(function, request, is_large):
        addresses.append(request.path)
        return make(function, request, is_large)

    monkeypatch.setattr(keeping, "_make", counted)
    return addresses


@contextmanager
def full(lane):
    with ExitStack() as stack:
        for _place in range(lane.places):
            stack.enter_context(lane.place())
        yield


def test_every_table_and_word_file_is_a_slow_download():
    suffixes = (".csv", ".xlsx", ".docx", "ever.json")
    files = {
        page.route: page.slow for page in all_pages().values() if page.route.endswith(suffixes)
    }
    assert len(files) >= 5
    assert [route for route, is_slow in files.items() if not is_slow] == []


def test_a_download_with_a_key_is_one_file_for_every_language_and_query(ledger, client, made):
    assert client.get("/results.csv").content == client.get("/zh-hans/results.csv?a=b").content
    assert made == ["/results.csv"]


def test_a_download_is_made_once_per_edition_day_language_and_query(ledger, client, made):
    benchmark()
    first = client.get(CSV)
    assert gzip.decompress(client.get(CSV, HTTP_ACCEPT_ENCODING="gzip").content) == first.content
    assert client.get(CSV, HTTP_IF_NONE_MATCH=first["ETag"]).status_code == 304
    assert len(made) == 1
    assert "Fictionbench" not in client.get(f"{CSV}?q=nothing").text
    client.get(f"/zh-hans{CSV}")
    with time_machine.travel(timezone.now() + timedelta(days=1)):
        assert client.get(CSV).content != first.content
    benchmark(name="Renamed")
    assert "Renamed" in client.get(CSV).text
    assert len(made) == 5


def test_a_long_file_is_sent_in_pieces_and_holds_a_place_meanwhile(ledger, client, monkeypatch):
    whole = client.get(CSV).content
    monkeypatch.setattr(keeping, "MAX_WHOLE_BYTES", 50)
    monkeypatch.setattr(keeping, "PIECE_BYTES", 50)
    unread = [client.get(CSV) for _place in range(capacity.SLOW.places)]
    assert client.get(CSV).status_code == 503
    assert {response.getvalue() for response in unread} == {whole}
    for _again in range(capacity.SLOW.places):
        assert client.get(CSV, HTTP_IF_NONE_MATCH="*").status_code == 304
    response = client.get(CSV)
    assert (b"".join(response.streaming_content), response["Content-Length"]) == (
        whole,
        str(len(whole)),
    )


def test_a_file_that_is_not_final_or_has_a_new_version_is_made_again(ledger, made):
    def ask(headers, version):
        request = PageRequest(Edition.current(), "/file", {})
        keeping.made_once(request, lambda request: HttpResponse(headers=headers), version)
        return len(made)

    assert [ask({"Cache-Control": "no-store"}, 1) for _again in range(2)] == [1, 2]
    assert [ask({}, version) for version in (1, 1, 2)] == [3, 3, 4]


def test_past_its_capacity_only_new_slow_work_is_turned_away(ledger, client):
    client.get(CSV)
    with full(capacity.SLOW):
        refused = client.get(f"/zh-hans{CSV}")
        assert [client.get(path).status_code for path in (CSV, "/", "/healthz")] == [200] * 3
    assert (refused.status_code, refused["Retry-After"]) == (503, "5")
    assert "网站正忙" in refused.text
    assert client.get(f"/zh-hans{CSV}").status_code == 200


def test_all_slow_work_together_leaves_threads_for_pages():
    with full(capacity.SLOW), full(capacity.EDITORS), pytest.raises(capacity.Busy):
        capacity.PDFS.place().__enter__()
    with full(capacity.PDFS):
        pass


def test_requests_that_miss_together_share_one_computation(transactional_db, made):
    open_installation()

    def download(_client):
        try:
            return Client().get(CSV).content
        finally:
            connections.close_all()

    with ThreadPoolExecutor(4) as pool:
        with keeping._turn:
            files = pool.map(download, range(4))
            wait_until(lambda: capacity.SLOW._free._value == capacity.SLOW.places - 4, "all four")
        assert len(set(files)) == len(made) == 1


def test_a_child_process_makes_a_large_file_the_same(transactional_db, client, monkeypatch):
    open_installation()
    fiction.enter(fiction.board(), {"Alder": [80], "Birch": [70]})
    first = Edition.current().seq
    fiction.enter(fiction.board(), {"Cedar": [90]})
    files = [
        "standings.csv?sort=-model",
        f"every-eval-ever.json?at={first}",
        "standings.csv?sort=x",
    ]

    def download():
        monkeypatch.setattr(keeping, "_kept", SizedCache(keeping.MAX_KEPT_BYTES))
        replies = [client.get(f"/zh-hans/leaderboards/main/{file}") for file in files]
        return [(reply.status_code, reply.content) for reply in replies]

    here, database = download(), connection.settings_dict
    assert [status for status, _content in here] == [200, 200, 400]
    address = os.environ.get("DATABASE_URL", "sqlite:///x").rpartition("/")[0]
    monkeypatch.setenv("DATABASE_URL", f"{address}/{database['NAME']}")
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "portal.settings")
    monkeypatch.setattr(keeping, "LARGE_CHARACTERS", 1)
    monkeypatch.delattr(keeping, "make_file")
    # It begins with a child that has ended.
    monkeypatch.setattr(keeping, "_child", apart := child.Child())
    apart._process = subprocess.Popen(["true"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    assert download() == here
    with apart._process as process:
        process.stdin.close()
    assert process.returncode == 0
