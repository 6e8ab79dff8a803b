"""How a redaction is recorded in the ledger.

Its entry lists one stand-in (op "redact") for each revision whose body and salt it destroyed. The
stand-in's `base_digest` names that revision, and the entry's `redacts` commits to those names.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from django.db import models
from django.utils.translation import gettext_lazy as _

from publishing.models import LedgerEntry, Revision
from publishing.proof.formats import changes_root
from publishing.text import chunks

ACTION = "redact"
# Finds its entries in a query, as their bodies are canonical JSON.
IN_BODY = f'"action":"{ACTION}"'


class Reason(models.TextChoices):
    PERSONAL_DATA = "personal-data", _("Personal data")
    LEGAL_DEMAND = "legal-demand", _("Legal demand")
    COPYRIGHT = "copyright", _("Copyright")
    CONFIDENTIAL = "confidential", _("Confidential information")


@dataclass(frozen=True)
class RedactionMark:
    seq: int
    time: datetime
    reason: str


def redacts_root(stand_ins: Sequence[Revision]) -> str:
    return changes_root([r.change._replace(digest=r.base_digest) for r in stand_ins])


def marks(digests: Iterable[str]) -> dict[str, RedactionMark]:
    """The redaction behind each of these digests that is a stand-in's."""
    entered: dict[str, int] = {}
    for chunk in chunks(digests):
        rows = Revision.objects.filter(digest__in=chunk, op=Revision.Op.REDACT)
        entered.update(rows.values_list("digest", "change_set__entry"))
    entries = LedgerEntry.objects.in_bulk(set(entered.values()))
    return {
        digest: RedactionMark(seq, entries[seq].time, entries[seq].content["reason"])
        for digest, seq in entered.items()
    }


def current_digest(digest: str) -> str:
    """Follows a pinned digest to the revision that now stands for it; usually itself."""
    record = Revision.objects.filter(digest=digest).values("record")
    stand_ins = Revision.objects.filter(record__in=record, op=Revision.Op.REDACT)
    successors = dict(stand_ins.values_list("base_digest", "digest"))
    while digest in successors:
        digest = successors.pop(digest)
    return digest


def readable(revisions: Iterable[Revision]) -> list[Revision]:
    """These revisions, each destroyed one replaced by what now stands for it."""
    return [
        r if r.body else Revision.objects.get(digest=current_digest(r.digest)) for r in revisions
    ]
