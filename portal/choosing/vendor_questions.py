"""What a committee should ask vendors, given its shortlist and their claims."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from audits.conflicts.pages.statement import conflict_statement
from publishing.edition import Edition
from publishing.record import Record
from website.routing import PageData
from website.wording import listed, title_of


def vendor_questions(
    edition: Edition, shortlist: list[Record], has_gaps: bool, checks: list[PageData]
) -> Iterator[str]:
    unconfirmed = (check["model"]["text"] for check in checks if not check["is_confirmed"])
    if models := listed(dict.fromkeys(unconfirmed)):
        yield _("Which run gave the score that you quote for %(names)s?") % {"names": models}
    yield _("Which exact model version did you test, and is it the one that we would get?")
    yield _("Who ran the evaluation, on which release of the benchmark, and can we see the logs?")
    yield _("What is the 95% interval of the score, and how many variants did you try?")
    if has_gaps:
        yield _("What evidence do you have for the uses that these benchmarks leave untested?")
    doubts = [
        (
            lambda b: b["access"] != "private-test-set",
            _("Was any test item of %(names)s in your training data? How did you check?"),
        ),
        (
            lambda b: "model-judge" in b["grader_method"],
            _("Which model graded your answers on %(names)s, and who makes it?"),
        ),
        (
            lambda b: b["data_origin"] in ("exam", "synthetic"),
            _("Beyond the exam or synthetic items of %(names)s, how did you do on real cases?"),
        ),
        (
            lambda b: conflict_statement(edition, b)["state"] != "none_verified",
            _("Did you or a related company build, fund, grade or see the test set of %(names)s?"),
        ),
    ]
    for applies, question in doubts:
        if names := listed(title_of(b)["text"] for b in shortlist if applies(b)):
            yield question % {"names": names}
    yield _("How will you help us to validate the tool on our own patients, and to monitor it?")
