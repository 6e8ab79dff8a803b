"""The site as a web process serves it, stored pages first."""

from unittest.mock import patch

from django.core.wsgi import get_wsgi_application
from django.test import Client, RequestFactory
from django.utils import timezone

from publishing.edition import Edition
from publishing.models import Head
from website.build import serving


class Site:
    """The WSGI application, and whether Django had to answer."""

    def __init__(self):
        self.django = get_wsgi_application()
        self.stored = serving.StoredPages(self._live)

    def _live(self, environ, start_response):
        self.was_live = True
        return self.django(environ, start_response)

    def get(self, path="/benchmarks/fictionbench/", **headers):
        def start_response(status, headers):
            self.status, self.headers = int(status[:3]), dict(headers)

        self.was_live = False
        environ = RequestFactory().get(path, headers={"host": "localhost", **headers}).environ
        return b"".join(self.stored(environ, start_response))

    def stored_page(self, path):
        """None where Django would have to answer."""
        environ = RequestFactory().get(path, headers={"host": "localhost"}).environ
        # Django would close a connection that is inside a test's transaction.
        with patch.object(serving, "close_old_connections"):
            page = self.stored._find(path, environ)
        return page and page.plain.body.decode()


def live_pages(paths):
    """From an edition that does not share the build's cache."""
    edition = Edition.aside(Head.objects.get().seq, timezone.now().date())
    with patch.multiple(Edition, current=lambda: edition, for_visitor=edition.untraced):
        return {path: Client().get(path).text for path in paths}
