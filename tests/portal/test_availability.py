"""What requests do while a long write holds the lock, or the database or mail server hangs."""

import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from itertools import count
from threading import Event

import environ
import pytest
from django.db import OperationalError, connection, connections
from django.test import Client
from django.test.utils import CaptureQueriesContext

from leaderboards.submissions.models import Submission
from portal import availability, celery
from portal.postgresql import base
from portal.unavailable import unavailable
from publishing import drafts, jobs, timeouts
from publishing.locking import writing
from publishing.models import Job
from tests.editorial import admin_url, benchmark, form_values, open_installation, person, row_of
from tests.leaderboards import fiction
from tests.leaderboards.submissions.vendor import decide, send, sent
from tests.processes import wait_until
from website import capacity
from website.build.models import Build
from website.pdf import on_request

TYPED = 'Typed "with care" <b>\nover two lines'


@pytest.fixture
def site(transactional_db, monkeypatch):
    monkeypatch.setattr(timeouts, "BRIEF_SECONDS", 0.02)
    monkeypatch.setattr(timeouts, "STUCK_SECONDS", 0)
    monkeypatch.setattr(on_request, "WAIT_SECONDS", 0)
    for name in ("EDITOR", "SENDER"):
        monkeypatch.setattr(
            availability, name, getattr(availability, name)._replace(lock_seconds=0.1)
        )
    open_installation()
    board = fiction.board(columns=[{"key": "a", "scale_min": "0", "scale_max": "100"}])
    fiction.enter(board, {"Bramble": [88]})
    return board


@contextmanager
def long_import(board):
    """Another connection holds the lock, and has written the board's row, until the block ends."""
    started, done = Event(), Event()

    def write():
        with writing():
            drafts.overwrite([board])
            started.set()
            done.wait()
        connections.close_all()

    with ThreadPoolExecutor(1) as pool:
        holder = pool.submit(write)
        wait_until(lambda: started.is_set() or holder.done(), "the lock")
        try:
            yield
        finally:
            done.set()
        holder.result()


def test_an_editor_who_cannot_get_the_lock_is_told_and_can_send_the_same_again(site, monkeypatch):
    row, desk = row_of(benchmark()), Client(enforce_csrf_checks=True)
    desk.force_login(person("editor", "Editors"))
    values = form_values(desk.get(admin_url(row))) | {"summary": TYPED, "_publish": "1"}
    with long_import(site), ExitStack() as full:
        told = desk.post(admin_url(row), values)
        # With no place to wait in, it does not wait at all.
        monkeypatch.setattr(availability, "EDITOR", availability.EDITOR._replace(lock_seconds=3600))
        for _place in range(capacity.EDITORS.places):
            full.enter_context(capacity.EDITORS.place())
        assert desk.post(admin_url(row), values).text == told.text
    assert (told.status_code, told["Retry-After"]) == (503, "5")
    assert "nothing of yours was saved" in told.text
    assert desk.post(admin_url(row), form_values(told)).status_code == 302
    assert desk.get("/api/v1/benchmarks/fictionbench/").json()["summary"] == TYPED


@pytest.mark.parametrize(("room", "status", "summary"), [(0, 503, "Before."), (1, 302, TYPED)])
def test_a_disk_that_fills_up_at_the_session_gets_a_true_answer(
    owner, client, room, status, summary
):
    row = row_of(benchmark(summary="Before."))
    client.force_login(owner)
    values = form_values(client.get(admin_url(row))) | {"summary": TYPED, "_continue": "1"}
    writes = count()

    def filling(execute, sql, *arguments):
        if sql.startswith('UPDATE "django_session"') and next(writes) >= room:
            raise OperationalError("database or disk is full")
        return execute(sql, *arguments)

    with connection.execute_wrapper(filling):
        assert client.post(admin_url(row), values).status_code == status
    row.refresh_from_db()
    assert row.summary == summary


def test_visitors_do_not_wait_for_the_lock(site, client):
    accepted = sent(client)
    decide(person("editor", "Editors"), accepted, "accepted")
    with long_import(site), CaptureQueriesContext(connection) as queries:
        assert client.get("/leaderboards/main/standings.csv").status_code == 200
        pdf = client.get("/leaderboards/main/board.pdf")
        asked = client.post(accepted.status_path, {"step": "withdrawal_asked", "text": TYPED})
        form = send(client, model_name="Another", message=TYPED)
    assert not [query for query in queries if "FOR UPDATE" in query["sql"]]
    assert (pdf.status_code, pdf["Retry-After"]) == (503, "5")
    if connection.vendor == "postgresql":
        assert (asked.status_code, form.status_code, Submission.objects.count()) == (302, 302, 2)
        assert Job.objects.filter(name="requested-pdf").exists()
        return
    # SQLite has one writer at a time.
    assert (asked.status_code, form.status_code, Submission.objects.count()) == (503, 503, 1)
    assert form_values(form)["message"] == [TYPED]
    assert "Choose scores.csv again" in form.text
    assert client.post(accepted.status_path, form_values(asked)).status_code == 302


def test_a_password_is_never_repeated_in_a_page(rf):
    request = rf.post("/admin/login/", {"username": "ada", "password": "a secret"})
    assert "a secret" not in unavailable(request, OperationalError()).text


@pytest.mark.any_database
def test_a_paused_server_is_given_up_on_and_then_left_alone(
    db, postgres, postgres_url, monkeypatch
):
    monkeypatch.setattr(base, "SECONDS_OF_SILENCE", 0.2)
    monkeypatch.setattr(base, "SECONDS_LEFT_ALONE", 3600)
    monkeypatch.setattr(base, "_left_alone_until", 0)
    address = environ.Env.db_url_config(postgres_url)
    options = connection.settings_dict | address | {"OPTIONS": {}}
    reading, idle = (base.DatabaseWrapper(options) for _wrapper in range(2))
    # A command waits as long as it takes.
    reading.cursor().execute("SELECT pg_sleep(0.4)")
    idle.connect()
    with timeouts.limited_to(availability.READER), postgres.paused():
        with pytest.raises(OperationalError, match="does not answer"):
            reading.cursor().execute("SELECT 1")
        assert not idle.is_usable()
    with timeouts.limited_to(availability.READER):
        with pytest.raises(OperationalError, match="does not answer"):
            idle.close() or idle.cursor()
        base._left_alone_until = 0
        assert idle.cursor().execute("SELECT 1").fetchone() == (1,)
    idle.close()


def test_a_mail_server_that_hangs_holds_up_no_other_work(site, client, settings, monkeypatch):
    monkeypatch.setattr(celery, "QUEUES", ())
    monkeypatch.setattr(celery, "_call_helpers", lambda shares: None)
    with socket.create_server(("127.0.0.1", 0)) as mute:
        settings.SENDS_EMAIL, settings.EMAIL_TIMEOUT = True, None
        settings.EMAIL_HOST, settings.EMAIL_PORT = mute.getsockname()
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        sent(client)
        assert not jobs.run_next(*jobs.LOCAL_QUEUES)
        celery.catch_up()
        mute.settimeout(60)
        with mute.accept()[0]:
            assert Build.objects.get().token
            assert Job.objects.get(name="submission-mail").state == "running"
    jobs._threads[jobs.MAIL_QUEUE].join()
    assert Job.objects.get(name="submission-mail").state == "waiting"
