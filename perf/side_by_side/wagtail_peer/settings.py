"""As `wagtail start` makes them, with persistent connections and without the admin's apps."""

import os
import sys
from pathlib import Path
from types import SimpleNamespace

from common import ROOT
from django.utils.translation import get_language

# Our template filters barely use these, which would bring our whole application along.
sys.modules["website.routing"] = SimpleNamespace(PageData=dict, all_pages=dict)
sys.modules["publishing.record"] = SimpleNamespace(Record=SimpleNamespace)
sys.modules["publishing.shape"] = SimpleNamespace(SHAPES={})
sys.modules["website.language"] = SimpleNamespace(CHINESE="zh-hans", current_language=get_language)

FOLDER = Path(os.environ["PEER_FOLDER"])
SECRET_KEY = "only for a measurement on loopback"
ALLOWED_HOSTS = ["127.0.0.1"]
ROOT_URLCONF = "side_by_side.wagtail_peer.urls"
STATIC_URL = "/static/"
LANGUAGE_CODE = "en"
TIME_ZONE = "UTC"
DEFAULT_AUTO_FIELD = "django.db.models.AutoField"
DATABASES = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": FOLDER / "wagtail.sqlite3",
        "CONN_MAX_AGE": None,
    }
}
INSTALLED_APPS = [
    "side_by_side.wagtail_peer",
    "wagtail.contrib.redirects",
    "wagtail",
    "wagtailcache",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
]
# Tables are made straight from the models.
MIGRATION_MODULES = {app.rpartition(".")[2]: None for app in [*INSTALLED_APPS, "wagtailcore"]}
MIGRATION_MODULES["wagtailredirects"] = None
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "wagtail.contrib.redirects.middleware.RedirectMiddleware",
]
if os.environ["PEER_CACHE"]:
    MIDDLEWARE.insert(0, "wagtailcache.cache.UpdateCacheMiddleware")
    MIDDLEWARE.append("wagtailcache.cache.FetchFromCacheMiddleware")
    CACHES = {
        "default": {
            "BACKEND": "django.core.cache.backends.filebased.FileBasedCache",
            "LOCATION": FOLDER / "cache",
            "TIMEOUT": 3600,
        }
    }
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ROOT / "templates"],
        "OPTIONS": {
            "libraries": {
                name: f"website.templatetags.{name}" for name in ("site", "bilingual", "facts")
            }
        },
    }
]
LOGGING = {
    "version": 1,
    "handlers": {"stderr": {"class": "logging.StreamHandler"}},
    "root": {"handlers": ["stderr"], "level": "ERROR"},
    "disable_existing_loggers": False,
}
