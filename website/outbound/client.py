"""`fetch`, the one way to ask another host for anything."""

import ssl
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from http.client import HTTPException
from urllib.parse import quote, urljoin

from django.conf import settings
from django.utils import timezone
from urllib3 import BaseHTTPResponse
from urllib3.exceptions import HTTPError

from publishing import jobs
from website.outbound import pacing
from website.outbound.addresses import Address, check
from website.outbound.connections import connect
from website.outbound.errors import Busy, Forbidden, TooLarge, Unreachable

QUEUE = jobs.FETCH_QUEUE
PRODUCT = "Benchledger"
MAX_BYTES = 5_000_000
MAX_REDIRECTS = 10
PERMANENT = (301, 308)
REDIRECTS = (*PERMANENT, 302, 303, 307)


@dataclass(frozen=True)
class Reply:
    url: str
    status: int
    headers: Mapping[str, str]
    body: bytes
    time: datetime
    # It was redirected, and for good at every step.
    moved: bool = False

    @property
    def ok(self) -> bool:
        return 200 <= self.status < 300


def user_agent() -> str:
    contact = f" (+{settings.SITE_URL}/)" if settings.SITE_URL else ""
    return f"{PRODUCT}{contact}"


def fetch(
    url: str,
    *,
    headers: Mapping[str, str] | None = None,
    max_bytes: int = MAX_BYTES,
    seconds: float | None = None,
    body: bool = True,
    gap: float | None = None,
    vet: Callable[[str], None] = lambda url: None,
) -> Reply:
    """GETs an address, following redirects. Raises a FetchError, or returns any other status.

    `seconds` covers everything from the first look-up to the last byte, and `max_bytes` counts
    after decompression. Call it outside any transaction: it waits, and writes the host's turn.
    `vet` sees each address before it is asked, and may raise. Its time does not count.
    """
    seconds = seconds or settings.FETCH_SECONDS
    sent = {"User-Agent": user_agent(), "Accept-Encoding": "gzip", **(headers or {})}
    address, steps, deadline, was_busy = check(url), list[int](), 0.0, False
    while True:
        started = time.monotonic()
        vet(url)
        deadline += time.monotonic() - started if deadline else 0
        pacing.wait_for_turn(address, settings.FETCH_GAP_SECONDS if gap is None else gap)
        deadline = deadline or time.monotonic() + seconds
        try:
            reply = _ask(url, address, sent, max_bytes if body else None, deadline)
        except (OSError, HTTPError, HTTPException) as error:
            raise unreachable(address, error, seconds) from error
        retry_after = reply.headers.get("Retry-After", "")
        if reply.status == 429 or (reply.status == 503 and retry_after):
            until = pacing.pause(address, retry_after)
            if was_busy or (until - timezone.now()).total_seconds() >= deadline - time.monotonic():
                raise Busy(address.host, until)
            was_busy = True
        elif reply.status in REDIRECTS and "Location" in reply.headers:
            steps.append(reply.status)
            if len(steps) > MAX_REDIRECTS:
                raise Unreachable(f"It redirects more than {MAX_REDIRECTS} times.", "redirects")
            url, address = _redirected(url, reply.headers["Location"])
        else:
            return replace(reply, moved=bool(steps) and all(each in PERMANENT for each in steps))


def _redirected(url: str, location: str) -> tuple[str, Address]:
    try:
        # Headers are read as Latin-1, so this gives back the bytes that were sent.
        url = urljoin(url, quote(location, safe="%/:?#[]@!$&'()*+,;=", encoding="latin-1"))
        return url, check(url)
    except ValueError:
        raise Unreachable("It redirects to an invalid address.", "redirects") from None
    except Forbidden as refusal:
        raise Forbidden(f"It redirects to an address that is refused. {refusal}") from None


def _ask(
    url: str, address: Address, headers: dict[str, str], max_bytes: int | None, deadline: float
) -> Reply:
    with connect(address, deadline) as connection:
        connection.request("GET", address.path, headers=headers, preload_content=False)
        with connection.getresponse() as response:
            reply = Reply(url, response.status, response.headers, b"", timezone.now())
            if reply.ok and max_bytes is not None:
                return replace(reply, body=read_body(response, max_bytes))
            return reply


def read_body(response: BaseHTTPResponse, max_bytes: int) -> bytes:
    too_large = TooLarge(f"The file is larger than {max_bytes / 1e6:g} MB.")
    if (response.length_remaining or 0) > max_bytes:
        raise too_large
    content = bytearray()
    # urllib3 inflates no more than it is asked for.
    for part in response.stream(2**16):
        content += part
        if len(content) > max_bytes:
            raise too_large
    return bytes(content)


def unreachable(address: Address, error: Exception, seconds: float) -> Unreachable:
    host = address.host
    if isinstance(error, TimeoutError):
        return Unreachable(f"{host} did not finish answering within {seconds:g} seconds.", "time")
    if isinstance(error, ssl.SSLCertVerificationError):
        message = f"The certificate of {host} is not valid: {error.verify_message.rstrip('.')}."
        return Unreachable(message, "certificate")
    if isinstance(error, OSError):
        cause = error.strerror or "it was closed"
        return Unreachable(f"The connection to {address.place} failed: {cause}.", "connection")
    return Unreachable(f"The reply of {host} was cut short or damaged.", "reply")
