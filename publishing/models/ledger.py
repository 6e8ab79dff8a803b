import json
import secrets
from functools import cached_property
from typing import Any

from django.conf import settings
from django.db import models


class Policy(models.TextChoices):
    TWO_PERSON = "two_person", "Two people: nobody approves their own work"
    SOLO = "solo", "Solo: an editor publishes alone, and the pages say so"


class Head(models.Model):
    """The ledger's latest state. Its one row is also the lock that orders every editorial write."""

    seq = models.PositiveBigIntegerField(default=0)
    root = models.CharField(max_length=64, blank=True)
    time = models.DateTimeField()
    origin = models.CharField(max_length=200)
    policy = models.CharField(max_length=12, choices=Policy)
    # Raised by a redaction or a repair of derived tables, so that processes drop what they read.
    rebuilds = models.PositiveIntegerField(default=0, editable=False)
    # A hash of the code that the projection was last found to agree with.
    projected_by = models.CharField(max_length=64, blank=True, editable=False)

    class Meta:
        verbose_name = verbose_name_plural = "review policy"
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_head")]

    def __str__(self) -> str:
        return self.get_policy_display()


class LedgerEntry(models.Model):
    """Entry `seq` is leaf `seq - 1` of the Merkle tree; `body` is the leaf's exact text."""

    seq = models.PositiveBigIntegerField(primary_key=True)
    time = models.DateTimeField(db_index=True)
    body = models.TextField()
    checkpoint = models.TextField()

    class Meta:
        verbose_name_plural = "ledger entries"

    def __str__(self) -> str:
        return f"Entry {self.seq}"

    @cached_property
    def content(self) -> dict[str, Any]:
        return json.loads(self.body)


class MerkleNode(models.Model):
    """The hash of a complete subtree, kept so that roots and proofs cost log n."""

    pk = models.CompositePrimaryKey("level", "index")
    level = models.PositiveSmallIntegerField()
    index = models.PositiveBigIntegerField()
    hash = models.CharField(max_length=64)

    def __str__(self) -> str:
        return f"{self.level}/{self.index}"


class SigningKey(models.Model):
    """Signs checkpoints from entry `from_seq` on. In the database, as machines share no disk."""

    from_seq = models.PositiveBigIntegerField(primary_key=True)
    private_key = models.TextField()
    verifier_key = models.TextField()

    def __str__(self) -> str:
        return self.verifier_key


def new_actor_token() -> str:
    return secrets.token_hex(8)


class Actor(models.Model):
    """The opaque id under which an account appears in the ledger."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.PROTECT, primary_key=True)
    token = models.CharField(max_length=16, unique=True, default=new_actor_token)

    def __str__(self) -> str:
        return self.token
