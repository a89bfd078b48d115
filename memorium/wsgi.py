"""The WSGI entry point: the whole game, with live play over HTTP."""

import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "memorium.settings")
pages = get_wsgi_application()

# These import models, which need Django to be set up first.
from memorium.http import bodies, static_files
from memorium.process.startup import prepare

prepare()
application = bodies.around_wsgi(static_files.around_wsgi(pages))
