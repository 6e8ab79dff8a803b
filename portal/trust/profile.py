"""The profile that opens a benchmark's page."""

from django.urls import reverse
from django.utils.text import slugify

from audits.assessments.pages import on_benchmark
from portal.trust.answers import ANSWERS
from portal.trust.evidence import Evidence
from portal.trust.signals import state_name
from portal.trust.states import states_of
from portal.trust.vocabularies import SIGNALS
from publishing.edition import Edition
from publishing.record import Record
from website.routing import PageData
from website.wording import listed, paragraph


def profile(edition: Edition, benchmark: Record) -> PageData:
    """For `portal/trust/_profile.html`."""
    evidence = Evidence(edition, benchmark)
    lines = [_line(evidence, name, state) for name, state in states_of(evidence).items()]
    return {
        "lines": lines,
        "has_known": any(line["tone"] != "unknown" for line in lines),
        "unknown": listed(line["label"] for line in lines if line["tone"] == "unknown"),
        "assessments": on_benchmark(edition, benchmark, evidence.latest_day),
    }


def _line(evidence: Evidence, name: str, state: str) -> PageData:
    signal, answer = SIGNALS[name], ANSWERS[name](evidence, state)
    return {
        "key": name,
        "state": state,
        "label": str(signal.label),
        "question": str(signal.question),
        "answer": answer.headline or state_name(name, state),
        "tone": signal.tone(state),
        "detail": paragraph(answer.sentences),
        "evidence": list(answer.evidence),
        "rule_url": f"{reverse('methodology')}#{slugify(signal.label, allow_unicode=True)}",
    }
