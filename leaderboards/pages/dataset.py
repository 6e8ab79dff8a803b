"""Every standing result as one tidy table, and its description in Croissant 1.0."""

import hashlib
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from typing import Any

from django.http import HttpResponse, JsonResponse
from django.utils import translation

from leaderboards.pages import exports
from leaderboards.pages.dataset_columns import COLUMNS
from leaderboards.pages.view import view_of
from leaderboards.selectors import is_listed
from publishing.edition import Edition
from publishing.record import Record
from publishing.values import Data
from registry.files import write_csv
from website.downloads.keeping import slow_download
from website.identity.kinds import site_of
from website.moments import pin_of
from website.routing import PageRequest, all_pages, download

PATH, FILE = "/results.csv", "results.csv"
# Past this many, the file is made outside the web process.
LARGE_RESULTS = 500
_OPEN = {"Access-Control-Allow-Origin": "*"}
_TERMS = """citeAs column examples extract field fileObject fileProperty fileSet format includes
isLiveDataset jsonPath key md5 parentField path recordSet references regex repeated replace
samplingRate equivalentProperty separator source subField transform"""
_CONTEXT = {
    "@language": "en",
    "@vocab": "https://schema.org/",
    "sc": "https://schema.org/",
    "cr": "http://mlcommons.org/croissant/",
    "rai": "http://mlcommons.org/croissant/RAI/",
    "dct": "http://purl.org/dc/terms/",
    "conformsTo": "dct:conformsTo",
    **{term: f"cr:{term}" for term in _TERMS.split()},
    "data": {"@id": "cr:data", "@type": "@json"},
    "dataType": {"@id": "cr:dataType", "@type": "@vocab"},
    "examples": {"@id": "cr:examples", "@type": "@json"},
}


def _is_large(request: PageRequest) -> bool:
    return request.edition.published("evaluation").count() > LARGE_RESULTS


@download("results-csv", FILE, slow=True, key=PATH, is_large=_is_large)
def results_csv(request: PageRequest) -> HttpResponse:
    edition = request.edition
    boards = sorted(edition.all("leaderboard"), key=lambda board: board.slug)
    with translation.override("en"):
        rows = (row for b in boards if is_listed(edition, b) for row in _scores(edition, b))
        content = write_csv(list(COLUMNS), ([row[name] for name in COLUMNS] for row in rows))
    headers = {
        "Content-Disposition": f'attachment; filename="{FILE}"',
        "ETag": f'W/"{hashlib.sha256(content).hexdigest()}"',
    }
    return HttpResponse(content, "text/csv; charset=utf-8", headers=headers | _OPEN)


def _scores(edition: Edition, board: Record) -> Iterator[Data]:
    view = view_of(edition, board)
    benchmark = edition.require("benchmark", board["benchmark"])
    shared = {
        "benchmark": benchmark.slug,
        "benchmark_name": benchmark.title,
        "leaderboard": board.slug,
        **{name: board[name] for name in ("release", "split", "grader", "source_licence")},
        "is_model_compiled": board["provenance"] == "model_compiled",
        "is_sample": board.is_sample,
    }
    columns = {column["key"]: _column(edition, column) for column in board["columns"]}
    records = exports.records(edition, view, view.rows)
    for (entry, _standing), record in zip(view.rows, records, strict=True):
        row = record | shared
        row |= {
            "result": entry.result.slug,
            "partial_run": entry.result["partial_run"],
            "is_sample": board.is_sample or entry.result.is_sample,
            "conflicts": " ".join(mark["text"] for mark in record["conflicts"]),
        }
        for key, score in record["scores"].items():
            figures = {"score": score["value"], "ci_low": score["low"], "ci_high": score["high"]}
            yield row | columns[key] | score | figures


def _column(edition: Edition, column: Data) -> Data:
    measured = edition.get("benchmark", column["benchmark"])
    scale = {name: column[name] and Decimal(column[name]) for name in ("scale_min", "scale_max")}
    return {
        "task": column["key"],
        "task_benchmark": measured and measured.slug,
        "metric": column["metric"],
        "lower_is_better": column["lower_is_better"],
        **scale,
    }


@download("croissant", "croissant.json")
def croissant(request: PageRequest) -> HttpResponse:
    site, pin = site_of(request.edition), pin_of(request.edition)
    table = slow_download(all_pages()["results-csv"], replace(request, takes_gzip=True))
    digest = table["ETag"].split('"')[1]
    # Pinned, so that the hash stays true after later publications.
    address, publisher = pin.url(request.origin, PATH), site["operator"] or site["name"]
    description: dict[str, Any] = {
        "@context": _CONTEXT,
        "@type": "sc:Dataset",
        "conformsTo": "http://mlcommons.org/croissant/1.0",
        "name": f"{site['name']} results",
        "description": (
            "Every standing result on the registry's leaderboards of medical-AI benchmarks, a row "
            "for each score. Scores on different leaderboards cannot be compared. An empty cell "
            "means unknown. Leave out the rows marked is_sample, which are fictional. Text that "
            "begins with =, +, - or @ has gained an apostrophe, for spreadsheets."
        ),
        "url": f"{request.origin}/leaderboards/",
        "version": f"{pin.seq}.0.0",
        "datePublished": pin.day,
        "citeAs": f"{site['name']}. Results at ledger entry {pin.seq}, {pin.day}. {address}",
        "creator": {"@type": "sc:Organization", "name": publisher},
        "distribution": [
            {
                "@type": "cr:FileObject",
                "@id": FILE,
                "name": FILE,
                "contentUrl": address,
                "encodingFormat": "text/csv",
                "sha256": digest,
            }
        ],
        "recordSet": [
            {
                "@type": "cr:RecordSet",
                "@id": "results",
                "name": "results",
                "key": [{"@id": "results/result"}, {"@id": "results/task"}],
                "field": [_field(name, *about) for name, about in COLUMNS.items()],
            }
        ],
    }
    if licence := site["data_licence_url"] or site["data_licence"]:
        description["license"] = licence
    return JsonResponse(description, headers=_OPEN, json_dumps_params={"indent": 1})


def _field(name: str, data_type: str, meaning: str) -> Data:
    return {
        "@type": "cr:Field",
        "@id": f"results/{name}",
        "name": name,
        "description": meaning,
        "dataType": f"sc:{data_type}",
        "source": {"fileObject": {"@id": FILE}, "extract": {"column": name}},
    }
