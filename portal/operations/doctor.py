"""The self-check. Each examination says what it found and, where that is wrong, the remedy."""

import os
import shutil
import stat
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from django.conf import settings
from django.contrib.auth.models import User
from django.core import checks, mail
from django.db import Error, connection
from django.utils import timezone

from portal.operations.health import measure
from publishing import timeouts, triggers
from publishing.clock import MAX_SKEW
from publishing.errors import Refusal
from publishing.installation import require_installation
from publishing.models import Head, LedgerEntry, Policy
from registry.files.limits import MB
from website.counters import redis_at
from website.pdf.engine import PdfError, render_pdf

MIN_FREE_BYTES = 500 * MB
MAX_SECONDS_BEHIND = 300
SECONDS_FOR_WORKERS = 2
SECONDS_FOR_MAIL = 5
SECONDS_OF_SILENCE = 2


@dataclass(frozen=True)
class Diagnosis:
    level: Literal["ok", "warning", "problem"]
    text: str
    remedy: str = ""


Diagnoses = Iterator[Diagnosis]


def examine() -> Iterator[tuple[str, Diagnosis]]:
    started, installed = time.monotonic(), _installation()
    yield "Database", installed
    if installed.remedy and time.monotonic() - started >= SECONDS_OF_SILENCE:
        # The database has kept its caller waiting, and the other checks take seconds more.
        return
    examinations: dict[str, Callable[[], Diagnoses]] = {"Data folder": _data_folder}
    if installed.level == "ok":
        examinations |= {"Ledger": _ledger, "Clock": _clock}
        examinations |= {"Accounts": _accounts, "Background work": _backlog}
    examinations |= {"Redis": _redis, "PDFs": _pdfs, "E-mail": _email, "Settings": _settings}
    for subject, examination in examinations.items():
        for diagnosis in examination():
            yield subject, diagnosis


def _installation() -> Diagnosis:
    try:
        with timeouts.limited_to(timeouts.Timeouts()):
            require_installation()
    except Refusal as refusal:
        return Diagnosis("problem", str(refusal))
    except Error as error:
        remedy = "Start the database, and check DATABASE_URL and BENCHLEDGER_DATA."
        return Diagnosis("problem", " ".join(str(error).split()), remedy)
    return Diagnosis("ok", f"{connection.display_name}, up to date.")


def _data_folder() -> Diagnoses:
    folder = settings.DATA_DIR
    if not folder.is_dir():
        yield Diagnosis("ok", f"{folder} will be made when it is needed.")
        return
    free = shutil.disk_usage(folder).free
    if not os.access(folder, os.W_OK):
        yield Diagnosis("problem", f"{folder} is not writable.", "Run as the user who owns it.")
    elif free < MIN_FREE_BYTES:
        yield Diagnosis("warning", f"Only {free // MB} MB is free in {folder}.", "Free some space.")
    else:
        yield Diagnosis("ok", f"{folder}, with {free // MB:,} MB free.")
    database = [Path(connection.settings_dict["NAME"])] if connection.vendor == "sqlite" else []
    for file in (settings.SECRET_KEY_FILE, *database):
        if os.access(file, os.F_OK) and file.stat().st_mode & (stat.S_IRGRP | stat.S_IROTH):
            yield Diagnosis("warning", f"Others can read {file}.", f"Run `chmod 600 {file}`.")


def _ledger() -> Diagnoses:
    if missing := triggers.missing():
        text = f"Triggers that guard the ledger are missing: {len(missing)}."
        yield Diagnosis("problem", text, "Run `benchledger verify`, then `benchledger init`.")
    else:
        yield Diagnosis("ok", f"{Head.objects.get().seq:,} entries; `verify` checks them all.")


def _clock() -> Diagnoses:
    now = timezone.now()
    reading = f"The clock reads {now:%Y-%m-%d %H:%M} UTC"
    if not (ahead := LedgerEntry.objects.filter(time__gt=now + MAX_SKEW).order_by("seq").last()):
        yield Diagnosis("ok", f"{reading}, and no entry is dated later.")
        return
    text = f"{reading}, and entry {ahead.seq} is dated in the future: {ahead.time:%Y-%m-%d %H:%M}."
    if ahead.seq < Head.objects.get().seq:
        remedy = "A signed date cannot be changed. Later entries are dated by the clock."
        yield Diagnosis("warning", text, remedy)
    else:
        remedy = (
            "Set the clock of every machine before anybody publishes. If this one is right, the "
            "entry was made while a clock was ahead, and it keeps its signed date."
        )
        yield Diagnosis("problem", text, remedy)


def _accounts() -> Diagnoses:
    people = User.objects.filter(is_active=True, is_staff=True)
    owners = people.filter(is_superuser=True)
    if not owners.exists():
        yield Diagnosis("problem", "No owner can sign in.", "Run `benchledger createsuperuser`.")
    elif Head.objects.get().policy == Policy.TWO_PERSON and people.count() < 2:
        text = "The policy needs two people, and there is one account."
        yield Diagnosis("warning", text, "Add a reviewer in the admin, under Users.")
    else:
        yield Diagnosis("ok", f"{people.count()} active.")


def _backlog() -> Diagnoses:
    health = measure()
    behind = max(health.build_lag_seconds, health.job_wait_seconds)
    if behind > MAX_SECONDS_BEHIND:
        start = "the workers and beat" if settings.REDIS_URL else "`benchledger serve`"
        remedy = f"Start {start}, or run `benchledger build` once."
        yield Diagnosis("warning", f"Work has been waiting for {behind // 60:,} minutes.", remedy)
    if health.failed_jobs:
        remedy = "The admin's first page gives each cause, and a button to retry."
        yield Diagnosis("warning", f"Failed jobs: {health.failed_jobs}.", remedy)
    elif behind <= MAX_SECONDS_BEHIND:
        yield Diagnosis("ok", f"Nothing has failed. Jobs waiting: {health.waiting_jobs}.")


def _redis() -> Diagnoses:
    if not settings.REDIS_URL:
        yield Diagnosis("ok", "Not used: `serve` does the background work.")
        return
    from redis import RedisError

    from portal.celery import QUEUES, app

    try:
        redis_at(settings.REDIS_URL).ping()
    except (RedisError, ValueError) as error:
        yield Diagnosis("problem", str(error), "Start Redis, and check REDIS_URL.")
        return
    replies = app.control.inspect(timeout=SECONDS_FOR_WORKERS).active_queues() or {}
    unserved = sorted(
        set(QUEUES) - {queue["name"] for queues in replies.values() for queue in queues}
    )
    for queue in unserved:
        remedy = f"Run `celery -A portal worker -Q {queue}`."
        yield Diagnosis("problem", f"No worker answers for the queue {queue}.", remedy)
    if not unserved:
        yield Diagnosis("ok", "Every queue has a worker.")


def _pdfs() -> Diagnoses:
    try:
        render_pdf('<html lang="en"><title>Test</title>Test 中文', created=timezone.now())
    except PdfError as error:
        yield Diagnosis("problem", str(error).splitlines()[0])
    else:
        yield Diagnosis("ok", "A test page printed in English and Chinese.")


def _email() -> Diagnoses:
    if not settings.SENDS_EMAIL:
        yield Diagnosis("ok", "Not sent, as EMAIL_URL is not set.")
        return
    try:
        with mail.get_connection(timeout=SECONDS_FOR_MAIL):
            pass
    except OSError as error:
        yield Diagnosis("problem", f"The mail server cannot be used: {error}", "Check EMAIL_URL.")
    else:
        yield Diagnosis("ok", "The mail server answers.")


def _settings() -> Diagnoses:
    if settings.DEBUG:
        yield Diagnosis("warning", "Error pages show the code.", "Unset BENCHLEDGER_DEBUG.")
    if not settings.SECURE_SSL_REDIRECT:
        yield Diagnosis("ok", "For local use. A public site needs an https BENCHLEDGER_URL.")
        return
    if not settings.TRUSTED_PROXIES:
        text = "The address is https and no proxy is trusted, so every page redirects to itself."
        yield Diagnosis("problem", text, "Set BENCHLEDGER_PROXIES to the number of proxies.")
    messages = checks.run_checks(include_deployment_checks=True, tags=[checks.Tags.security])
    yield from (Diagnosis("warning", message.msg) for message in messages)
    if settings.TRUSTED_PROXIES and not messages:
        yield Diagnosis("ok", f"Ready for {settings.SITE_URL}.")
