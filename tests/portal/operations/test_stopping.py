"""Real commands, each signalled in the middle of its work."""

import os
import signal
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path

import pytest

from portal.archive import files
from tests.processes import ROOT, Installation, fetch, free_port, running, wait_until
from tests.remote import Remote

PUBLISHING = 'UPDATE "publishing_head"'
READING = 'FROM "publishing_revision"'
IMPORT = ["--benchmark", "fiction", "--board", "all", "--source", "https://example.org/"]
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
slow = pytest.mark.slow


def heeding_ctrl_c():
    """A shell ignores it for what it starts in the background, as it may have started us."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stopping")
    for slug in ("fiction", "other"):
        (folder / f"{slug}.csv").write_text(f"slug,name,summary\n{slug},{slug},A fiction.\n")
    (folder / "scores.csv").write_text("model,accuracy\nKite,61.1\nWren,70.7\n")
    site = Installation(folder / "site")
    site.init("--solo", "--empty")
    site.run("load", folder / "fiction.csv", "--publish")
    return folder


def state(folder):
    with closing(sqlite3.connect(folder / "site" / "benchledger.sqlite3")) as database:
        rows = list(database.iterdump())
    return rows, sorted(folder.rglob("*"))


def start(site, folder, command):
    environment = site.environment | {"TMPDIR": str(folder)}
    environment["PYTHONPATH"] = os.pathsep.join([str(ROOT), str(folder)])
    return running(command, env=environment, cwd=folder, preexec_fn=heeding_ctrl_c, **PIPES)


def assert_stopped(process, name):
    lines = process.communicate(timeout=90)[1].splitlines()
    said = [line for line in lines if not line.endswith(" s")]  # Progress, on a slow machine.
    word = name.replace("SIGINT", "Ctrl-C")
    assert said == [f"benchledger: stopped by {word}. Nothing is left half-done."]
    assert process.returncode == 128 + signal.Signals[name]
    with pytest.raises(ProcessLookupError):
        os.killpg(process.pid, 0)


@pytest.mark.parametrize(
    ("name", "data", "sql", "count", "arguments"),
    [
        ("SIGTERM", "site", READING, 1, ["dump", "new.backup"]),
        ("SIGINT", "new", 'INSERT INTO "django_migrations"', 2, ["init"]),
        *(
            pytest.param(*case, marks=slow)
            for case in [
                ("SIGHUP", "site", READING, 1, ["dump", "new.backup"]),
                ("SIGTERM", "new", 'INSERT INTO "auth_user"', 1, ["init", "--solo"]),
                ("SIGINT", "new", "INSERT INTO", 40, ["restore", "old.backup"]),
                ("SIGTERM", "site", PUBLISHING, 1, ["load", "other.csv", "--publish"]),
                (
                    "SIGINT",
                    "site",
                    PUBLISHING,
                    1,
                    ["import-results", "scores.csv", *IMPORT, "--create", "--publish"],
                ),
                ("SIGTERM", "site", "SELECT", 150, ["export-site", "copy"]),
                ("SIGINT", "site", READING, 1, ["export-data", "data.zip"]),
                ("SIGTERM", "site", READING, 1, ["verify"]),
            ]
        ),
    ],
)
def test_a_signal_leaves_nothing_behind(folder, name, data, sql, count, arguments):
    if "old.backup" in arguments:
        Installation(folder / "site").run("dump", folder / "old.backup")
    before = state(folder)
    command = [sys.executable, "-m", "tests.faults.dying", sql, str(count), *arguments]
    with start(Installation(folder / data, SIGNAL=name), folder, command) as process:
        assert_stopped(process, name)
    assert state(folder) == before


STOP = "os.kill(os.getpid(), signal.SIGTERM)"


@pytest.mark.parametrize(
    "code",
    [
        STOP,
        f"try: {STOP}\nexcept BaseException: raise ImportError from None",
        f"class Dropped:\n  def __del__(self): {STOP}\nDropped()\ntime.sleep(30)",
        f"try: {STOP}\nfinally: {STOP}; os.remove('partial')",
    ],
    ids=["plainly", "disguised", "in a finaliser", "twice"],
)
def test_a_signal_during_start_up(tmp_path, code):
    (tmp_path / "partial").touch()
    (tmp_path / "signalling.py").write_text(f"import os, signal, time\n{code}\n")
    site = Installation(tmp_path / "site", DJANGO_SETTINGS_MODULE="signalling")
    with start(site, tmp_path, [*site.command, "init"]) as process:
        assert_stopped(process, "SIGTERM")
    assert (tmp_path / "partial").exists() == ("partial" not in code)


@pytest.mark.parametrize(
    ("ending", "said"),
    [
        (STOP, "benchledger: stopped by SIGTERM. Nothing is left half-done."),
        ("raise OSError(28, 'No space left')", "CommandError: System error: No space left"),
    ],
    ids=["a signal", "a full disk"],
)
def test_a_dump_that_ends_between_two_rows_says_one_line(folder, ending, said):
    code = f"""
import os, signal, django
django.setup()
from portal.archive import container
from portal.cli import main

def write(file, header, items):
    next(item for item in items if isinstance(item, list))
    {ending}

container.write = write
main()
"""
    command = [sys.executable, "-c", code, "dump", "new.backup"]
    with start(Installation(folder / "site"), folder, command) as process:
        lines = process.communicate(timeout=90)[1].splitlines()
    assert [line for line in lines if not line.endswith(" s")] == [said]
    assert not list(folder.glob("*new.backup*"))


@slow
def test_a_signal_ends_the_wait_for_another_writer(folder):
    site, pipe = Installation(folder / "site"), folder / "piped.csv"
    os.mkfifo(pipe)
    with (
        closing(sqlite3.connect(site.database)) as writer,
        start(site, folder, [*site.command, "load", pipe, "--publish"]) as process,
    ):
        with pipe.open("w") as file:
            writer.execute("BEGIN IMMEDIATE")
            file.write((folder / "other.csv").read_text())
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(2)
        process.terminate()
        process.wait(30)  # SQLite alone would wait for a minute.
        assert_stopped(process, "SIGTERM")


@slow
def test_a_signal_ends_a_fetch_that_hangs(folder):
    with Remote() as remote:
        released = threading.Event()
        url = remote.route("/scores.csv", lambda request: released.wait(60))
        site = Installation(folder / "site", BENCHLEDGER_FETCH_HOSTS=remote.host)
        site.run("import-results", folder / "scores.csv", *IMPORT, "--create", "--publish")
        site.run("watch", url, "--board", "all", "--user", "admin")
        with start(site, folder, [*site.command, "check-sources"]) as process:
            wait_until(lambda: remote.requests, "the fetch")
            process.send_signal(signal.SIGINT)
            assert_stopped(process, "SIGINT")
        released.set()


@slow
@pytest.mark.parametrize("stop", [(os.killpg, signal.SIGINT), (os.kill, signal.SIGTERM)])
def test_the_server_and_its_worker_stop_gracefully(tmp_path, stop):
    site, port = Installation(tmp_path / "site"), free_port()
    site.init("--solo", "--empty")
    with start(site, tmp_path, [*site.command, "serve", "--port", str(port)]) as process:
        assert process.stdout.readline().startswith("Serving")
        wait_until(lambda: fetch(f"http://127.0.0.1:{port}/healthz"), "the server")
        stop[0](process.pid, stop[1])
        assert "Traceback" not in process.communicate(timeout=60)[1]
        assert process.returncode == 0
        with pytest.raises(ProcessLookupError):
            os.killpg(process.pid, 0)


@pytest.mark.parametrize(("renames", "kept"), [(1, "old"), (2, "new"), (3, "new")])
def test_an_export_is_whole_whichever_rename_an_interrupt_follows(
    tmp_path, monkeypatch, renames, kept
):
    target, rename, done = tmp_path / "copy", Path.rename, []

    def export(text):
        with files.replacing_folder(target) as new:
            (new / "index.html").write_text(text)

    def interrupted(source, destination):
        done.append(rename(source, destination))
        if len(done) == renames:
            raise KeyboardInterrupt

    export("old")
    (target / "CNAME").touch()
    monkeypatch.setattr(Path, "rename", interrupted)
    with pytest.raises(KeyboardInterrupt):
        export("new")
    assert list(tmp_path.iterdir()) == [target]
    assert (target / "index.html").read_text() == kept
    assert (target / "CNAME").exists()
