"""Slugs for records whose forms and files need not give one."""

from itertools import count

from publishing.kind import get_kind
from publishing.models import Published
from publishing.text import make_slug


def slug_from(*parts: object) -> str:
    return make_slug(" ".join(map(str, parts)), limit=140)


def free_slug(kind: str, stem: str) -> str:
    """`stem`, or failing that the same with a number. A former slug is never free again."""
    stored = (get_kind(kind).model._default_manager.all(), Published.objects.filter(kind=kind))
    taken = {
        slug
        for rows in stored
        for slug in rows.filter(slug__startswith=stem).values_list("slug", flat=True)
    }
    return next(s for n in count(1) if (s := f"{stem}-{n}" if n > 1 else stem) not in taken)
