"""Citations, structured data, feeds, the sitemap, badges, twins and the site's identity."""

import gc
import io
import json
import re
import weakref
from xml.etree import ElementTree

import bibtexparser
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import resolve
from PIL import Image

from tests.editorial import benchmark, form_values, put, words
from website.pages import crawlers

NAME = "Fiction } & 100% </script><b>\x0b"
PAGE = "/benchmarks/fictionbench/"
ATOM, SITEMAP = "{http://www.w3.org/2005/Atom}", "{http://www.sitemaps.org/schemas/sitemap/0.9}"


@pytest.fixture
def record(ledger):
    return benchmark(name=NAME, first_released=2024, note="A <i>note</i>.")


def test_citations_pin_the_edition_in_three_formats(record, client):
    benchmark(name="Later")
    url, cited = f"http://testserver{PAGE}?at={record.seq}", "/cite/benchmark/fictionbench"
    assert f'href="{cited}.bib?at={record.seq}"' in client.get(url).text
    (entry,) = bibtexparser.loads(client.get(f"{cited}.bib?at={record.seq}").text).entries
    assert (entry["url"], entry["year"]) == (url, str(record.published_at.year))
    assert r"Fiction \textbraceright{} \& 100\%" in entry["title"]
    assert f"UR  - {url}\r\n" in client.get(f"{cited}.ris?at={record.seq}").text
    (item,) = json.loads(client.get(f"{cited}.json?at={record.seq}").text)
    assert (item["URL"], record.digest in item["note"]) == (url, True)


def test_structured_data_keeps_markup_as_text_and_leaves_out_the_unknown(record, client):
    blocks = re.findall(
        r'<script type="application/ld\+json">(.*?)</script>', client.get(PAGE).text
    )
    dataset, faq = map(json.loads, blocks)
    assert (dataset["@type"], dataset["name"], dataset["datePublished"]) == (
        "Dataset",
        NAME,
        "2024",
    )
    assert "license" not in dataset
    assert (faq["@type"], len(faq["mainEntity"])) == ("FAQPage", 5)


def test_a_page_names_its_address_its_translation_and_its_twin(record, client, settings):
    settings.SITE_URL = "http://localhost"
    response = client.get(PAGE)
    assert f'<link rel="canonical" href="http://localhost{PAGE}">' in response.text
    assert f'hreflang="zh-Hans" href="http://localhost/zh-hans{PAGE}"' in response.text
    assert 'property="og:title"' in response.text
    twin = client.get(re.match(r"<(.*?)>", response["Link"])[1]).json()
    assert (twin["data"]["title"]["text"], twin["revision"]["digest"]) == (NAME, record.digest)


def test_a_benchmarks_feed_has_what_concerns_it_alone(record, client):
    benchmark("other")
    put("leaderboard", slug="board", name="Board", benchmark=record.id, columns=[{"key": "a"}])

    def items(url):
        entries = ElementTree.fromstring(client.get(url).content).iter(f"{ATOM}entry")
        return [(e.findtext(f"{ATOM}title"), e.findtext(f"{ATOM}summary")) for e in entries]

    own = items(f"{PAGE}feed.atom")
    assert [title for title, _summary in own] == ["Board", NAME[:-1]]
    assert own[1][1].startswith("A &lt;i&gt;note")
    assert len(items("/feed.atom")) == 3


def test_the_sitemap_lists_both_languages_and_splits_when_large(record, client, monkeypatch):
    def addresses(url):
        return [
            loc.text
            for loc in ElementTree.fromstring(client.get(url).content).iter(f"{SITEMAP}loc")
        ]

    whole = addresses("/sitemap.xml")
    assert {f"http://testserver{PAGE}", f"http://testserver/zh-hans{PAGE}"} <= set(whole)
    monkeypatch.setattr(crawlers, "MAX_ADDRESSES", 7)
    assert [address for part in addresses("/sitemap.xml") for address in addresses(part)] == whole
    assert "Sitemap: http://testserver/sitemap.xml" in client.get("/robots.txt").text


def test_the_badge_claims_no_more_than_the_page(record, client):
    svg = ElementTree.fromstring(client.get(f"{PAGE}badge.svg").content)
    assert svg.get("aria-label") == "Benchledger: No audit recorded · Never checked for conflicts"


def test_the_api_allows_other_origins_and_documents_itself(record, client):
    assert client.get("/api/v1/benchmarks/")["Access-Control-Allow-Origin"] == "*"
    assert "GET /api/v1/benchmarks/{slug}/" in words(client.get("/api-docs/"))


def test_a_mistyped_address_offers_the_right_one(record, client):
    response = client.get("/benchmarks/fictoinbench/")
    assert response.status_code == 404
    assert f'href="{PAGE}"' in response.text


def test_an_owner_sets_the_sites_identity(owner, client):
    Image.new("RGB", (900, 900), "teal").save(picture := io.BytesIO(), "JPEG")
    client.force_login(owner)
    url = "/admin/identity/site/add/"
    typed = {"name": "Fiction Registry", "contact": "desk@example.org", "data_licence": "CC0"}
    logo = SimpleUploadedFile("logo.jpg", picture.getvalue())
    client.post(url, {**form_values(client.get(url)), **typed, "new_logo": logo, "_publish": 1})
    home = client.get("/")
    assert all(value in words(home) for value in typed.values())
    served = client.get(re.search(r'<img src="([^"]+)"', home.text)[1])
    assert Image.open(io.BytesIO(served.content)).size == (56, 56)


def test_a_list_is_freed_without_waiting_for_the_collector(record, rf):
    gc.disable()
    try:
        response = resolve("/api/v1/benchmarks/").func(rf.get("/api/v1/benchmarks/"))
        assert b"fictionbench" in response.content
        held = weakref.ref(response)
        del response
        assert held() is None
    finally:
        gc.enable()
