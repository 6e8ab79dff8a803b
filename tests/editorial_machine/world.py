"""The small installation in which every episode starts."""

from dataclasses import dataclass, field
from datetime import UTC, datetime

from django.contrib.auth.models import User

from audits.models import Audit
from audits.scope import scope_of
from audits.workspace import actions as workspace
from audits.workspace.desk import Desk
from leaderboards.tokens.actions import MAX_DAYS, create_token
from leaderboards.watching.models import WatchedSource
from publishing.actions import editing
from publishing.kind import get_kind
from publishing.snapshots import restore
from tests.audits.examples import publish_checklist
from tests.audits.findings.records import finding
from tests.editorial import benchmark, open_installation, person, put
from tests.leaderboards import fiction
from tests.remote import Remote
from website.build.builder import catch_up

START = datetime(2031, 3, 3, 12, tzinfo=UTC)
# The first two are public from the start.
MODELS = ("Alder 1", "Birch 1", "Cedar 1")
UPSTREAM = "/results.csv"


@dataclass
class World:
    owner: User
    deputy: User
    editors: list[User]
    reviewers: list[User]
    raters: dict[str, User]
    organisation: str
    remote: Remote
    # The secret of Eve's token.
    token: str
    # Stored pages, each with the live data that it was found to equal.
    equal_pages: set[int] = field(default_factory=set)

    @classmethod
    def create(cls, remote):
        open_installation()
        owner, deputy = person("olga", superuser=True), person("otto", superuser=True)
        # Eve both edits and reviews, so only the policy keeps her from approving her own work.
        eve = person("eve", "Editors", "Reviewers")
        editors, reviewers = [person("ed", "Editors"), eve], [person("rex", "Reviewers"), eve]
        raters = {name: person(name, "Auditors") for name in ("ada", "bo")}
        organisation = put("organisation", slug="otter-labs", name="Otter Labs")
        releases = [{"key": "1"}, {"key": "2"}]
        examined = benchmark(releases=releases)
        benchmark("otherbench", releases=releases)
        finding(examined)
        finding(examined, "no-flaw", status="rejected", status_note="The answers are right.")
        board = fiction.board(columns=[{"key": "a", "scale_min": "0", "scale_max": "100"}])
        for name in MODELS[:2]:
            put("model", slug=name.lower().replace(" ", "-"), name=name, version="1")
        fiction.enter(board, {MODELS[0]: [55]}, run_by="self")
        WatchedSource.objects.create(
            board_id=board.id,
            url=remote.url + UPSTREAM,
            author=editors[0],
            create=True,
            answers={"provenance": {"run_by": "self"}},
        )
        _commission(owner, scope_of(examined, publish_checklist((2,))), raters.values())
        assert catch_up().problems == []
        _token, secret = create_token(owner=eve, name="Nightly", days=MAX_DAYS)
        return cls(owner, deputy, editors, reviewers, raters, organisation.id, remote, secret)


def _commission(owner, scope, raters):
    """An audit that both raters have scored blind, so that they now share a sheet."""
    audit, kind = Audit(), get_kind("audit")
    with editing(actor=owner, row=audit, version=0):
        data, _problems = kind.clean(scope | {"slug": "otter-audit", "auditor": "Otters"})
        restore(kind, {str(audit.pk): data})
    for rater in raters:
        audit.assignments.create(rater=rater)
    for rater in raters:
        workspace.declare(actor=rater, audit=audit, name=rater.username)
        token, marks = Desk.open(actor=rater, audit=audit).token, {"mark": "1"}
        workspace.save_sheet(
            actor=rater, audit=audit, token=token, marks={"c1": marks, "c2": marks}, texts={}
        )
        workspace.finish(actor=rater, audit=audit)
