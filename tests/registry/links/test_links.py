import socket
from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from publishing import jobs
from publishing.batch import Batch
from publishing.roles import command_line_actor
from registry.links import jobs as link_jobs
from registry.links import robots
from registry.links.models import CitedLink, LinkCheck
from tests.audits.findings.records import finding
from tests.editorial import benchmark, edit, put, row_of, words
from tests.remote import Remote

LINKS = "/admin/links/citedlink/"


def work(days=0):
    with time_machine.travel(timezone.now() + timedelta(days=days, minutes=1)):
        link_jobs.queue_due_links()
        while jobs.run_next("default", jobs.FETCH_QUEUE):
            pass
    return {link.url.rpartition("/")[2]: link.state for link in CitedLink.objects.all()}


def citing(*urls, slug="fictionbench"):
    return benchmark(slug, sources=[{"url": url} for url in urls])


@pytest.fixture(autouse=True)
def _no_rules_of_an_earlier_server_on_this_port():
    robots._rules.cache_clear()


@pytest.fixture
def turned_on(ledger):
    LinkCheck.objects.create(pk=1, is_on=True)


def test_nothing_is_requested_until_an_owner_turns_it_on(client, owner, editor, remote):
    citing(remote.serve("/page"))
    client.force_login(editor)
    assert client.post(f"{LINKS}switch/", {"to": "on"}).status_code == 403
    assert "Dead links" not in words(client.get("/admin/"))
    jobs.run_sweeps()
    assert work() == {} and not remote.requests
    client.force_login(owner)
    client.post(f"{LINKS}switch/", {"to": "on"})
    assert work() == work(days=6) == {"page": "alive"}
    assert asked(remote) == ["/robots.txt", "/page"]
    with time_machine.travel(timezone.now() + timedelta(days=8)):
        link_jobs.queue_due_links()
    client.post(f"{LINKS}switch/", {"to": "off"})
    work(days=8)
    assert len(remote.requests) == 2


def asked(remote):
    return [request.path for request in remote.requests]


@pytest.mark.parametrize("agent", ["*", "benchledger"])
def test_what_robots_txt_forbids_is_neither_requested_nor_called_dead(turned_on, remote, agent):
    rules = f"\ufeffUser-agent: {agent}\nDisallow: /closed\n\nUser-agent: other\nDisallow: /\n"
    remote.serve("/robots.txt", rules)
    citing(remote.serve("/open"), f"{remote.url}/closed")
    assert work() == work(days=8) == {"open": "alive", "closed": "refuses"}
    assert asked(remote) == ["/robots.txt", "/open"] * 2
    assert "robots.txt" in CitedLink.objects.get(state="refuses").detail
    remote.serve("/robots.txt", "")
    assert work(days=16)["closed"] == "dead"


def test_the_robots_txt_of_a_host_that_a_link_leads_to_counts_too(turned_on, remote, settings):
    with Remote() as publisher:
        settings.FETCH_HOSTS = [*settings.FETCH_HOSTS, publisher.host]
        publisher.serve("/robots.txt", "User-agent: *\nDisallow: /")
        citing(remote.serve("/doi", status=302, headers={"Location": publisher.serve("/paper")}))
        assert work() == {"doi": "refuses"}
        assert asked(publisher) == ["/robots.txt"]


@pytest.mark.parametrize(
    ("body", "status"),
    [("", 500), ("", 403), (b"\xff\0<html>", 200), ("User-agent: *\nDisallow: //[", 200)],
)
def test_an_unreadable_robots_txt_says_nothing_about_a_link(turned_on, remote, body, status):
    remote.serve("/robots.txt", body, status)
    citing(remote.serve("/page"))
    assert work() == {"page": "alive"}


def test_dead_and_moved_links_are_told_from_refusals(turned_on, client, editor, remote, settings):
    settings.DOI_URL = remote.url
    remote.serve("/"), remote.serve("/new"), remote.serve("/slash/")
    replies = {
        "gone": (410, {}, "dead"),
        "forbidden": (403, {}, "refuses"),
        "members": (401, {}, "refuses"),
        "odd": (999, {}, "refuses"),
        "challenged": (503, {"cf-mitigated": "challenge"}, "refuses"),
        "down": (500, {}, "failing"),
        "old": (301, {"Location": "/new"}, "moved"),
        "to-home": (302, {"Location": "/"}, "moved"),
        "to-nothing": (301, {"Location": "/nothing"}, "dead"),
        "for-now": (302, {"Location": "/new"}, "alive"),
        "slash": (301, {"Location": "/slash/"}, "alive"),
    }
    citing(*(remote.serve(f"/{name}", "", *reply[:2]) for name, reply in replies.items()))
    remote.serve("/10.5555/doi", status=302, headers={"Location": "/"})
    put("benchmark", slug="fictionbench", doi="10.5555/doi")
    assert work() == {name: reply[2] for name, reply in replies.items()} | {"doi": "alive"}
    client.force_login(editor)
    desk = words(client.get("/admin/"))
    assert "Dead links 2" in desk and "Moved links 2" in desk
    assert "Links that refuse robots 4" in desk and "/down" not in desk
    moved = words(client.get(CitedLink.objects.get(url__endswith="/old").admin_url))
    assert f"It now leads to {remote.url}/new" in moved and "Benchmark: Fictionbench" in moved


def test_a_link_is_dead_only_after_days_of_failure_and_can_recover(turned_on, remote):
    remote.route("/wall", lambda request: request.wfile.write(b"go away\r\n\r\n"))
    citing(remote.serve("/down", status=502), f"{remote.url}/wall")
    assert work() == work(days=1.1) == {"down": "failing", "wall": "failing"}
    assert work(days=2.2) == {"down": "dead", "wall": "refuses"}
    remote.serve("/down")
    assert work(days=10)["down"] == "alive"


def test_a_host_that_asks_for_a_pause_is_never_called_dead(turned_on, remote, settings):
    with Remote() as busy:
        settings.FETCH_HOSTS = [*settings.FETCH_HOSTS, busy.host]
        citing(remote.serve("/fine"), busy.serve("/busy", "", 429, {"Retry-After": "3600"}))
        assert [work(days)["busy"] for days in (0, 1.1, 2.2)] == ["failing", "failing", "refuses"]


def test_a_server_that_is_offline_finds_nothing_dead(turned_on, remote, settings):
    # Bound, so that nobody else has the port, but not listening.
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        host = f"127.0.0.1:{closed.getsockname()[1]}"
        settings.FETCH_HOSTS = [*settings.FETCH_HOSTS, host]
        citing(f"http://{host}/shut")
        assert [work(days)["shut"] for days in (0, 1.1, 2.2)] == ["failing"] * 3
        citing(remote.serve("/fine"), slug="other")
        work(days=2.3)
        assert work(days=3.3) == {"shut": "dead", "fine": "alive"}


def test_the_list_follows_what_is_published(turned_on, editor, remote):
    url = f"{remote.url}/shared"
    bench = citing(f"{url}#one", f"{remote.url}/own")
    finding(bench, sources=[{"url": f"{url}#two"}])
    benchmark("sample", is_sample=True, homepage=f"{remote.url}/sample")
    edit(editor, row_of(benchmark("drafted")), homepage=f"{remote.url}/secret")
    assert work() == {"shared": "dead", "own": "dead"}
    assert sorted(asked(remote)) == ["/own", "/robots.txt", "/shared"]
    citing(remote.serve("/mended"))
    assert work() == {"shared": "dead", "mended": "alive"}
    batch = Batch(actor=command_line_actor())
    batch.withdraw("finding", "a-finding", "A mistake.")
    batch.commit(publish=True)
    assert work() == {"mended": "alive"}


def test_a_link_stays_set_aside_until_its_state_changes(turned_on, client, editor, remote):
    remote.serve("/new")
    citing(remote.serve("/old", status=301, headers={"Location": "/new"}))
    work()
    client.force_login(editor)

    def act(action):
        client.post(LINKS, {"action": action, "_selected_action": CitedLink.objects.get().pk})
        work()
        return words(client.get("/admin/"))

    assert "/old" not in act("set_aside") + act("check_again")
    remote.serve("/old", status=404)
    assert "Dead links 1" in act("check_again")
