"""What goes wrong. Each fault takes the stack, its people and a seeded source of chance."""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from urllib.error import HTTPError

from celery import Celery
from redis import Redis

from tests.faults import settings
from tests.faults.fetches import kill_a_fetch
from tests.faults.people import UNANSWERED
from tests.processes import wait_until

# The tables that each kind of work writes, in its order.
APPROVAL = ("merklenode", "ledgerentry", "published", "facet")
BUILD = ("build_share", "build_artifact", "build_route")


@contextmanager
def _caught_writing(stack, table, role):
    """Holds a table, and yields a way to wait for the service that then stops at it."""
    waiting = f"""
        SELECT application_name FROM pg_stat_activity JOIN pg_locks USING (pid)
        WHERE NOT granted AND relation = '{table}'::regclass AND application_name LIKE '{role}%'
    """
    with stack.connect() as holder:
        holder.execute(f"LOCK TABLE {table} IN EXCLUSIVE MODE")
        yield lambda: stack.services[wait_until(lambda: stack.rows(waiting), table)[0][0]]


def _kill(service, chance):
    chance.choice([service.kill, service.kill_children])()


def _publish(people, subject, chance):
    site = chance.choice(people.sites)
    assert people.submit(site, subject)(site)


def _wait_for_a_report_job(stack):
    running = "SELECT id FROM publishing_job WHERE name = 'report' AND state = 'running'"
    return wait_until(lambda: stack.rows(running), "a report's job to start")


def kill_a_worker_mid_build(stack, people, chance):
    with _caught_writing(stack, chance.choice(BUILD), "worker") as caught:
        _kill(caught(), chance)


def kill_a_worker_mid_pdf(stack, people, chance):
    _publish(people, people.audit, chance)
    if chance.random() < 0.5:
        with _caught_writing(stack, "reports_issuedreport", "worker") as caught:
            _kill(caught(), chance)
    else:
        _wait_for_a_report_job(stack)
        for name in ("worker-a", "worker-b"):
            stack.services[name].kill_children()


def kill_a_web_process_mid_approval(stack, people, chance):
    table = f"publishing_{chance.choice(APPROVAL)}"
    with _caught_writing(stack, table, "web") as caught:
        _kill(caught(), chance)


def stop_redis(stack, people, chance):
    redis = stack.services["redis"]
    redis.stop()
    _publish(people, chance.choice([people.audit, people.spare[0]]), chance)
    time.sleep(chance.uniform(0, 1))
    redis.wanted = True


def flush_redis(stack, people, chance):
    with Redis.from_url(stack.redis_url) as redis:
        for _again in range(3):
            _publish(people, people.spare[0], chance)
            redis.flushall()


def restart_postgres(stack, people, chance):
    _publish(people, chance.choice([people.audit, people.spare[0]]), chance)
    time.sleep(chance.uniform(0, 0.5))
    stack.postgres.stop()
    time.sleep(chance.uniform(0, 1))
    stack.postgres.start()


def pause_postgres(stack, people, chance):
    """Everything below ends while it is still paused, so nothing has waited for it."""
    subject, site = people.spare[0], chance.choice(people.sites)
    _publish(people, subject, chance)
    logged = Path(stack.log.name).stat().st_size
    addresses = [*subject.addresses, subject.form, "/healthz", "/benchmarks/?q=a"] * 4
    with stack.postgres.paused(), ThreadPoolExecutor(len(addresses)) as pool:
        time.sleep(settings.HEAD_TRUST_SECONDS)
        replies = pool.map(partial(people.refusal, site), addresses)
        doctor = stack.installation.run("doctor", check=False)
        assert {(reply.code, reply.headers["Retry-After"]) for reply in replies} == {(503, "5")}
    assert doctor.returncode
    assert "problem  Database: The database does not answer." in doctor.stdout
    assert b"The database does not answer." in Path(stack.log.name).read_bytes()[logged:]


def deliver_jobs_twice(stack, people, chance):
    """The lease is ended too, as if its worker had stalled, so that both really do the job."""
    _publish(people, people.audit, chance)
    jobs = _wait_for_a_report_job(stack)
    stack.rows("UPDATE publishing_job SET due_at = created_at RETURNING id")
    with Celery(broker=stack.redis_url, set_as_current=False, fixups=[]) as broker:
        for _job in jobs * 2:
            broker.send_task("run_next_job", ["pdf"], queue="pdf")
            broker.send_task("catch_up", queue="default")


def _until_answered(send):
    """Only so many editors may wait for the lock. The others are told to send their form again."""
    for _attempt in range(50):
        try:
            return send()
        except HTTPError as refusal:
            with refusal:
                assert (refusal.code, "Send it again" in refusal.read().decode()) == (503, True)
        time.sleep(0.3)
    return False


def race_twenty_approvals(stack, people, chance):
    """Two of the twenty are also sent a second time, which repeats the answer and no more."""
    approvals = [people.submit(chance.choice(people.sites), s) for s in people.spare]
    assert len(approvals) == 20
    racing = [partial(a, chance.choice(people.sites)) for a in approvals + approvals[:2]]
    chance.shuffle(racing)
    slugs = ", ".join(f"'{subject.slug}'" for subject in people.spare)
    revisions = f"SELECT count(*) FROM publishing_published WHERE slug IN ({slugs})"
    before = stack.scalar(revisions)
    with ThreadPoolExecutor(len(racing)) as pool:
        assert all(pool.map(_until_answered, racing))
    assert stack.scalar(revisions) == before + 20


def kill_the_server(stack, people, chance):
    site = people.sites[0]
    with people.meanwhile(partial(people.submit(site, people.audit), site)):
        time.sleep(chance.uniform(0, 0.15))
        stack.services["web"].kill()


def kill_the_servers_own_worker(stack, people, chance):
    _publish(people, people.audit, chance)
    _wait_for_a_report_job(stack)
    stack.services["web"].kill_children("portal work")


def fill_the_disk(stack, people, chance):
    """Leaves a little room, so that a write can fail part of the way through."""
    filler, site, subject = stack.disk / "filler", people.sites[0], people.spare[0]
    _publish(people, people.audit, chance)
    room = os.statvfs(stack.disk)
    assert room.f_blocks * room.f_frsize < 1e9, "this is not the test's own small disk"
    with filler.open("wb", buffering=0) as file, suppress(OSError):
        while True:
            file.write(bytes(1 << 16))
    os.truncate(filler, filler.stat().st_size - chance.randrange(0, 1 << 17))

    def is_refused():
        try:
            people.submit(site, subject)(site)
        except UNANSWERED:
            return True

    wait_until(is_refused, "a write to fail")
    people.read(site, subject, subject.addresses[0])
    filler.unlink()


ON_POSTGRES = [
    kill_a_worker_mid_build,
    kill_a_worker_mid_pdf,
    kill_a_web_process_mid_approval,
    stop_redis,
    flush_redis,
    restart_postgres,
    pause_postgres,
    deliver_jobs_twice,
    race_twenty_approvals,
    kill_a_fetch,
]
ON_SQLITE = [kill_the_server, kill_the_servers_own_worker, kill_a_fetch]
