"""Importing a module registers its verbs."""

from tests.editorial_machine.verbs import (
    audits,
    drafts,
    forms,
    operations,
    opinions,
    replies,
    results,
    review,
    sources,
    tokens,
)

__all__ = [
    "audits",
    "drafts",
    "forms",
    "operations",
    "opinions",
    "replies",
    "results",
    "review",
    "sources",
    "tokens",
]
