"""From an intended use and vendors' claims to a committee paper. Nothing is stored."""

from dataclasses import replace
from urllib.parse import urlencode

from django.http import HttpResponse, QueryDict
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext as _

from leaderboards.pages.quotes.naming import models_meant, surviving_models
from portal.choosing import matching
from portal.choosing.brief_content import content_of
from portal.choosing.brief_form import form_of
from portal.choosing.choices import Choices
from portal.choosing.picking import left_out, named
from portal.choosing.renewal import changes_since, newcomers
from portal.finder.export import benchmarks_as_csv
from publishing.errors import Refusal
from publishing.record import Record
from website.identity.kinds import site_of
from website.moments import pin_of, present_after
from website.routing import PageData, PageRequest, download, page


@page("brief", "brief/", "portal/choosing/brief.html")
def brief_page(request: PageRequest) -> PageData:
    # The form's second button, for a changed use, drops the ticks that the last one left.
    if "afresh" in request.query:
        query = request.query.copy()
        query.setlist("b", [])
        request = replace(request, query=query)
    choices = Choices(request)
    data = {"title": _("Selection brief"), "form": form_of(choices), "asked": bool(choices.needs)}
    if choices.claims.errors:
        return data | {"http_status": 400}
    if not (choices.shortlist or choices.claims.valid):
        others = matching.beyond(request.edition, choices.needs, [])
        return data | {"left_out": left_out(request), "beyond": others}
    return data | {"brief": _brief(choices), "since": _since(choices)}


def _since(then: Choices) -> PageData | None:
    if not (now := present_after(then.edition)):
        return None
    # Today's brief is of the same benchmarks and models, whatever they are called by now.
    same, meant = replace(then.request, query=QueryDict(_spelt_out(then))), _models(then)

    def html_of(request: PageRequest) -> str:
        edition = request.edition
        models = {
            name: surviving_models(edition, [*found, *models_meant(edition, name)])
            for name, found in meant.items()
        }
        claims = [claim.carried_to(edition) for claim in then.claims.valid]
        content = content_of(Choices(request), models, claims)
        return render_to_string("portal/choosing/_brief.html", {"brief": content})

    return {"shown": changes_since(same, now, html_of), "newcomers": newcomers(then.request, now)}


@download("brief-csv", "brief/brief.csv", slow=True)
def brief_csv(request: PageRequest) -> HttpResponse:
    choices = _whole(request)
    data, shortlist = _brief(choices), choices.shortlist
    more = {
        "matches": [item["matches"] for item in data["shortlist"]],
        "conflict_statement": [item["conflicts"]["answer"] for item in data["shortlist"]],
        "as_of": [data["day"]] * len(shortlist),
        "permanent_link": [data["permanent_url"]] * len(shortlist),
    }
    headers = {"Content-Disposition": 'attachment; filename="selection-brief.csv"'}
    content = benchmarks_as_csv(request.edition, shortlist, more)
    return HttpResponse(content, "text/csv; charset=utf-8", headers=headers)


@download("brief-docx", "brief/brief.docx", slow=True)
def brief_docx(request: PageRequest) -> HttpResponse:
    # Imported late, as few requests need python-docx.
    from website.word import word_file

    data = _on_paper(request)
    return word_file(
        render_to_string("portal/choosing/brief_word.html", {"brief": data}),
        file_name="selection-brief.docx",
        title=_("Selection brief"),
        author=data["site_name"],
        day=request.edition.today,
        origin=request.origin,
    )


def brief_pdf(request: PageRequest) -> PageData:
    return {"brief": _on_paper(request), "file_name": "selection-brief.pdf"}


def _on_paper(request: PageRequest) -> PageData:
    data: PageData = pin_of(request.edition).with_urls(request.origin, _brief(_whole(request)))
    return data


def _whole(request: PageRequest) -> Choices:
    """A file has no form to show a mistake in, and must not go out with a claim missing."""
    choices = Choices(request)
    if choices.claims.errors:
        raise Refusal(" ".join(choices.claims.errors))
    if not (choices.shortlist or choices.claims.valid):
        raise Refusal(_("A brief needs an intended use, or some benchmarks."))
    return choices


def _brief(choices: Choices) -> PageData:
    pin, query = pin_of(choices.edition), _spelt_out(choices)
    address = f"{reverse('brief')}?{query}"
    return {
        **content_of(choices, _models(choices), choices.claims.valid),
        "site_name": site_of(choices.edition)["name"],
        "seq": pin.seq,
        "day": pin.day,
        "query": f"{query}&{pin.query}",
        "choices": query,
        "chosen": urlencode({"b": [record.slug for record in choices.shortlist]}, doseq=True),
        "permanent": pin.path(address),
        "permanent_url": pin.url(choices.request.origin, address),
    }


def _spelt_out(choices: Choices) -> str:
    """The query with the shortlist in it. Withdrawn benchmarks stay, for their notice."""
    return choices.query(named(choices.request) or choices.shortlist)


def _models(choices: Choices) -> dict[str, list[Record]]:
    names = [*choices.model_names, *(claim.model_name for claim in choices.claims.valid)]
    return {name: models_meant(choices.edition, name) for name in names}
