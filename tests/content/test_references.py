"""Links and cards are references to records."""

import json

import pytest
from django.core.management import CommandError, call_command
from lxml import etree, html

from content.models import Article
from portal.desk.merging import plan_merge
from publishing import actions
from publishing.batch import Batch
from publishing.edition import Edition
from publishing.errors import Refusal
from publishing.kind import ref_of
from registry.models import Benchmark
from tests.editorial import admin_url, benchmark, edit, put, row_of, words
from tests.leaderboards import fiction

pytestmark = pytest.mark.usefixtures("ledger")

BODY = "See [](benchmark:alpha) and [its facts](/benchmarks/alpha/#key-facts).\n::benchmark alpha"


def article(body=BODY, slug="guide", **values):
    return put("article", slug=slug, **{"title": slug.title(), "body": body, **values})


def body_of(client, path="/articles/guide/"):
    return html.fromstring(client.get(path).text).find_class("document-body")[0]


def test_they_follow_a_rename_and_show_the_edition_being_read(client, owner):
    alpha = benchmark("alpha", summary="Old words.")
    then = article().seq
    edit(owner, row_of(alpha), slug="beta", name="Beta", summary="New words.")
    assert "New words." not in body_of(client).text_content()
    actions.publish(actor=owner, refs=[alpha.ref])
    article(title="Edited after the rename")

    now, past = body_of(client), body_of(client, f"/articles/guide/?at={then}")
    assert "See Beta and" in now.text_content()
    assert "New words." in now.text_content()
    assert now.xpath(".//a/@href")[:2] == ["/benchmarks/beta/", "/benchmarks/beta/#key-facts"]
    assert "Old words." in past.text_content()
    assert past.xpath(".//a/@href")[0] == f"/benchmarks/alpha/?at={then}"
    chinese = body_of(client, "/zh-hans/articles/guide/")
    assert chinese.xpath(".//a/@href")[0] == "/zh-hans/benchmarks/beta/"


def test_a_withdrawal_is_warned_of_and_leaves_a_notice(client, owner):
    alpha = benchmark("alpha", summary="Old words.")
    article()
    client.force_login(owner)
    assert "Article “Guide”" in words(client.get(admin_url(row_of(alpha), "withdraw")))
    change_set = actions.withdraw(actor=owner, ref=alpha.ref, reason="It leaked.")
    actions.publish_alone(actor=owner, change_set=change_set)
    article(title="It can still be corrected")
    shown = body_of(client).text_content()
    assert "Alpha (withdrawn): It leaked." in shown
    assert "Old words." not in shown


def test_they_move_to_the_entry_that_a_duplicate_is_merged_into(client, owner):
    alpha, kept = benchmark("alpha"), benchmark("kept", summary="The one that stays.")
    article()
    plan_merge(batch := Batch(actor=owner), alpha.ref, kept.ref)
    batch.commit(publish=True)
    assert "The one that stays." in body_of(client).text_content()
    assert 'href="/articles/guide/"' in client.get("/benchmarks/kept/").text


def test_naming_a_draft_does_not_publish_it(owner):
    draft = edit(owner, Benchmark(slug="alpha", name="Secret", summary="Secret."))
    row = edit(owner, Article(slug="guide", title="Guide", body="::benchmark alpha"))
    with pytest.raises(Refusal, match="the benchmark “alpha” is not published"):
        actions.publish(actor=owner, refs=[ref_of(row)])
    assert not Edition.current().all("benchmark")
    actions.publish(actor=owner, refs=[ref_of(row), ref_of(draft)])
    assert Edition.current().referring("article", str(draft.pk))


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("One.\n\n::benchmark nope", "on line 3, no benchmark has the slug “nope”"),
        ("One.\n[x](leaderboard:nope)", "on line 2, no leaderboard has the slug “nope”"),
        ("::benchmrk alpha", "::benchmrk is not one of: audit, benchmark"),
        ("::comparison alpha", "::comparison takes 2 to 6 slugs"),
    ],
)
def test_a_fault_is_named(body, cause):
    with pytest.raises(Refusal, match=cause):
        article(body)


def test_leaderboard_and_comparison_cards(client):
    board = fiction.board(columns=[{"key": "a"}])
    benchmark("alpha", use_when="For A."), benchmark("beta", use_when="For B.")
    article(f"::leaderboard {board.slug}\n::comparison alpha, beta")
    shown = body_of(client)
    assert f"/leaderboards/{board.slug}/" in shown.xpath(".//a/@href")
    assert shown.xpath(".//tr[th='Use it when']/td/text()") == ["For A.", "For B."]


def test_a_file_of_pages_that_link_to_each_other_loads_once(tmp_path, client):
    path = tmp_path / "pages.json"
    pages = [{"slug": a, "title": a.upper(), "body": f"[](page:{b})"} for a, b in ("ab", "ba")]
    path.write_text(json.dumps(pages))
    call_command("load", path, kind="page", publish=True)
    seq = Edition.current().seq
    call_command("load", path, kind="page", publish=True)
    assert Edition.current().seq == seq
    assert body_of(client, "/pages/a/").text_content().strip() == "B"
    path.write_text(json.dumps([{"slug": "c", "title": "C", "body": "::benchmark nope"}]))
    with pytest.raises(CommandError, match="nope"):
        call_command("load", path, kind="page", publish=True)


def test_articles_are_listed_wherever_readers_look(client):
    benchmark("alpha")
    article(f"{BODY}\n\nOn zebrafish.", byline="A fictional desk")
    article("Earlier.", "older", date="2020-01-02")
    for path in ("/benchmarks/alpha/", "/benchmarks/?q=zebrafish", "/sitemap.xml"):
        assert "/articles/guide/" in client.get(path).text, path
    index = html.fromstring(client.get("/articles/").text)
    assert index.xpath("//h2/a/text()") == ["Guide", "Older"]
    feed = etree.fromstring(client.get("/articles/feed.atom").content)
    assert [e.findtext("{*}title") for e in feed.iterfind("{*}entry")] == ["Guide", "Older"]
    assert feed.findtext("{*}entry/{*}author/{*}name") == "A fictional desk"
    assert "AU  - A fictional desk" in client.get("/cite/article/guide.ris").text
    (listed,) = client.get("/api/v1/articles/?benchmark=alpha").json()["results"]
    assert listed["date"] == Edition.current().today.isoformat()
    assert [mention["slug"] for mention in listed["mentions"]] == ["alpha"]


def test_an_excerpt_names_the_record_of_a_link_without_words(client):
    benchmark("alpha"), article("Start with [](benchmark:alpha), or <benchmark:alpha>.\n\nMore.")
    assert "Start with Alpha, or Alpha." in words(client.get("/articles/"))
