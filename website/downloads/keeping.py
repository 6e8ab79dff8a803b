"""Answering with a slow download, from memory where it has been made already."""

import gzip
import io
from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from dataclasses import replace
from threading import Lock

from django.db import connection
from django.db.models import Sum
from django.db.models.functions import Length
from django.http import HttpResponse, QueryDict, StreamingHttpResponse
from django.http.response import HttpResponseBase

from publishing.cache import SizedCache
from publishing.models import Link, Published
from website.capacity import SLOW
from website.downloads.child import Child
from website.downloads.files import File, Maker, make_file
from website.routing import Page, PageRequest

MAX_KEPT_BYTES = 32 * 1024 * 1024
MAX_WHOLE_BYTES = 2 * 1024 * 1024
PIECE_BYTES = 256 * 1024
# Besides its body: the key, the headers.
BYTES_PER_FILE = 4096
# Of records behind a file, which then takes about a fifth of a second to make.
LARGE_CHARACTERS = 500_000

_kept = SizedCache(MAX_KEPT_BYTES)
# Python runs one thread at a time, so making two at once would only take twice the memory.
_turn = Lock()
_child = Child()


def slow_download(page: Page, request: PageRequest) -> HttpResponseBase:
    if page.key:
        request = replace(request, path=page.key, query=QueryDict())
    return made_once(request, page.function, is_large=page.is_large)


def made_once(
    request: PageRequest,
    make: Maker,
    version: Hashable = None,
    is_large: Callable[[PageRequest], bool] | None = None,
) -> HttpResponseBase:
    """`version` is whatever else the file depends on. Raises Busy if too many are being made."""
    key = (request.edition.identity, request.origin, request.path, request.query.urlencode())
    with suppress(KeyError):
        return _response(_kept[key, version], request.takes_gzip)
    with SLOW.place():
        file = _kept.get_or_make(
            (key, version), lambda: _make(make, request, is_large or _is_large), _size
        )
    return _response(file, request.takes_gzip)


def _make(make: Maker, request: PageRequest, is_large: Callable[[PageRequest], bool]) -> File:
    # Another process can be sent no closure, and would not see this one's transaction.
    if "<" not in make.__qualname__ and not connection.in_atomic_block and is_large(request):
        return _child.make_file(make, request)
    with _turn:
        return make_file(make, request)


def _is_large(request: PageRequest) -> bool:
    """Judged by what refers to the file's record, as results do to their leaderboard."""
    if not request.found:
        return False
    referring = Link.objects.filter(target=request.found.id).values("source")
    rows = Published.objects.at(request.edition.fresh().seq).filter(pk__in=referring)
    return (rows.aggregate(size=Sum(Length("revision__body")))["size"] or 0) > LARGE_CHARACTERS


def _size(file: File) -> int | None:
    is_final = file.status == 200 and file.headers.get("Cache-Control") != "no-store"
    size = len(file.gzipped) + BYTES_PER_FILE
    return size if is_final and size <= MAX_KEPT_BYTES else None


def _response(file: File, takes_gzip: bool) -> HttpResponseBase:
    headers = {**file.headers, "Vary": "Accept-Encoding"}
    if takes_gzip:
        headers["Content-Encoding"] = "gzip"
        return HttpResponse(file.gzipped, status=file.status, headers=headers)
    if file.length <= MAX_WHOLE_BYTES:
        return HttpResponse(gzip.decompress(file.gzipped), status=file.status, headers=headers)
    headers["Content-Length"] = str(file.length)
    next(pieces := _pieces(file.gzipped))
    return StreamingHttpResponse(pieces, status=file.status, headers=headers)


def _pieces(gzipped: bytes) -> Iterator[bytes]:
    """A client that reads slowly holds a thread, so the first step takes a place or raises Busy."""
    with SLOW.place(), gzip.open(io.BytesIO(gzipped)) as plain:
        yield b""
        while piece := plain.read(PIECE_BYTES):
            yield piece
