"""An update's plan in words, as plain data for the command and the desk alike."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from django.utils.text import capfirst

from portal.catalogue.update.planning import UpdatePlan
from portal.references import parent_of
from publishing.differences import differences
from publishing.kind import Ref, get_kind
from publishing.record import Record

OUTCOMES = ("new", "changed", "withdrawn")


def report_of(plan: UpdatePlan) -> dict[str, Any]:
    counts = Counter[tuple[str, str]]((item.ref.kind, item.outcome) for item in plan.batch.items)
    return {
        "fingerprint": plan.batch.fingerprint,
        "kinds": [
            {
                "label": capfirst(str(get_kind(kind).model._meta.verbose_name_plural)),
                **{outcome: counts[kind, outcome] for outcome in OUTCOMES},
            }
            for kind in dict.fromkeys(kind for kind, _outcome in counts)
        ],
        "collisions": list(_collisions(plan)),
        "notes": [*_held_back(plan), *_relabelled(plan)],
    }


def _name(plan: UpdatePlan, ref: Ref) -> str:
    record = plan.subjects[ref]
    parent = parent_of(record)
    where = f"on {plan.subjects[parent].title}" if parent in plan.subjects else record.slug
    return f"{capfirst(record.describe())} ({where})"


def _collisions(plan: UpdatePlan) -> Iterator[dict[str, str]]:
    base = plan.batch.base
    published = base.resolve(plan.subjects)
    edition = base.with_drafts(r for ref, r in plan.subjects.items() if ref not in published)
    for ref, merged in plan.merges.items():
        if merged.data != merged.overruled:
            kept, shipped = Record(*ref, merged.data), Record(*ref, merged.overruled)
            for change in differences(kept, shipped, edition):
                yield {
                    "record": _name(plan, ref),
                    "field": change.label,
                    "kept": change.before,
                    "shipped": change.after,
                }


def _held_back(plan: UpdatePlan) -> Iterator[str]:
    others = plan.held_with()
    for ref, reason in plan.reasons.items():
        more = f" Records that depend on it and are left out: {others[ref]:,}." * bool(others[ref])
        yield f"{_name(plan, ref)}: {reason.removesuffix('.')}.{more}"


def _relabelled(plan: UpdatePlan) -> Iterator[str]:
    for item in plan.batch.items:
        if (merged := plan.merges.get(item.ref)) and merged.relabelled:
            yield (
                f"{_name(plan, item.ref)}: it gains values that no editor has checked, so its "
                f"{' and '.join(merged.relabelled)} label goes back to the catalogue's."
            )
