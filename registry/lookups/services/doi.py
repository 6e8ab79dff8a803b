"""Content negotiation, which Crossref, DataCite and mEDRA all answer with CSL JSON."""

import re
from html import unescape
from typing import Any
from urllib.parse import quote

from django.conf import settings

from registry.bibtex import citation
from registry.lookups.identifiers import only_repository_in
from registry.lookups.readings import (
    Reading,
    json_object,
    listed_at,
    name_in,
    text_at,
    texts_at,
    year_in,
)
from registry.lookups.services.asking import ask

CSL_JSON = "application/vnd.citationstyles.csl+json"
_NOT_PAPERS = ("dataset", "software")


def read(doi: str) -> list[Reading]:
    service, path = "The DOI’s registration agency", quote(doi)
    missing = f"No record has the DOI {doi}."
    reply = ask(service, f"{settings.DOI_URL}/{path}", missing, headers={"Accept": CSL_JSON})
    work = json_object(reply.body, service)
    titles = [_plain(text_at(work, key)) for key in ("title", "subtitle")]
    title, abstract = ": ".join(filter(None, titles)), _plain(text_at(work, "abstract"))
    year = year_in(text_at(work, "issued", "date-parts"))
    is_paper = text_at(work, "type") not in _NOT_PAPERS
    facts = {
        "name": name_in(title) or ("" if is_paper else title),
        "paper_title": title if is_paper else "",
        "citation_short": citation([_surname(a) for a in listed_at(work, "author")], year),
        "first_released": year,
        "doi": doi,
        "repository": only_repository_in(abstract),
        "organisations": list(map(_plain, texts_at(work, "author", "affiliation", "name"))),
        "funders": list(map(_plain, texts_at(work, "funder", "name"))),
    }
    return [Reading(f"https://doi.org/{path}", "The DOI’s record", facts, abstract)]


def _surname(author: Any) -> str:
    family = [*texts_at(author, "non-dropping-particle"), *texts_at(author, "family")]
    return " ".join(family) or text_at(author, "literal") or text_at(author, "name")


def _plain(text: str) -> str:
    """Publishers deposit JATS or HTML, headings included."""
    text = re.sub(r"<(jats:)?title>[^<]*</(jats:)?title>|</(jats:)?p>", " ", text)
    return " ".join(unescape(re.sub(r"</?[a-z][\w:-]*(\s[^<>]*)?/?>", "", text)).split())
