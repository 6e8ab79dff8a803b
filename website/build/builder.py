"""Bringing stored pages up to date with the ledger.

A page is recomputed only if something that it read may have changed or its last day has passed, and
rendered only if its data then hashes to something new.

The pages to recompute are split into shares in the database. Whoever catches up takes shares until
none is left, so any number of workers can join, and none waits.
"""

import gzip
import hashlib
import logging
import secrets
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import date

from django.db import transaction
from django.db.models import F, QuerySet
from django.http import Http404
from django.utils import timezone, translation

from publishing import bulk, progress
from publishing.days import span_of
from publishing.edition import Edition
from publishing.errors import Problem
from publishing.locking import acknowledge_when_seen
from publishing.models import Head
from publishing.reads import LEDGER, Read
from publishing.text import chunks
from website.build import dependencies, head_start, planning
from website.build.models import Artifact, Build, Dependency, Route, Share
from website.renderer import renderer_version
from website.rendering import Composed, Redirect, compose, serialise
from website.routing import Address

logger = logging.getLogger(__name__)

PAGES_PER_SHARE = dependencies.PAGES_PER_BLOCK
# A longer build repays filling a large cache of its own.
MAX_SHARES_FROM_SHARED_CACHE = 30
# A list that reads more is changed by most publications, and indexing it would cost the most.
MAX_READS_OF_A_LIST = 5000


class Overtaken(Exception):
    """Another build finished first, so this one's plan no longer applies."""


@dataclass
class BuildReport:
    """This caller's part of the work."""

    recomputed: int = 0
    rendered: list[str] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


def catch_up(
    call_helpers: Callable[[int], None] = lambda spare_shares: None,
    between_shares: Callable[[], None] = lambda: None,
) -> BuildReport:
    """Safe to run twice, late or at the same time as itself, and to kill at any point."""
    report = BuildReport()
    while True:
        with suppress(Overtaken):
            if _build(report, call_helpers, between_shares):
                return report


@transaction.atomic
def forget_pages() -> None:
    """Destroys every stored page, and makes any build in flight start again."""
    Build.objects.update_or_create(id=1, defaults={"renderer": "", "token": secrets.token_hex(16)})
    for model in (Share, Route, Dependency, Artifact):
        model.objects.all().delete()
    head_start.forget()
    acknowledge_when_seen()


def key_of(page: Composed, language: str) -> str:
    parts = (renderer_version(), language, page.template, serialise(page.data))
    return hashlib.sha256(" ".join(parts).encode()).hexdigest()


def _build(
    report: BuildReport, call_helpers: Callable[[int], None], between_shares: Callable[[], None]
) -> bool:
    """Whether it reached the head. It does not if it first helps an earlier build to its end."""
    last, _created = Build.objects.get_or_create(id=1)
    head, today = Head.objects.get().seq, timezone.now().date()
    target = {"day": today.isoformat(), "renderer": renderer_version()}
    if last.seq == head and all(getattr(last, name) == value for name, value in target.items()):
        return True
    head_start.load()
    shares = Share.objects.filter(**target)
    if not shares.exists():
        call_helpers(_create_shares(last, head, today, shares) - 1)
    with _still_current(last):
        seq = shares.values_list("seq", flat=True)[0]
    count = shares.count()
    is_long = count > MAX_SHARES_FROM_SHARED_CACHE
    edition = (Edition.for_building if is_long else Edition.shared)(seq, today)
    with progress.task("Building pages", count) as reached:
        while share := _take(shares, last):
            _render(share, edition, last, report)
            reached(shares.filter(is_done=True).count())
            between_shares()
    with _still_current(last):
        _swap(shares)
        Build.objects.update(seq=seq, **target, token=secrets.token_hex(16))
    head_start.save()
    return seq == head


def _create_shares(last: Build, seq: int, today: date, shares: QuerySet[Share]) -> int:
    """The number of shares made. There is at least one, since it also records the plan."""
    addresses, is_full = planning.plan(last, Edition.shared(seq, today))
    target = {"seq": seq, "day": today.isoformat(), "renderer": renderer_version()}
    new_shares = [
        Share(**target, is_full=is_full, addresses=chunk)
        for chunk in list(chunks(addresses, PAGES_PER_SHARE)) or [[]]
    ]
    with _still_current(last):
        return 0 if shares.exists() else len(Share.objects.bulk_create(new_shares))


def _take(shares: QuerySet[Share], last: Build) -> Share | None:
    """An untouched share or, at the end, one that another worker holds: it may have died."""
    with _still_current(last):
        if share := shares.filter(is_done=False).order_by("times_taken", "pk").first():
            shares.filter(pk=share.pk).update(times_taken=F("times_taken") + 1)
        return share


def _render(share: Share, edition: Edition, last: Build, report: BuildReport) -> None:
    addresses = [Address(*values) for values in share.addresses]
    routes, artifacts = [], []
    readers: dict[Read, int] = defaultdict(int)
    old = Route.objects.filter(path__in=[address.path for address in addresses])
    stored = set(old.values_list("key", flat=True))
    for number, address in enumerate(
        a for a in addresses if planning.is_stored(a, edition.fresh())
    ):
        traced, key, path, bit = edition.fresh(), "", address.path, 1 << number
        try:
            with translation.override(address.language):
                page = compose(address.page, traced, path, address.arguments)
                key = key_of(page, address.language)
                if key not in stored:
                    artifacts.append(Artifact(key, gzip.compress(page.html().encode(), 6, mtime=0)))
                    report.rendered.append(path)
        except (Redirect, Http404):
            pass
        except Exception as error:
            # One broken page must not keep the others from being stored. It is tried again.
            logger.exception("The page %s could not be built", path)
            report.problems.append(Problem(path, repr(error)))
            key, traced.reads = "", {LEDGER}
            traced.day.exactly()
        first_day, last_day = span_of(traced.reads)
        is_broad = not address.slug and len(traced.reads) > MAX_READS_OF_A_LIST
        for read in {LEDGER} if is_broad else traced.reads:
            readers[read] |= bit
        routes.append(
            {"path": path, "address": address, "key": key, "block": share.pk, "bit": bit}
            | {"first_day": first_day, "last_day": last_day}
        )
    report.recomputed += len(routes)
    with _still_current(last):
        if Share.objects.filter(pk=share.pk, is_done=False).update(is_done=True, routes=routes):
            Artifact.objects.bulk_create(artifacts, ignore_conflicts=True)
            dependencies.record(share.pk, readers)


@contextmanager
def _still_current(last: Build) -> Iterator[None]:
    with transaction.atomic():
        if Build.objects.select_for_update().get().token != last.token:
            raise Overtaken
        yield


def _swap(shares: QuerySet[Share]) -> None:
    """Puts the shares' routes in place, and deletes what is left unused, by any build."""
    # The keys and blocks that may be left with no route.
    loose: set[tuple[str, int]] = set()

    def remove(routes: QuerySet[Route]) -> None:
        loose.update(routes.values_list("key", "block"))
        routes.delete()

    if shares.filter(is_full=True).exists():
        remove(Route.objects.all())
    for addresses, routes in shares.values_list("addresses", "routes").iterator(chunk_size=10):
        remove(Route.objects.filter(path__in=[Address(*values).path for values in addresses]))
        bulk.insert(Route, routes)
    for routes in Share.objects.exclude(pk__in=shares).values_list("routes", flat=True):
        loose.update((route["key"], route["block"]) for route in routes)
    Share.objects.all().delete()
    for model, name, values in (
        (Artifact, "key", {key for key, _block in loose}),
        (Dependency, "block", {block for _key, block in loose}),
    ):
        for chunk in chunks(values):
            used = Route.objects.filter(**{f"{name}__in": chunk}).values_list(name, flat=True)
            model._default_manager.filter(**{f"{name}__in": set(chunk) - set(used)}).delete()
