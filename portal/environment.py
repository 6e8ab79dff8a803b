"""Reading settings from the environment. A bad value is refused by its variable's name."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured


def text(name: str) -> str:
    """Exactly as given. django-environ would take a leading `$` for another variable's name."""
    return os.environ.get(name, "")


def number(name: str, default: int) -> int:
    value = text(name).strip() or str(default)
    if not value.isdecimal():
        raise ImproperlyConfigured(f"{name} must be a whole number, not {value!r}")
    return int(value)


def choice(name: str, default: str, *others: str) -> str:
    value = text(name).strip().lower() or default
    if value not in (default, *others):
        raise ImproperlyConfigured(f"{name} must be one of: {', '.join([default, *others])}")
    return value


def parsed(name: str, parse: Callable[[str], Any]) -> Any:
    try:
        return parse(text(name))
    except ValueError:
        # The error would quote a part of the password.
        cause = "is not a valid address. In a password, write / as %2F, # as %23 and ? as %3F"
        raise ImproperlyConfigured(f"{name} {cause}") from None


def database_in(data_dir: Path) -> dict[str, Any]:
    """The one that DATABASE_URL names, or else SQLite in that folder."""
    url = text("DATABASE_URL")
    if url and not url.startswith(("postgres", "sqlite:")):
        raise ImproperlyConfigured("DATABASE_URL must begin with postgres:// or sqlite://")
    sqlite = {"ENGINE": "django.db.backends.sqlite3", "NAME": data_dir / "benchledger.sqlite3"}
    database: dict[str, Any] = parsed("DATABASE_URL", environ.Env.db_url_config) if url else sqlite
    if "sqlite" in database["ENGINE"]:
        # IMMEDIATE stands in for row locks, and WAL lets pages be read during a publication.
        database["OPTIONS"] = {
            "transaction_mode": "IMMEDIATE",
            "timeout": 60,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        }
    else:
        database["ENGINE"] = "portal.postgresql"
    return database | {"CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}


def checked_redis_url(url: str) -> str:
    """Spells out the TLS options, as Celery by default accepts any certificate."""
    if url and not url.startswith(("redis://", "rediss://")):
        raise ImproperlyConfigured("REDIS_URL must begin with redis:// or rediss://")
    parts = urlsplit(url)
    if parts.port == 0:  # Reading the port also refuses one that is not a number.
        raise ValueError(url)
    if parts.scheme != "rediss":
        return url
    options = dict(parse_qsl(parts.query))
    # Celery also takes CERT_REQUIRED and the like, which the Redis client does not.
    demand = options.get("ssl_cert_reqs", "required").lower().removeprefix("cert_")
    if demand not in ("required", "optional", "none"):
        raise ImproperlyConfigured("ssl_cert_reqs in REDIS_URL must be required, optional or none")
    defaults = {} if demand == "none" else {"ssl_check_hostname": "true"}
    return parts._replace(query=urlencode(defaults | options | {"ssl_cert_reqs": demand})).geturl()
