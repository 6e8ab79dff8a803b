"""Markdown to HTML, with every record as the edition being read has it."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.text import slugify
from django.utils.translation import gettext as _
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token

from content.cards import all_cards, inline_card
from content.markup.syntax import Target, parse, parser, plain_text, target_of
from publishing.edition import Edition
from publishing.record import Record
from website.language import LANGUAGE_TAGS, current_language, in_language
from website.prose import is_safe_address
from website.routing import PageData, all_pages
from website.templatetags.site import text
from website.wording import link, title_of, untranslated, url_of

MIN_HEADINGS_FOR_CONTENTS = 3


def render(source: str, edition: Edition, mentions: Mapping[str, str] | None = None) -> PageData:
    """For `content/_body.html`. Without `mentions`, slugs are looked up in the edition."""
    renderer = _Renderer(edition, mentions)
    tokens = parse(source)
    headings = _outline(tokens)
    return {
        "html": renderer.render(tokens, parser().options, {}),
        "contents": headings if len(headings) >= MIN_HEADINGS_FOR_CONTENTS else [],
    }


def first_paragraph(source: str, edition: Edition, mentions: Mapping[str, str]) -> str:
    """The words of the first one that has any."""
    for opening, inline in pairwise(parse(source)):
        if opening.type != "paragraph_open":
            continue
        tokens = inline.children or []
        for index in reversed([n for n, token in enumerate(tokens) if token.type == "link_open"]):
            target = target_of(str(tokens[index].attrGet("href")))
            record = edition.get(target.kind, mentions.get(target.key)) if target else None
            if record and _clear_for_name(tokens, index):
                tokens.insert(index + 1, Token("text", "", 0, content=title_of(record)["text"]))
        if words := plain_text(tokens):
            return words
    return ""


def _clear_for_name(tokens: Sequence[Token], index: int) -> bool:
    """Whether this link has no words of its own. An autolink gives up its address for the name."""
    if tokens[index].markup == "autolink":
        tokens[index + 1].content = ""
        return True
    return tokens[index + 1].type == "link_close"


def _outline(tokens: Sequence[Token]) -> list[PageData]:
    """Gives the headings ids, and levels that descend from the page's title without a gap."""
    # The frame's own id.
    taken, listed = {"main"}, []
    above: list[str] = []
    for index, token in enumerate(tokens):
        if token.type != "heading_open":
            continue
        above = [tag for tag in above if tag < token.tag] + [token.tag]
        token.tag = tokens[index + 2].tag = f"h{min(len(above) + 1, 6)}"
        words = plain_text([tokens[index + 1]])
        anchor = stem = slugify(words, allow_unicode=True) or "section"
        if anchor in taken:
            anchor = f"{stem}-{len(taken)}"
        taken.add(anchor)
        token.attrSet("id", anchor)
        if len(above) <= 2 and words:
            listed.append({"id": anchor, "text": words, "is_minor": len(above) == 2})
    return listed


class _Renderer(RendererHTML):
    """markdown-it calls the method that is named after a token's type."""

    def __init__(self, edition: Edition, mentions: Mapping[str, str] | None) -> None:
        super().__init__()
        self._edition, self._mentions = edition, mentions
        self._link_ends: list[str] = []
        self._tables = 0

    def card(self, tokens: Sequence[Token], index: int, *_args: Any) -> str:
        token = tokens[index]
        card = all_cards().get(token.info)
        found = [self._find(Target(card.kind, s)) for s in token.meta["slugs"]] if card else []
        records = list({record.id: record for record in found if record}.values())
        standing = [record for record in records if not record.withdrawal]
        html = [_withdrawn(record) for record in records if record.withdrawal]
        if card and card.min_records <= len(standing) <= card.max_records:
            html.insert(0, render_to_string(card.template, card.function(self._edition, *standing)))
        elif not html:
            html.append(render_to_string("content/_unavailable.html"))
        # The text around it may be in the other language.
        start = format_html('<div class="live-card" lang="{}">', LANGUAGE_TAGS[current_language()])
        return "".join([start, *html, "</div>\n"])

    def link_open(self, tokens: Sequence[Token], index: int, *args: Any) -> str:
        token = tokens[index]
        address = str(token.attrGet("href"))
        target = target_of(address)
        record = self._find(target) if target else None
        address = url_of(record) + target.suffix if target and record else _local(address)
        is_link = bool(address) and is_safe_address(address)
        gone = format_html(" ({})", _("withdrawn")) if record and record.withdrawal else ""
        self._link_ends.append("</a>" * is_link + gone)
        token.attrSet("href", address)
        start = self.renderToken(tokens, index, *args) if is_link else ""
        return start + (text(title_of(record)) if record and _clear_for_name(tokens, index) else "")

    def link_close(self, *_args: Any) -> str:
        return self._link_ends.pop()

    def image(self, tokens: Sequence[Token], index: int, *_args: Any) -> str:
        token = tokens[index]
        address, alt = str(token.attrGet("src")), plain_text(token.children or [])
        if not (target := target_of(address)):
            # Pages load nothing from other sites.
            shown = "{1}" if self._link_ends else '<a href="{0}">{1}</a>'
            return format_html(shown, address, alt or address)
        card, record = inline_card(target.kind), self._find(target)
        if not (card and record):
            return format_html("{}", alt)
        if record.withdrawal:
            return format_html('<span class="quiet">{}</span>', _("This image was withdrawn."))
        data = card.function(self._edition, record)
        return render_to_string(card.inline_template, data | ({"alt": alt} if alt else {})).strip()

    def table_open(self, *_args: Any) -> str:
        self._tables += 1
        name = _("Table %(number)s") % {"number": self._tables}
        return format_html(
            '<div class="scroll" role="region" tabindex="0" aria-label="{}"><table>', name
        )

    def table_close(self, *_args: Any) -> str:
        return "</table></div>\n"

    def th_open(self, tokens: Sequence[Token], index: int, *args: Any) -> str:
        tokens[index].attrSet("scope", "col")
        return self.td_open(tokens, index, *args)

    def td_open(self, tokens: Sequence[Token], index: int, *args: Any) -> str:
        # The content security policy forbids style attributes.
        if style := str(tokens[index].attrs.pop("style", "")):
            tokens[index].attrSet("class", style.replace("text-align:", "align-"))
        return self.renderToken(tokens, index, *args)

    def footnote_ref(self, tokens: Sequence[Token], index: int, *_args: Any) -> str:
        number, place = _footnote(tokens[index])
        return f'<sup><a href="#note.{number}" id="{place}">[{number}]</a></sup>'

    def footnote_block_open(self, *_args: Any) -> str:
        return format_html('<aside class="footnotes" aria-label="{}"><ol>', _("Notes"))

    def footnote_block_close(self, *_args: Any) -> str:
        return "</ol></aside>\n"

    def footnote_open(self, tokens: Sequence[Token], index: int, *_args: Any) -> str:
        return f'<li id="note.{_footnote(tokens[index])[0]}">'

    def footnote_close(self, *_args: Any) -> str:
        return "</li>\n"

    def footnote_anchor(self, tokens: Sequence[Token], index: int, *_args: Any) -> str:
        place = _footnote(tokens[index])[1]
        return format_html(' <a href="#{}" aria-label="{}">↑</a>', place, _("Back to the text"))

    def _find(self, target: Target) -> Record | None:
        if self._mentions is not None:
            return self._edition.get(target.kind, self._mentions.get(target.key))
        return self._edition.by_any_slug(target.kind, target.slug)


def _footnote(token: Token) -> tuple[int, str]:
    """Its number, and the id of the place that cites it. No heading's id holds a full stop."""
    number = token.meta["id"] + 1
    return number, f"cited.{number}.{token.meta.get('subId', 0)}"


def _local(address: str) -> str:
    """A link to one of this site's pages stays in the reader's language."""
    section = address.removeprefix("/").partition("?")[0].partition("#")[0].partition("/")[0]
    is_page = any(p.template and p.route.partition("/")[0] == section for p in all_pages().values())
    return in_language(address, current_language()) if address[:1] == "/" and is_page else address


def _withdrawn(record: Record) -> str:
    assert record.withdrawal
    data = {"record": link(record), "reason": untranslated(record.withdrawal.reason)}
    return render_to_string("content/_withdrawn.html", data)
