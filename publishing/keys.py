"""The keys that sign the ledger, and replacing one with the next."""

from django.contrib.auth.models import User

from publishing import ledger
from publishing.errors import NotAllowed
from publishing.locking import writing
from publishing.models import LedgerEntry, SigningKey


def public_keys(at: int) -> dict[int, str]:
    """Every key up to entry `at`, oldest first, by the entry that announced it."""
    keys = SigningKey.objects.filter(from_seq__lte=at).order_by("from_seq")
    return dict(keys.values_list("from_seq", "verifier_key"))


def rotate_key(*, actor: User) -> LedgerEntry:
    """The old key signs the entry that announces the new one, and is then destroyed."""
    if not (actor.is_active and actor.is_superuser):
        raise NotAllowed("Only an owner may replace the signing key.")
    with writing() as head:
        key = ledger.add_key(head)
        entry = ledger.append(action="key", approver=actor, key=key.verifier_key)
        SigningKey.objects.exclude(pk=key.pk).update(private_key="")
        return entry
