"""Pages rendered live: the same data and templates as the stored ones."""

from dataclasses import replace
from typing import Any
from urllib.parse import urlencode

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, HttpResponsePermanentRedirect
from django.http.response import HttpResponseBase
from django.urls import URLPattern, path
from django.utils.encoding import iri_to_uri
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

from publishing.edition import Edition
from publishing.errors import Refusal
from website.compression import accepts_gzip
from website.downloads.keeping import slow_download
from website.errors import error_page
from website.identity.kinds import hides_chinese
from website.moments import Moment, address_of, moment_of, pin_of, without_moment
from website.rendering import Redirect, compose_request, page_request_for, serialise, shows_notice
from website.routing import Page, PageData, PageRequest, all_pages, twin_header, twin_of


def page_urls() -> list[URLPattern]:
    # Fixed routes come first, so that a slug can never shadow one.
    pages = sorted(all_pages().values(), key=lambda page: page.route.count("<"))
    twins = [_twin(page) for page in pages if page.template]
    return [path(page.route, view_of(page), name=page.name) for page in pages + twins]


def _twin(page: Page) -> Page:
    def respond(request: PageRequest) -> HttpResponse:
        data = compose_request(
            page, replace(request, path=request.path.removesuffix(twin_of("")))
        ).data
        pin, address = pin_of(request.edition), address_of(request, data["frame"]["path"])
        content = {key: value for key, value in data.items() if key not in ("frame", "http_status")}
        return HttpResponse(
            serialise(
                {
                    "page": data["frame"]["path"],
                    "ledger_entry": pin.seq,
                    "as_of": pin.day,
                    "permanent_link": pin.url(request.origin, address) or None,
                    "revision": data["frame"]["revision"],
                    **{key: content.get(key) for key in page.stable_keys},
                    "data": content,
                }
            ),
            "application/json",
            status=data.get("http_status", 200),
            headers={"Access-Control-Allow-Origin": "*"},
        )

    return Page(
        f"{page.name}-twin",
        twin_of(page.route),
        respond,
        kind=page.kind,
        shows_withdrawn=True,
        built_in=page.built_in,
    )


def view_of(page: Page) -> Any:
    @csrf_exempt
    @require_safe
    def view(request: HttpRequest, **arguments: Any) -> HttpResponseBase:
        try:
            if "%00" in request.META.get("QUERY_STRING", ""):
                raise Refusal(_("The address holds a null character."))
            response = _respond(page, request, arguments, moment_of(request.GET))
        except Refusal as refusal:
            response = error_page(request, 400, str(refusal))
        except Redirect as redirect:
            query = f"?{request.GET.urlencode()}" if request.GET else ""
            response = HttpResponsePermanentRedirect(redirect.url + query)
        # Even a redirect is asked for again, as a record may take its old slug back.
        response.headers.setdefault("Cache-Control", "no-cache")
        return response

    return view


def _respond(
    page: Page, request: HttpRequest, arguments: dict[str, Any], moment: Moment
) -> HttpResponseBase:
    page_request = page_request_for(
        page, moment.edition, request.path, arguments, without_moment(request.GET)
    )
    if not (page.template or shows_notice(page, page_request)):
        takes_gzip = accepts_gzip(request.headers.get("Accept-Encoding", ""))
        asked = replace(page_request, origin=origin_of(request), takes_gzip=takes_gzip)
        return slow_download(page, asked) if page.slow else page.function(asked)
    composed = compose_request(page, page_request)
    past = moment.parameters and _past(page, page_request, moment)
    status = composed.data.get("http_status", 200) if page.template else 410
    twin = twin_of(request.path) + (f"?{request.GET.urlencode()}" if request.GET else "")
    html = moment.keep_links(composed.html(past=past, twin=twin if page.template else ""))
    headers = {"Link": twin_header(iri_to_uri(twin))} if page.template else {}
    return HttpResponse(html, status=status, headers=headers)


def _past(page: Page, request: PageRequest, moment: Moment) -> PageData:
    """For `website/_past.html`."""
    given = moment.parameters
    since = {"since": given.get("as_of") or given["at"], "since_day": given.get("on")}
    return {
        "seq": moment.edition.seq,
        "day": moment.edition.today.isoformat(),
        "hides_chinese": hides_chinese(),
        "present": _address_today(page, request),
        "since": urlencode({name: value for name, value in since.items() if value}),
    }


def _address_today(page: Page, request: PageRequest) -> str:
    """Without the parameters that today's page would refuse, such as a column withdrawn since."""
    query = request.query.copy()
    # Today's list may be shorter.
    query.pop("page", None)
    if query and page.template:
        now = Edition.current()
        found = request.found and now.get(*request.found.ref)
        try:
            compose_request(page, replace(request, edition=now, found=found, query=query))
        except Refusal as refusal:
            named = {problem.place for problem in refusal.problems} & query.keys()
            for name in named or list(query):
                del query[name]
        except (Redirect, Http404):
            pass
    return address_of(replace(request, query=query))


def origin_of(request: HttpRequest) -> str:
    return settings.SITE_URL or f"{request.scheme}://{request.get_host()}"
