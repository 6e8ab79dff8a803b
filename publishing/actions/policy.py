from django.contrib.auth.models import User

from publishing import ledger
from publishing.errors import NotAllowed, Refusal
from publishing.locking import writing
from publishing.models import Policy


def set_policy(*, actor: User, policy: str) -> None:
    """Switches the review policy, on the public record."""
    if not (actor.is_active and actor.is_superuser):
        raise NotAllowed("Only an owner may change the review policy.")
    if policy not in Policy.values:
        raise Refusal(f"The policy is one of: {', '.join(Policy.values)}.")
    with writing() as head:
        if head.policy != policy:
            head.policy = policy
            head.save(update_fields=["policy"])
            ledger.append(action="policy", approver=actor, policy=str(policy))
