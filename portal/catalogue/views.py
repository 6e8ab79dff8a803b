"""The desk's page for an update: compare, preview, then one change set."""

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect

from portal.catalogue import shipments
from portal.catalogue.jobs import COMPARE, SAVE
from portal.catalogue.models import UpdateRequest
from portal.catalogue.update.actions import PERMISSION, describe_pending
from publishing import jobs
from publishing.actions.approve import is_solo
from publishing.admin.feedback import actor_of, announce
from publishing.admin.rendering import admin_page
from publishing.models import Job
from publishing.pending import change_set_url

SECONDS_BETWEEN_LOOKS = 2

State = UpdateRequest.State

_JOBS: dict[str, str] = {State.COMPARING: COMPARE, State.SAVING: SAVE}


def update(request: HttpRequest) -> HttpResponse:
    if not request.user.has_perm(PERMISSION):
        raise PermissionDenied
    if {"_preview", "_submit", "_publish"} & request.POST.keys():
        _start_job(request)
        return HttpResponseRedirect(request.path)
    own = UpdateRequest.objects.filter(user=actor_of(request)).last()
    if own and own.state == State.DONE:
        own.delete()
        announce(request, own.change_set)
        return HttpResponseRedirect(change_set_url(own.change_set) if own.change_set else "../")
    failed = own and _failed_job(own)
    is_working = bool(own and own.state in _JOBS and not failed)
    waiting = shipments.pending_update()
    response = admin_page(
        request,
        "catalogue/update",
        title="Update the catalogue",
        own=own,
        is_working=is_working,
        refusal=failed.error if failed else own and own.refusal,
        waiting=waiting and describe_pending(waiting),
        is_solo=is_solo(),
    )
    if is_working:
        response["Refresh"] = str(SECONDS_BETWEEN_LOOKS)
    return response


def _failed_job(own: UpdateRequest) -> Job | None:
    if own.state not in _JOBS:
        return None
    return Job.objects.filter(name=_JOBS[own.state], key=own.pk, state=Job.State.FAILED).first()


@transaction.atomic
def _start_job(request: HttpRequest) -> None:
    own = UpdateRequest.objects.filter(user=actor_of(request))
    if "_preview" in request.POST:
        own.delete()
        jobs.enqueue(COMPARE, str(UpdateRequest.objects.create(user=actor_of(request)).pk))
        return
    ready = own.filter(state=State.READY).last()
    # Another tab may have replaced the preview that this one shows.
    if ready and ready.preview["fingerprint"] == request.POST.get("fingerprint"):
        own.filter(pk=ready.pk).update(state=State.SAVING, publish="_publish" in request.POST)
        jobs.enqueue(SAVE, str(ready.pk))
