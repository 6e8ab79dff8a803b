import secrets
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from pathlib import Path
from urllib.error import HTTPError

import pytest
import time_machine
from django.db import connection
from django.test.utils import CaptureQueriesContext

from portal import request_limits
from tests.editorial import benchmark
from tests.processes import Installation, fetch, free_port
from website import counters

MINUTE = timedelta(minutes=1)


@pytest.fixture
def clock(settings, ledger):
    """Two costly reads a minute."""
    settings.READS_PER_MINUTE = 2
    with time_machine.travel(2_000_000_040, tick=False) as traveller:
        yield traveller


@pytest.fixture(scope="module")
def installation(tmp_path_factory):
    made = Installation(tmp_path_factory.mktemp("limits"), BENCHLEDGER_READS_PER_MINUTE="10")
    made.init("--empty")
    return made


def statuses(client, path, **headers):
    return [client.get(path, **headers).status_code for _ in range(3)]


@pytest.mark.parametrize(
    "path",
    [
        "/?at=1",
        "/zh-hans/benchmarks/?as_of=2033-01-01",
        "/benchmarks/?q=fiction",
        "/benchmarks.csv?%71=fiction",
        "/compare/?b=fictionbench",
        "/brief/",
        "/api/v1/benchmarks/?q=fiction",
        "/api/v1/head/?at=1",
    ],
)
def test_costly_reads_are_limited(clock, client, path):
    benchmark()
    assert statuses(client, path) == [200, 200, 429]
    refusal = client.get(path)
    assert 0 < int(refusal["Retry-After"]) <= 61
    assert ("json" in refusal["Content-Type"]) == path.startswith("/api/")
    assert statuses(client, "/benchmarks/fictionbench/") == [200] * 3
    clock.shift(60)
    assert client.get(path).status_code == 200


def test_behind_a_proxy_each_visitor_has_an_allowance_and_cannot_claim_more(
    clock, client, settings
):
    def status(forwarded):
        return client.get("/?at=1", HTTP_X_FORWARDED_FOR=forwarded).status_code

    settings.TRUSTED_PROXIES = 1
    assert [status(f"192.0.2.{n}, 192.0.2.99:5{n}") for n in range(3)] == [200, 200, 429]
    assert status("192.0.2.1") == 200


def test_editors_searches_are_not_counted(clock, client, editor):
    client.force_login(editor)
    assert statuses(client, "/admin/registry/benchmark/?q=a") == [200] * 3


def test_counting_a_read_writes_nothing(clock, client):
    with CaptureQueriesContext(connection) as queries:
        assert statuses(client, "/?at=1") == [200, 200, 429]
    assert {query["sql"].split()[0] for query in queries} - {"DECLARE"} == {"SELECT"}


@pytest.mark.parametrize("workers", ["1", "2", "3"])
def test_a_limit_holds_across_web_processes_without_redis(installation, workers):
    def status(url):
        try:
            fetch(url)
        except HTTPError as error:
            return error.code
        return 200

    with installation.serve("--workers", workers) as site, ThreadPoolExecutor(8) as pool:
        for _attempt in range(3):
            minute = time.time() // 60
            Path(installation.environment["BENCHLEDGER_DATA"], "rate-counts.sqlite3").unlink(
                missing_ok=True
            )
            answers = sorted(pool.map(status, [f"{site}/api/v1/head/?at=1"] * 60))
            if time.time() // 60 == minute:
                break
    assert answers == [200] * 10 + [429] * 50


def test_counting_goes_on_when_the_file_cannot_be_written(settings, tmp_path, caplog):
    settings.RATE_COUNTS_FILE = tmp_path
    key = secrets.token_hex()
    assert [counters.count(key, MINUTE) for _ in range(3)] == [1, 2, 3]
    assert len(caplog.records) == 1


def test_servers_count_together_through_redis(settings, redis_url, tmp_path):
    def count_on(server):
        settings.RATE_COUNTS_FILE = tmp_path / server
        return counters.count(key, MINUTE)

    settings.REDIS_URL = redis_url
    key = secrets.token_hex()
    assert [count_on(server) for server in "abc"] == [1, 2, 3]
    assert 0 < counters.redis_at(redis_url).ttl(f"benchledger:rate:{key}") <= 60


def test_counting_goes_on_while_redis_is_down(settings, caplog):
    settings.REDIS_URL = f"redis://127.0.0.1:{free_port()}/0"
    key = secrets.token_hex()
    assert [counters.count(key, MINUTE) for _ in range(3)] == [1, 2, 3]
    assert len(caplog.records) == 1


def test_an_oversized_request_is_refused_unread(client, editor):
    def status(path, size):
        return client.generic("POST", path, CONTENT_LENGTH=str(size)).status_code

    assert status("/ledger/recognise/", request_limits.MAX_PUBLIC_BYTES + 1) == 413
    assert status("/admin/login/", request_limits.MAX_PUBLIC_BYTES + 1) == 413
    client.force_login(editor)
    assert status("/admin/login/", request_limits.MAX_EDITOR_BYTES + 1) == 413
