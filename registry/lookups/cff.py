"""CITATION.cff, as version 1.2.0 of the Citation File Format defines it."""

from typing import Any

from publishing.errors import Refusal
from registry.bibtex import citation
from registry.files.documents import read_yaml
from registry.lookups.identifiers import arxiv_ids_in, recognise
from registry.lookups.readings import (
    Reading,
    listed_at,
    name_in,
    text_at,
    texts_at,
    year_in,
)


def read_cff(text: str, url: str, label: str) -> Reading:
    documents = [value for _line, value in read_yaml(text)]
    file = documents[0] if len(documents) == 1 else None
    if not (text_at(file, "cff-version") and (title := text_at(file, "title"))):
        raise Refusal("That is not a CITATION.cff: it needs a cff-version and a title.")
    paper = next(iter(listed_at(file, "preferred-citation")), None)
    # The file's own authors, DOI and date are the software's, and serve only where it has no paper.
    cited = paper if text_at(paper, "title") else file
    dates = (text_at(cited, key) for key in ("year", "date-published", "date-released"))
    year = next(filter(None, map(year_in, dates)), None)
    places = [*texts_at(cited, "doi"), *texts_at(cited, "identifiers", "value")]
    dois = (found.value for p in places if (found := recognise(p)) and found.service == "doi")
    arxiv_ids = arxiv_ids_in(" ".join([*places, text_at(cited, "url"), text_at(cited, "journal")]))
    version, released_on = text_at(file, "version"), text_at(file, "date-released")
    licence = "licence" if text_at(file, "type") == "dataset" else "code_licence"
    facts = {
        "name": name_in(title) or title,
        "paper_title": text_at(paper, "title"),
        "citation_short": citation([_surname(a) for a in listed_at(cited, "authors")], year),
        # The file's own date is that of its latest version.
        "first_released": year if cited is paper else None,
        "doi": next(dois, ""),
        "arxiv_id": arxiv_ids[0] if len(arxiv_ids) == 1 else "",
        licence: " OR ".join(texts_at(file, "license")),
        "repository": text_at(file, "repository-code"),
        "homepage": text_at(file, "url"),
        "organisations": texts_at([cited, file], "authors", "affiliation"),
        "releases": version and {"key": version, "released_on": released_on},
    }
    return Reading(url, label, facts, text_at([file, paper], "abstract"))


def _surname(author: Any) -> str:
    """An author is a person, or an entity with only a name."""
    parts = [*texts_at(author, "name-particle"), *texts_at(author, "family-names")]
    return " ".join(parts) or text_at(author, "name")
