"""A double click sends a form twice. The second answer repeats the first, and nothing is redone."""

import hashlib
import time
from collections.abc import Callable
from functools import partial, wraps
from typing import Any

from django.contrib import messages
from django.contrib.messages.storage import default_storage
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.html import conditional_escape
from django.utils.safestring import mark_safe

from publishing.locking import repeatable, writing

REPEAT_SECONDS = 60
_KEY = "last_form"


@repeatable
def once(request: HttpRequest, view: Callable[[], HttpResponse]) -> HttpResponse:
    """Runs a view that writes and then redirects, under the ledger's lock."""
    # What an earlier attempt announced was rolled back with it.
    request._messages = default_storage(request)  # type: ignore[attr-defined]
    files = [(name, file.name, file.size) for name, file in request.FILES.items()]  # type: ignore[union-attr]
    sent = repr((request.path, sorted(request.POST.lists()), files))
    digest = hashlib.sha256(sent.encode()).hexdigest()
    with writing():
        # Read afresh: the first click may have finished while this one waited for the lock.
        last = type(request.session)(request.session.session_key).get(_KEY)
        if last and last["digest"] == digest and time.time() - last["at"] < REPEAT_SECONDS:
            waiting = _waiting(request)
            for level, text in (message for message in last["messages"] if message not in waiting):
                messages.add_message(request, level, mark_safe(text))  # `_waiting` escaped it.
            return HttpResponseRedirect(last["url"])
        response = view()
        if isinstance(response, HttpResponseRedirect):
            request.session[_KEY] = {
                "digest": digest,
                "at": time.time(),
                "url": response.url,
                "messages": _waiting(request),
            }
            request.session.save()
            # A second write after the commit could fail, and answer a saved form with an error.
            request.session.modified = False
        return response


def posted_once(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        call = partial(view, request, *args, **kwargs)
        return once(request, call) if request.method == "POST" else call()

    return guarded


def _waiting(request: HttpRequest) -> list[list[Any]]:
    """The messages that the next page will show, as HTML. They stay waiting."""
    storage: Any = messages.get_messages(request)
    found = [[message.level, str(conditional_escape(message.message))] for message in storage]
    storage.used = False
    return found
