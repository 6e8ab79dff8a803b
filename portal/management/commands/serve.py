import errno
import logging
import os
import socket
from argparse import ArgumentParser
from contextlib import nullcontext
from typing import Any

from django.conf import settings
from django.db import connections
from django.utils.module_loading import import_string
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels

from portal.installation import ensure_secret_key, refresh_projection
from portal.worker import background_worker
from publishing.errors import Refusal
from publishing.management.base import PortalCommand
from website.capacity import THREADS

SECONDS_TO_FINISH = 10


class Command(PortalCommand):
    help = "Serve the portal."
    shows_progress = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
        parser.add_argument("--port", type=int, default=8000, help="default: %(default)s")
        parser.add_argument("--workers", type=int, default=1, help="web processes; default: 1")

    def handle(self, *args: Any, **options: Any) -> None:
        host, port = options["host"].strip("[]"), options["port"]
        if options["workers"] < 1 or not 0 < port < 65536:
            raise Refusal("--workers must be at least 1, and --port from 1 to 65535.")
        ip_address = _free_address(host, port)
        ensure_secret_key()
        refresh_projection()
        # The web processes may be forks of this one, and must not share its connection.
        connections.close_all()
        server = Granian(
            "portal.wsgi.application",
            address=ip_address,
            port=port,
            interface=Interfaces.WSGI,
            http=HTTPModes.http1,
            websockets=False,
            workers=options["workers"],
            blocking_threads=THREADS,
            respawn_failed_workers=True,
            workers_kill_timeout=SECONDS_TO_FINISH,
            log_level=LogLevels.warning,
            log_dictconfig={**settings.LOGGING, "loggers": _loggers()},
        )
        # It warns of many threads, but ours are there to wait.
        logging.getLogger("_granian").addFilter(
            lambda line: "Python threads" not in line.getMessage()
        )
        address = f"http://{f'[{host}]' if ':' in host else host}:{port}/"
        self.stdout.write(f"Serving {address} (admin at {address}admin/). Press Ctrl-C to stop.")
        self.stdout.flush()
        with nullcontext() if settings.REDIS_URL else background_worker():
            # Granian's own loader would import from the current folder first.
            server.serve(target_loader=import_string)


def _loggers() -> dict[str, Any]:
    """Sends Granian's log lines through our handlers."""
    ours: dict[str, Any] = settings.LOGGING
    return {**ours["loggers"], "_granian": {"handlers": [], "propagate": True}}


def _free_address(host: str, port: int) -> str:
    """Granian takes no host names, and would share a busy port with whatever holds it."""
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise Refusal(f"--host {host!r} is not an IP address or a known host name.") from None
    # IPv4 first: where localhost has both, proxies and probes expect 127.0.0.1.
    family, *_rest, address = min(found, key=lambda each: each[0] != socket.AF_INET)
    try:
        socket.create_server(address, family=family).close()
    except OSError as error:
        option = "--host" if error.errno == errno.EADDRNOTAVAIL else "--port"
        cause = os.strerror(error.errno or 0)
        raise Refusal(f"Cannot listen on {host}:{port}: {cause}. Try {option}.") from error
    return str(address[0])
