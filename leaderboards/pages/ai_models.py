from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from leaderboards.pages.families import results_by_task
from leaderboards.pages.protocol import stated_protocol
from leaderboards.pages.result import placing
from leaderboards.pages.standings import labels
from leaderboards.selectors import ModelResult, is_listed, results_of
from publishing.edition import Edition
from publishing.models import Facet, Published
from publishing.record import Record
from publishing.text import fold
from registry.merges import merged_models, surviving_model
from website.paging import paginate
from website.rendering import Redirect
from website.routing import PageData, PageRequest, page
from website.search.index import Searchable
from website.wording import generated, link, links, title_of, untranslated, url_of

MODELS_PER_PAGE = 100


def without_merged(rows: QuerySet[Published]) -> QuerySet[Published]:
    return rows.exclude(pk__in=Facet.objects.filter(name="merged").values("source"))


@page("models", "models/", "leaderboards/ai_models/index.html")
def index_page(request: PageRequest) -> PageData:
    edition, words = request.edition, request.query.get("q", "")
    rows = without_merged(edition.published("model")).filter(is_sample=False)
    found: Any = rows.values_list("record", flat=True)
    if words.strip():
        found = Searchable.of(edition, "model").matches(words, among=set(map(str, found)))
    ids, pages = paginate(request, found, MODELS_PER_PAGE)
    return {
        "title": _("Models"),
        "q": words,
        "models": [
            {"link": link(model), **_identity(edition, model)}
            for model in edition.many("model", map(str, ids)).values()
        ],
        "pages": pages,
    }


@page("model", "models/<slug:slug>/", "leaderboards/ai_models/detail.html", kind="model")
def model_page(request: PageRequest) -> PageData:
    edition, model = request.edition, request.record
    if model["merged_into"]:
        raise Redirect(url_of(surviving_model(edition, model)))
    names = [*model["aliases"], *(older.title for older in merged_models(edition, model))]
    results = [
        _result(edition, ModelResult(result, model)) for result in results_of(edition, model)
    ]
    shown = sorted(filter(None, results), key=lambda result: fold(result["board"]["text"]))
    relatives = [m for m in edition.related(model) if m["is_product"] == model["is_product"]]
    base = edition.get("model", model["based_on"])
    products = [
        product
        for each in (model, *merged_models(edition, model))
        for product in edition.referring("model", each.id, through="based_on")
        if not product["merged_into"] and product.is_sample == model.is_sample
    ]
    weights = {True: generated(_("Yes")), False: generated(_("No")), None: None}
    return {
        "title": title_of(model),
        "slug": model.slug,
        **_identity(edition, model),
        "other_names": [untranslated(name) for name in dict.fromkeys(names) if name != model.title],
        "homepage": model["homepage"],
        "source_url": model["source_url"],
        "family": untranslated(model["family"]),
        "relatives": links(relatives),
        "open_weights": weights[model["open_weights"]],
        "based_on": base and link(surviving_model(edition, base)),
        "products": links(products),
        "tasks": results_by_task(edition, [model, *relatives]),
        "results": [result for result in shown if "set_aside" not in result],
        "withdrawn": [result for result in shown if "set_aside" in result],
    }


def _identity(edition: Edition, model: Record) -> PageData:
    maker = edition.get("organisation", model["maker"])
    return {
        "version": untranslated(model["version"]),
        "is_product": model["is_product"],
        "labels": labels(model),
        "maker": maker and link(maker),
        "released_on": untranslated(model["released_on"]),
    }


def _result(edition: Edition, entry: ModelResult) -> PageData | None:
    board = edition.require("leaderboard", entry.result["board"])
    if not is_listed(edition, board):
        return None
    return {
        "board": link(board),
        "labels": labels(board),
        "is_sample": board.is_sample,
        "benchmark": link(edition.outline("benchmark", board["benchmark"])),
        "protocol": stated_protocol(board),
        **placing(edition, board, entry),
    }
