"""A benchmark's card, for other sites to frame."""

from portal.benchmarks import facts
from portal.benchmarks.cards import benchmark_card
from portal.trust.signals import cells
from website.embeds import embed
from website.routing import PageData, PageRequest
from website.wording import link, listed

SOURCES = 2


@embed("benchmark", "benchmarks", "portal/benchmarks/embed.html")
def benchmark_embed(request: PageRequest) -> PageData:
    edition, benchmark = request.edition, request.record
    # Conflicts have a statement of their own.
    signals = [cell for name, cell in cells(edition, benchmark).items() if name != "conflict"]
    return {
        **benchmark_card(edition, benchmark),
        "title": link(benchmark),
        "signals": [cell for cell in signals if cell["tone"] != "unknown"],
        "unknown": listed(cell["label"] for cell in signals if cell["tone"] == "unknown"),
        "sources": facts.sources(benchmark)[:SOURCES],
        "has_more_sources": len(benchmark["sources"]) > SOURCES,
    }
