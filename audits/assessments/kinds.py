from collections.abc import Iterator, Sequence

from audits.assessments.models import Assessment
from audits.subjects import sample_problems
from publishing.edition import Edition
from publishing.errors import Problem
from publishing.kind import Kind, register
from publishing.record import Record


@register
class AssessmentKind(Kind):
    name = "assessment"
    model = Assessment
    laid_out = ("name", "benchmark", "reasons", "signed_by", "assessed_on", "interests")
    fields = (*laid_out, "name_zh", "reasons_zh", "interests_zh")
    search_fields = ("name_zh", "reasons", "reasons_zh", "signed_by")
    past_dates = ("assessed_on",)
    when_withdrawn = "It leaves its benchmark’s page, and its signer’s one before it comes back."

    def check(self, records: Sequence[Record], edition: Edition) -> Iterator[Problem]:
        for record in records:
            if not record.withdrawal:
                yield from sample_problems(record, edition)
