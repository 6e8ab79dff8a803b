"""Everything that an operator sets comes from the environment; docs/reference.md lists it."""

import os
import re
import secrets
import sys
from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

from portal import environment as env

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries the templates and the catalogue inside the package. An editable install leaves a
# stale copy of them in site-packages, so they are found from this file.
IN_CHECKOUT = not (PACKAGE_DIR / "_templates").is_dir()
TEMPLATE_DIR = PACKAGE_DIR.parent / "templates" if IN_CHECKOUT else PACKAGE_DIR / "_templates"
CATALOGUE_DIR = PACKAGE_DIR.parent / "catalogue" if IN_CHECKOUT else PACKAGE_DIR / "_catalogue"
PROJECT_PACKAGES = (
    "audits",
    "content",
    "leaderboards",
    "portal",
    "publishing",
    "registry",
    "website",
)

_user_data = Path(os.environ.get("XDG_DATA_HOME") or "~/.local/share") / "benchledger"
_default_data = PACKAGE_DIR.parent / "data" if IN_CHECKOUT else _user_data
DATA_DIR = Path(env.text("BENCHLEDGER_DATA") or _default_data).expanduser().resolve()

SECRET_KEY_FILE = DATA_DIR / "secret-key"
_stored_key = SECRET_KEY_FILE.read_text().strip() if os.access(SECRET_KEY_FILE, os.R_OK) else ""
# Commands that need no installation get a throwaway key; `init` and `serve` store a lasting one.
SECRET_KEY = env.text("BENCHLEDGER_SECRET_KEY") or _stored_key or secrets.token_urlsafe(48)

DEBUG = environ.Env.parse_value(env.text("BENCHLEDGER_DEBUG"), bool)

SITE_URL = env.text("BENCHLEDGER_URL").rstrip("/")
_site = urlsplit(SITE_URL)
if SITE_URL and (_site.scheme not in ("http", "https") or not _site.hostname or _site.path):
    raise ImproperlyConfigured("BENCHLEDGER_URL must look like https://registry.example.org")
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *filter(None, [_site.hostname])]
CSRF_TRUSTED_ORIGINS = [SITE_URL] if SITE_URL else []
_https = _site.scheme == "https"
# `serve` speaks no TLS, so an https address means that there is a proxy.
TRUSTED_PROXIES = env.number("BENCHLEDGER_PROXIES", int(_https))
if TRUSTED_PROXIES:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")

SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = _https
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if _https else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = (
    env.choice("BENCHLEDGER_HSTS", "subdomains", "host") == "subdomains"
)
SECURE_REDIRECT_EXEMPT = [r"^healthz$", r"^metrics$"]
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "img-src": ["'self'", "data:"],
        "object-src": ["'none'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}
READS_PER_MINUTE = env.number("BENCHLEDGER_READS_PER_MINUTE", 600)
RATE_COUNTS_FILE = DATA_DIR / "rate-counts.sqlite3"

TOTP_REQUIRED = env.choice("BENCHLEDGER_TOTP", "optional", "required") == "required"
OTP_TOTP_ISSUER = _site.hostname or "Benchledger"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
# By account and address together, so that a stranger cannot lock an editor out from elsewhere.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_ON_SUCCESS = AXES_DISABLE_ACCESS_LOG = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = AXES_ENABLE_ADMIN = False
AXES_CLIENT_IP_CALLABLE = "website.rates.client_ip"
AXES_LOCKOUT_CALLABLE = "portal.accounts.lockout.locked_out"

OIDC_ISSUER = env.text("BENCHLEDGER_OIDC_ISSUER").strip()
OIDC_CLIENT_ID = env.text("BENCHLEDGER_OIDC_CLIENT_ID")
OIDC_CLIENT_SECRET = env.text("BENCHLEDGER_OIDC_CLIENT_SECRET")
OIDC_GROUPS_CLAIM = env.text("BENCHLEDGER_OIDC_GROUPS_CLAIM") or "groups"
OIDC_SCOPES = " ".join(["openid email profile", *env.text("BENCHLEDGER_OIDC_SCOPES").split()])
# The provider's groups, by the role that they give.
OIDC_ROLES = {
    role: [group.strip() for group in groups.split(";") if group.strip()]
    for role, groups in {
        "Editors": env.text("BENCHLEDGER_OIDC_EDITORS"),
        "Reviewers": env.text("BENCHLEDGER_OIDC_REVIEWERS"),
        "Auditors": env.text("BENCHLEDGER_OIDC_AUDITORS"),
    }.items()
    if groups.strip()
}
if OIDC_ISSUER and not re.match(
    r"https://.|http://(localhost|127\.0\.0\.1)(:\d+)?(/|$)", OIDC_ISSUER
):
    raise ImproperlyConfigured("BENCHLEDGER_OIDC_ISSUER must begin with https://")
if OIDC_ISSUER and not (OIDC_CLIENT_ID and OIDC_CLIENT_SECRET and OIDC_ROLES):
    raise ImproperlyConfigured(
        "BENCHLEDGER_OIDC_ISSUER needs BENCHLEDGER_OIDC_CLIENT_ID, BENCHLEDGER_OIDC_CLIENT_SECRET "
        "and the groups of a role, such as BENCHLEDGER_OIDC_EDITORS"
    )


DATABASES = {"default": env.database_in(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
REDIS_URL: str = env.parsed("REDIS_URL", env.checked_redis_url)
# How long a web process trusts its look at the head. A publication is acknowledged only after that.
HEAD_TRUST_SECONDS = 0.03
# How often to poll for jobs, how long a worker may hold one, and the first wait to retry.
BEAT_SECONDS, JOB_LEASE_SECONDS, JOB_RETRY_SECONDS = 60, 120, 10

FETCH_HOSTS = env.text("BENCHLEDGER_FETCH_HOSTS").lower().replace(",", " ").split()
if not all(re.fullmatch(r"([\w.-]+|\[[\w:.]+\]):\d+", each) for each in FETCH_HOSTS):
    raise ImproperlyConfigured("BENCHLEDGER_FETCH_HOSTS must look like host:443,10.0.0.5:8080")
# How long one fetch may take, and the least time between two requests to one host.
FETCH_SECONDS, FETCH_GAP_SECONDS = 30, 1
# Where a new benchmark's facts are looked up. A mirror or a proxy can stand in for each.
DOI_URL = env.text("BENCHLEDGER_DOI_URL").rstrip("/") or "https://doi.org"
ARXIV_API_URL = env.text("BENCHLEDGER_ARXIV_API_URL").rstrip("/") or "https://export.arxiv.org/api"
GITHUB_API_URL = env.text("BENCHLEDGER_GITHUB_API_URL").rstrip("/") or "https://api.github.com"
HUGGING_FACE_URL = env.text("BENCHLEDGER_HUGGING_FACE_URL").rstrip("/") or "https://huggingface.co"

SENDS_EMAIL = bool(env.text("EMAIL_URL"))
if SENDS_EMAIL:
    globals().update(env.parsed("EMAIL_URL", environ.Env.email_url_config))
EMAIL_TIMEOUT = 20
DEFAULT_FROM_EMAIL = env.text("BENCHLEDGER_FROM") or f"benchledger@{_site.hostname or 'localhost'}"

INSTALLED_APPS = [
    "portal",
    "publishing",
    "website",
    "website.build",
    "website.history",
    "website.identity",
    "website.ledger",
    "website.outbound",
    "website.pdf",
    "registry",
    "registry.links",
    "registry.lookups",
    "registry.terms",
    "content",
    "content.images",
    "content.navigation",
    "audits",
    "audits.assessments",
    "audits.conflicts",
    "audits.findings",
    "audits.reports",
    "leaderboards",
    "leaderboards.imports",
    "leaderboards.programmes",
    "leaderboards.submissions",
    "leaderboards.tokens",
    "leaderboards.watching",
    "portal.accounts",
    "portal.benchmarks",
    "portal.catalogue",
    "portal.choosing",
    "portal.desk",
    "portal.finder",
    "portal.redaction",
    "portal.sso",
    "portal.trust",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "axes",
    "django_filters",
    "django_otp",
    "django_otp.plugins.otp_totp",
    "drf_spectacular",
    "rest_framework",
]

# Stored pages are served without Django, and take their headers from these.
SECURITY_MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
MIDDLEWARE = [
    *SECURITY_MIDDLEWARE,
    "website.framing.allow_embeds",
    "portal.availability.Availability",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "website.compression.GZipMiddleware",
    "django.middleware.http.ConditionalGetMiddleware",
    "website.language.language_from_path",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django_otp.middleware.OTPMiddleware",
    "portal.accounts.two_step.require_code",
    "portal.sso.sessions.require_confirmation",
    "portal.request_limits.RequestLimits",
    "publishing.admin.confirming.ConfirmationMiddleware",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "portal.urls"
LOGIN_URL = "admin:login"
LOGIN_REDIRECT_URL = "admin:index"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [TEMPLATE_DIR],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]
STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True
WHITENOISE_AUTOREFRESH = DEBUG

AUTH_PASSWORD_VALIDATORS = [
    {
        "NAME": "django.contrib.auth.password_validation.MinimumLengthValidator",
        "OPTIONS": {"min_length": 10},
    },
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.UserAttributeSimilarityValidator"},
]
# A long checklist, with guidance for every level in two languages, is one form.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 20_000
DATA_UPLOAD_MAX_MEMORY_SIZE = 10 * 1024 * 1024

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("zh-hans", "简体中文")]
LOCALE_PATHS = [PACKAGE_DIR / "locale"]
TIME_ZONE = "UTC"
USE_TZ = True

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.AllowAny"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_FILTER_BACKENDS": ["django_filters.rest_framework.DjangoFilterBackend"],
    "DEFAULT_PAGINATION_CLASS": "website.api.paging.EditionPagination",
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "COERCE_DECIMAL_TO_STRING": False,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Benchledger",
    "DESCRIPTION": "The published registry of medical-AI benchmarks, now or as it stood.",
    "VERSION": "1",
    "SERVE_INCLUDE_SCHEMA": False,
}

_log_formats = ("text", "json") if sys.stderr and sys.stderr.isatty() else ("json", "text")
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "text": {"format": "%(asctime)s %(levelname)s %(name)s %(message)s"},
        "json": {"()": "portal.operations.logs.JsonFormatter"},
    },
    "filters": {"private_paths": {"()": "portal.operations.logs.PrivatePathFilter"}},
    "handlers": {
        "stderr": {
            "class": "logging.StreamHandler",
            "filters": ["private_paths"],
            "formatter": env.choice("BENCHLEDGER_LOG_FORMAT", *_log_formats),
        }
    },
    "root": {
        "handlers": ["stderr"],
        "level": env.choice("BENCHLEDGER_LOG_LEVEL", "warning", "info", "error").upper(),
    },
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},
        **{name: {"level": "WARNING"} for name in ("axes", "fontTools", "weasyprint.progress")},
    },
}
