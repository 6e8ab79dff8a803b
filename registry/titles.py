"""Every benchmark's title, for the forms that offer them all."""

from typing import NamedTuple

from publishing.edition import Edition
from website.wording import title_of


class Title(NamedTuple):
    slug: str
    text: str
    is_sample: bool


def benchmark_titles(edition: Edition) -> list[Title]:
    def read(edition: Edition) -> list[Title]:
        outlines = edition.outlines("benchmark")
        return [Title(r.slug, title_of(r)["text"], r.is_sample) for r in outlines]

    return edition.memo("benchmark titles", read, lasting=True)
