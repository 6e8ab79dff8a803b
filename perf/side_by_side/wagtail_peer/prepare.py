"""Creates the site, and prints the mean milliseconds of a request with no server in between."""

import json
import time
from statistics import mean

from django.conf import settings
from django.core.management import call_command
from django.test import RequestFactory

from side_by_side.wagtail_peer.wsgi import application

REQUESTS = 1000


def create_page() -> str:
    from wagtail.models import Locale, Page, Site

    from side_by_side.wagtail_peer.models import BenchmarkPage

    content = json.loads((settings.FOLDER / "page.json").read_text())
    call_command("migrate", run_syncdb=True, verbosity=0)
    if not Site.objects.exists():
        Locale.objects.create(language_code="en")
        home = Page.add_root(title="Root").add_child(instance=Page(title="Home"))
        Site.objects.create(hostname="127.0.0.1", root_page=home, is_default_site=True)
        index = home.add_child(instance=Page(title="Benchmarks"))
        index.add_child(instance=BenchmarkPage(title=content["data"]["slug"], content=content))
    BenchmarkPage.objects.update(content=content)
    return content["data"]["frame"]["path"]


def milliseconds(path: str) -> float:
    environ = RequestFactory().get(path, headers={"host": "127.0.0.1"}).environ
    started = time.process_time()
    response = application(environ, lambda status, headers: None)
    response.close()
    assert response.status_code == 200
    return 1000 * (time.process_time() - started)


if __name__ == "__main__":
    page = create_page()
    milliseconds(page)
    print(mean(milliseconds(page) for _request in range(REQUESTS)))
