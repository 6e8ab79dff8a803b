"""arXiv's query API, which answers with an Atom feed."""

import re
from collections.abc import Sequence
from urllib.parse import urlencode

from django.conf import settings
from lxml import etree

from publishing.errors import Refusal
from registry.bibtex import citation, plain_text, surname
from registry.files.text import clean
from registry.lookups.identifiers import arxiv_ids_in, only_repository_in
from registry.lookups.readings import Reading, name_in, year_in
from registry.lookups.services.asking import NotFound, ask
from website.search.words import squashed

# Its terms of use allow one request every three seconds.
GAP_FACTOR = 3
MAX_CANDIDATES = 10
_SPACES = {"a": "http://www.w3.org/2005/Atom", "x": "http://arxiv.org/schemas/atom"}


def read(arxiv_id: str) -> list[Reading]:
    if not (found := _papers([arxiv_id])):
        raise NotFound(f"arXiv has no paper {arxiv_id}.")
    return found[:1]


def paper_of(name: str, ids: Sequence[str]) -> list[Reading]:
    """A README also links the papers of others, so the title must begin with this name."""
    if not (ids and squashed(name)):
        return []
    papers = _papers(ids[:MAX_CANDIDATES])
    own = [paper for paper in papers if squashed(paper.facts["name"]) == squashed(name)]
    return own if len(own) == 1 else []


def _papers(ids: Sequence[str]) -> list[Reading]:
    query = urlencode({"id_list": ",".join(ids), "max_results": len(ids)})
    url, missing = f"{settings.ARXIV_API_URL}/query?{query}", f"arXiv has no paper {ids[0]}."
    gap = GAP_FACTOR * settings.FETCH_GAP_SECONDS
    body = ask("arXiv", url, missing, absent=(400, 404), gap=gap).body
    try:
        feed = etree.fromstring(body, etree.XMLParser(resolve_entities=False))
    except etree.XMLSyntaxError:
        feed = None
    if feed is None or feed.tag != f"{{{_SPACES['a']}}}feed":
        raise Refusal("arXiv sent something other than the record that was asked for.")
    # An error is an entry too, whose id is not a paper's.
    entries = ((arxiv_ids_in(_text(e, "a:id")), e) for e in feed.findall("a:entry", _SPACES))
    return [_paper(own[0], entry) for own, entry in entries if own and _text(entry, "a:title")]


def _paper(arxiv_id: str, entry: etree._Element) -> Reading:
    title, abstract = _without_tex(_text(entry, "a:title")), _text(entry, "a:summary")
    year = year_in(_text(entry, "a:published"))
    facts = {
        "name": name_in(title),
        "paper_title": title,
        "citation_short": citation([_surname(n) for n in _texts(entry, "a:author/a:name")], year),
        "first_released": year,
        "arxiv_id": arxiv_id,
        "doi": _text(entry, "x:doi").partition(" ")[0],
        "repository": only_repository_in(f"{abstract} {_text(entry, 'x:comment')}"),
        "organisations": _texts(entry, "a:author/x:affiliation"),
    }
    url = f"https://arxiv.org/abs/{arxiv_id}"
    return Reading(url, "The arXiv record", facts, _without_tex(abstract))


def _texts(entry: etree._Element, path: str) -> list[str]:
    return [" ".join(clean(each.text or "").split()) for each in entry.findall(path, _SPACES)]


def _text(entry: etree._Element, path: str) -> str:
    return next(iter(_texts(entry, path)), "")


def _without_tex(text: str) -> str:
    try:
        return plain_text(text) if re.search(r"\\[a-zA-Z%&]|\$\S+\$", text) else text
    except ValueError:
        return text


def _surname(name: str) -> str:
    """arXiv does not mark which authors are groups."""
    is_group = re.search(r"\b(Team|Collaboration|Consortium|Group)\b", name)
    try:
        return name if is_group else surname(name)
    except ValueError:
        return name
