"""Following the merges of duplicate models."""

from publishing.edition import Edition
from publishing.record import Record


def surviving_model(edition: Edition, model: Record) -> Record:
    while model["merged_into"]:
        model = edition.require("model", model["merged_into"])
    return model


def merged_models(edition: Edition, model: Record) -> list[Record]:
    """The duplicates that were merged into this model, directly or in steps."""
    found = edition.referring("model", model.id, through="merged_into", withdrawn=True)
    return found + [older for each in found for older in merged_models(edition, each)]
