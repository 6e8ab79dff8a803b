"""The vocabulary, with the number of benchmarks under each term."""

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from portal.finder.facets import filings
from registry.terms.defaults import TERM_FACETS, VOCABULARIES
from registry.terms.tree import TermTree
from website.routing import PageData, PageRequest, page
from website.search.words import is_unspaced
from website.wording import is_chinese, untranslated


@page("terms", "terms/", "portal/choosing/terms.html")
def terms(request: PageRequest) -> PageData:
    tree = TermTree.of(request.edition)
    counts = filings(request.edition)
    sections = []
    for name, vocabulary in TERM_FACETS.items():
        rows = [
            {
                "label": capfirst(term.label()),
                "key": term.slug,
                "parent": capfirst(parent.label()) if (parent := tree.parent(term)) else "",
                "synonyms": [
                    untranslated(s) for s in term.synonyms if is_chinese() or not is_unspaced(s)
                ],
                "count": counts[name, term.slug, ""],
            }
            for term, _depth in tree.outline(vocabulary)
        ]
        sections.append(
            {"name": name, "title": capfirst(str(VOCABULARIES[vocabulary])), "rows": rows}
        )
    return {"title": _("Vocabulary"), "sections": sections}
