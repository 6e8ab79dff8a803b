"""What is waiting for one person, most urgent first."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.urls import reverse
from django.utils.text import Truncator

from audits.invitations import reading as invitations
from audits.models import Audit
from audits.workspace import waiting as audits
from leaderboards.submissions.models import Submission
from leaderboards.watching.models import WatchedSource
from leaderboards.watching.standing import last_check, standing
from portal.catalogue.shipments import is_update_offered
from portal.catalogue.update.actions import PERMISSION as MAY_UPDATE
from portal.desk import upkeep
from portal.desk.upkeep import Task
from publishing import comments
from publishing.actions.approve import is_solo
from publishing.edition import Edition
from publishing.models import ChangeSet, Job
from publishing.pending import change_set_url
from registry.links import selectors as links
from registry.links.jobs import is_on as is_checking_links
from registry.links.models import State

MAX_LISTED = 300

# Each with the permission that it takes to act on it.
_UPKEEP = [
    ("Overdue conflict checks", "conflicts.add_check", upkeep.overdue_checks),
    ("Outdated audits", "audits.manage_audits", upkeep.outdated_audits),
    ("Untranslated changes", "registry.change_benchmark", upkeep.untranslated_changes),
    ("Missing facts", "registry.change_benchmark", upkeep.missing_facts),
    ("Never checked for conflicts", "conflicts.add_check", upkeep.never_checked),
]
_LINKS = {
    State.DEAD: "Dead links",
    State.MOVED: "Moved links",
    State.REFUSES: "Links that refuse robots",
}


@dataclass(frozen=True)
class Queue:
    title: str
    count: int
    tasks: list[Task]
    # It blocks somebody, unlike routine upkeep.
    urgent: bool = False


def queues_of(user: User) -> Iterator[Queue]:
    change_sets = ChangeSet.objects.select_related("submitted_by", "reviewed_by").order_by("pk")
    if user.has_perm("publishing.review_changeset"):
        waiting = change_sets.filter(state=ChangeSet.State.IN_REVIEW)
        mine = waiting if is_solo() else waiting.exclude(authors=user)
        yield _urgent("Awaiting my review", mine, _to_review)
    returned = change_sets.filter(
        state__in=(*ChangeSet.RETURNED_STATES, ChangeSet.State.REPLACED), authors=user
    )
    yield _urgent("Sent back to me", returned, _to_correct)
    discussed = _discussed(user)
    yield Queue("New comments", len(discussed), discussed[:MAX_LISTED], urgent=True)
    if user.has_perm("audits.change_audit"):
        tasks = [_to_rate(audit, task) for audit, task in audits.awaiting_rater(user)]
        yield Queue("My audits", len(tasks), tasks, urgent=True)
        tasks = [_to_answer(audit, task) for audit, task in invitations.awaiting(user)]
        yield Queue("Replies from authors", len(tasks), tasks, urgent=True)
    if user.has_perm("audits.manage_audits"):
        yield _urgent("Audits without a rater", audits.without_raters(), _to_assign)
    if user.has_perm("submissions.view_submission"):
        yield _urgent("Submissions", Submission.objects.awaiting_triage(), _to_triage)
    if user.has_perm("watching.view_watchedsource"):
        yield from _sources()
    if user.has_perm("links.change_citedlink") and is_checking_links():
        yield from _links()
    if user.has_perm("publishing.view_job"):
        failed = Job.objects.filter(state=Job.State.FAILED).order_by("pk")
        yield _urgent("Failed jobs", failed, _to_retry)
    if user.has_perm(MAY_UPDATE) and is_update_offered():
        detail = "Preview what this release adds and corrects"
        task = Task("Update the catalogue", detail, reverse("update-catalogue"))
        yield Queue("Newer catalogue", 1, [task])
    if allowed := [title for title, permission, _find in _UPKEEP if user.has_perm(permission)]:
        found = Edition.current().memo("desk upkeep", _find_upkeep)
        for title in allowed:
            yield Queue(title, len(found[title]), found[title][:MAX_LISTED])


def _links() -> Iterator[Queue]:
    for state, title in _LINKS.items():
        found = links.needing_attention(state)
        titles = links.first_titles(listed := list(found[:MAX_LISTED]))
        yield Queue(
            title, found.count(), [_to_mend(link, titles.get(link.pk, link.url)) for link in listed]
        )


def _to_mend(link: Any, title: str) -> Task:
    others = f" and {link.cited - 1} more" if link.cited > 1 else ""
    detail = f"{Truncator(link.url).chars(120)} · {link.detail}"
    return Task(f"{title}{others}", detail, link.admin_url)


def _find_upkeep(_edition: Edition) -> dict[str, list[Task]]:
    edition = upkeep.EditionWithHistories.current()
    return {title: list(find(edition)) for title, _permission, find in _UPKEEP}


def _urgent(title: str, rows: QuerySet, as_task: Callable[[Any], Task]) -> Queue:
    return Queue(title, rows.count(), [as_task(row) for row in rows[:MAX_LISTED]], urgent=True)


def _sources() -> Iterator[Queue]:
    sources = WatchedSource.objects.filter(enabled=True).select_related("board", "change_set")
    troubled, watched = [], []
    for source in sources.defer("layout").order_by("board__name", "pk"):
        name, url = source.board.name, source.admin_url
        watched.append(Task(name, f"{last_check(source)}. {standing(source)}.", url))
        if source.attention:
            troubled.append(Task(name, Truncator(" · ".join(source.attention)).chars(300), url))
    yield Queue("Sources needing attention", len(troubled), troubled[:MAX_LISTED], urgent=True)
    yield Queue("Watched sources", len(watched), watched)


def _to_review(change_set: ChangeSet) -> Task:
    detail = f"From {change_set.submitted_by}, {change_set.submitted_at:%Y-%m-%d}"
    return Task(change_set.title, detail, change_set_url(change_set))


def _to_correct(change_set: ChangeSet) -> Task:
    detail = "A later edit cancelled its review"
    if change_set.state == ChangeSet.State.REPLACED:
        detail = Truncator(change_set.review_note).chars(200)
    elif change_set.state == ChangeSet.State.SENT_BACK:
        detail = f"{change_set.reviewed_by}: {Truncator(change_set.review_note).chars(200)}"
    return Task(change_set.title, detail, change_set_url(change_set))


def _discussed(user: User) -> list[Task]:
    """The latest unread comment on each change set, linked to its latest round."""
    tasks = {}
    for comment in comments.unread(user).select_related("author", "change_set"):
        change_set = comment.change_set.latest_round
        detail = f"{comment.author}: {Truncator(comment.text).chars(200)}"
        url = f"{change_set_url(change_set)}#comments"
        tasks[change_set.pk] = Task(change_set.title, detail, url)
    return list(tasks.values())


def _to_rate(audit: Audit, task: str) -> Task:
    return Task(str(audit), task, reverse("admin:audits_audit_workspace", args=[audit.pk]))


def _to_answer(audit: Audit, task: str) -> Task:
    return Task(str(audit), task, reverse("admin:audits_audit_authors", args=[audit.pk]))


def _to_assign(audit: Audit) -> Task:
    return Task(str(audit), "Assign one", reverse("admin:audits_audit_change", args=[audit.pk]))


def _to_triage(submission: Submission) -> Task:
    url = reverse("admin:submissions_submission_change", args=[submission.pk])
    return Task(str(submission), f"Waiting since {submission.updated_at:%Y-%m-%d}", url)


def _to_retry(job: Job) -> Task:
    url = f"{reverse('admin:publishing_job_changelist')}?state__exact={Job.State.FAILED}"
    return Task(str(job), Truncator(job.error).chars(200), url, job.pk)
