from collections.abc import Mapping
from typing import Any

from django import template

register = template.Library()


@register.filter
def is_short(criterion: Mapping[str, Any]) -> bool:
    """Whether to keep a criterion on one page. Keeping a long one would leave a page half empty."""
    texts = [criterion["evidence"]["text"], criterion["note"]["text"], criterion["evidence_url"]]
    texts += [row["text"]["text"] + row["url"] + row["file"] for row in criterion["exhibits"]]
    texts += [reply["text"] for reply in criterion["replies"]]
    return sum(len(text) + 100 * text.count("\n") for text in texts) < 600
