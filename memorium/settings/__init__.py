"""Django's settings. docs/settings.md lists those that come from the environment."""

from __future__ import annotations

import hashlib
import os
import socket
from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit

import django_stubs_ext
from csp.constants import NONE, SELF
from django.conf import global_settings

from memorium.settings import environment as env
from memorium.settings import storage
from memorium.settings.static_version import fingerprint

django_stubs_ext.monkeypatch()

DATA_DIR = storage.data_folder()

# These read the environment, so they follow the `.env` files that the line above has loaded.
from memorium.settings.capacity import *
from memorium.settings.services import *

DEBUG = env.flag("MEMORIUM_DEBUG")
SECRET_KEY = env.text("SECRET_KEY") or storage.generated_key(DATA_DIR)

# A wheel carries templates and static files inside the package; a checkout has them beside it.
_PACKAGE = Path(__file__).resolve().parent.parent
_CONTENT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

INSTALLED_APPS = [
    "memorium",
    "shadows",
    "game",
    "cases",
    "memory",
    "scores",
    "accounts",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "axes",
    "django_htmx",
]
MIDDLEWARE = [
    "memorium.http.health.ProbeMiddleware",
    "memorium.http.proxies.ForwardedMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "accounts.caching.NoStoreMiddleware",
    "accounts.cookies.SiteSessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "memorium.http.failed_queries.FailedQueryMiddleware",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "memorium.urls"
ASGI_APPLICATION = "memorium.asgi.application"
WSGI_APPLICATION = "memorium.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_CONTENT / "templates"],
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
TIME_ZONE = "UTC"
USE_I18N = False

# Storage

DATABASES = {"default": storage.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
REDIS_URL = env.url("REDIS_URL", "redis://host:6379/0", ("redis", "rediss", "unix"))
if REDIS_URL:
    storage.require("REDIS_URL", "redis")

STATICFILES_DIRS = [_CONTENT / "static"]
STATIC_VERSION = fingerprint(_CONTENT / "static")
STATIC_URL = "/static/" if DEBUG else f"/static/{STATIC_VERSION}/"
STATIC_ROOT = DATA_DIR / "static" / STATIC_VERSION
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "memorium.http.static_files.GzippedStorage"},
}

# The site's address

PUBLIC_URL = env.url("PUBLIC_URL", "https://play.example.org")
_PUBLIC = urlsplit(PUBLIC_URL)
if _PUBLIC.path or _PUBLIC.query:
    env.refuse("PUBLIC_URL", "has a path", "Serve Memorium at the root of a host name")
ALLOWED_HOSTS = env.hosts("ALLOWED_HOSTS") or ["localhost", "127.0.0.1", "[::1]"]
if _PUBLIC.hostname:
    ALLOWED_HOSTS.append(f"[{_PUBLIC.hostname}]" if ":" in _PUBLIC.hostname else _PUBLIC.hostname)
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL.lower()] if PUBLIC_URL else []
CSRF_FAILURE_VIEW = "memorium.http.refusals.csrf_failure"
TRUSTED_PROXIES = env.networks("TRUSTED_PROXIES")
# ForwardedMiddleware removes this header unless a trusted proxy sent it.
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")

_HTTPS = _PUBLIC.scheme == "https"
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _HTTPS
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if _HTTPS else 0
SILENCED_SYSTEM_CHECKS = [
    # HSTS on subdomains, and the browsers' preload list, reach sites that are not ours. Both are
    # hard to undo, and are the domain owner's decision.
    "security.W005",
    "security.W021",
]

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        # Phaser loads its built-in textures from data URLs.
        "img-src": [SELF, "data:", "blob:"],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

# Players

AUTH_USER_MODEL = "accounts.Player"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "accounts.backends.KeyOrPasswordBackend",
    # Stored sessions name it.
    "django.contrib.auth.backends.ModelBackend",
]
PASSWORD_HASHERS = [
    "memorium.process.passwords.OneAtATimeHasher",
    *global_settings.PASSWORD_HASHERS[1:],
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "accounts.passwords.NotTheCallsignValidator"},
]
CALLSIGN_FILTER = env.flag("CALLSIGN_FILTER", True)
BLOCKED_WORDS = tuple(env.words("BLOCKED_WORDS"))
LOGIN_URL = "sign-in"
LOGIN_REDIRECT_URL = "briefing"
# Cookies ignore ports, so two sites on one host need different names. See accounts/cookies.py.
_SITE = hashlib.sha256(ascii((SECRET_KEY, DATABASES["default"]["NAME"])).encode()).hexdigest()[:8]
SESSION_COOKIE_NAME = f"memorium_session_{_SITE}"
CSRF_COOKIE_NAME = f"csrftoken_{_SITE}"
# Django's default would add a third cookie, whose name cannot be set.
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"
# The most that browsers allow.
SESSION_COOKIE_AGE = 400 * 24 * 3600

# Limits

ABANDON_AFTER_HOURS = env.integer("ABANDON_AFTER_HOURS", 24)
SIGN_UPS_PER_HOUR = env.integer("SIGN_UPS_PER_HOUR", 200)
SIGN_INS_PER_CALLSIGN_PER_HOUR = 60
FAILED_SIGN_INS_PER_HOUR = env.integer("FAILED_SIGN_INS_PER_HOUR", 300)
DATA_UPLOAD_MAX_MEMORY_SIZE = 256 * 1024
DATA_UPLOAD_MAX_NUMBER_FILES = 0

AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=15)
# Both together, so that one pupil's typing locks out neither the class nor the callsign's owner.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_USERNAME_FORM_FIELD = "username"
AXES_USERNAME_CALLABLE = "accounts.throttling.attempted_callsign"
AXES_CLIENT_IP_CALLABLE = "accounts.throttling.address_of"
AXES_LOCKOUT_CALLABLE = "accounts.throttling.locked_out"
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True

# Operations

METRICS_TOKEN = env.token("METRICS_TOKEN")
if METRICS_TOKEN:
    # prometheus_client looks for this as it is imported, and then pools its processes' figures.
    _METRICS = DATA_DIR / "metrics" / socket.gethostname()
    os.environ.setdefault("PROMETHEUS_MULTIPROC_DIR", str(_METRICS))
    Path(os.environ["PROMETHEUS_MULTIPROC_DIR"]).mkdir(parents=True, exist_ok=True)

LOG_LEVEL = env.choice("LOG_LEVEL", "info", ("debug", "info", "warning", "error")).upper()
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"()": "memorium.process.logs.LineFormatter"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "line"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        # memorium.http.refusals logs these itself, in one line that says what to do.
        **{
            f"django.security.{refusal}": {"level": "CRITICAL"}
            for refusal in (
                "csrf",
                "DisallowedHost",
                "RequestDataTooBig",
                "TooManyFieldsSent",
                "TooManyFilesSent",
            )
        },
        **{
            package: {"level": LOG_LEVEL}
            for package in ("accounts", "cases", "game", "memorium", "memory", "scores", "shadows")
        },
    },
}
