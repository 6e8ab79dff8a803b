"""What people did and were told. It knows nothing of how the product keeps its books."""

import json
import re
from dataclasses import dataclass, field
from datetime import date

_MARKER = re.compile(r"zq\d{3}x|6\d\.\d{3}7\b")


def markers_in(value):
    text = value if isinstance(value, str) else json.dumps(value, default=str)
    return set(_MARKER.findall(text))


@dataclass
class Write:
    author: str
    embargo: date = date.min
    # It came in a file, and was not typed into a draft.
    imported: bool = False
    # Its import was sent back or discarded, so a typed draft that still holds it may drop it.
    rejected: bool = False
    # Who approved the change set that now holds it.
    approver: str = ""
    was_public: bool = False
    redacted: bool = False


@dataclass
class Sender:
    pk: int
    model: str
    score: str
    markers: set[str]
    # They asked to withdraw, and nobody has knowingly overruled them.
    objects: bool = False


@dataclass
class Link:
    audit: tuple[str, str]
    path: str


@dataclass
class Reply:
    link: Link
    pk: int
    declined: bool = False


@dataclass
class Model:
    two_person: bool = False
    writes: dict[str, Write] = field(default_factory=dict)
    senders: list[Sender] = field(default_factory=list)
    # The scores of each open change set that was made from a file.
    imports: dict[int, set[str]] = field(default_factory=dict)
    # For each unissued audit, its serving raters and those who signed it as it stands.
    raters: dict[str, set[str]] = field(default_factory=dict)
    signers: dict[str, set[str]] = field(default_factory=dict)
    links: list[Link] = field(default_factory=list)
    # What audited authors have sent, by its marker.
    replies: dict[str, Reply] = field(default_factory=dict)
    # Change sets that somebody has agreed may end when an embargo does.
    may_lapse: set[int] = field(default_factory=set)

    def text(self, author):
        return self._new(f"zq{len(self.writes):03}x", author)

    def score(self, author):
        number = len(self.writes)
        return self._new(f"6{number % 10}.{number:03}7", author)

    def private(self, markers):
        return [self.writes[m] for m in sorted(markers) if not self.writes[m].was_public]

    def standing_replies(self, sight):
        """Without those that were redacted, or went with an audit that was never issued."""
        return [
            marker
            for marker, reply in self.replies.items()
            if reply.link.audit in sight.rows and not self.writes[marker].redacted
        ]

    def by(self, author, markers):
        return {marker for marker in markers if self.writes[marker].author == author}

    def _new(self, marker, author):
        self.writes[marker] = Write(author)
        return marker
