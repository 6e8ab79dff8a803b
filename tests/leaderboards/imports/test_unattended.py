import pytest

from leaderboards.imports import unattended
from leaderboards.readers import Source
from publishing.errors import Refusal
from publishing.models import ChangeSet
from tests.leaderboards import fiction


def plan(actor, text, board="main", name="a.csv"):
    options = unattended.options_for(board, fiction.SOURCE, create=True)
    return unattended.plan(actor=actor, file=Source(name, text.encode()), options=options)


def send(*arguments, **more):
    return unattended.submit(plan(*arguments, **more), note="")


def causes(*arguments, **more):
    with pytest.raises(Refusal) as refused:
        send(*arguments, **more)
    return " ".join(map(str, unattended.messages_of(refused.value)))


def test_it_ends_in_review_or_in_messages(editor, reviewer):
    fiction.board()
    table, before = "model,a\nAster,80\n", ChangeSet.objects.count()
    two_tables = "| model | a |\n|-|-|\n| Aster | 1 |\n\nOr\n\n" * 2
    assert "may not import" in causes(reviewer, table)
    assert "no leaderboard" in causes(editor, table, board="other")
    assert "keep one" in causes(editor, "model,a\nAster,80\nAster,81\n")
    assert "--sheet 2" in causes(editor, two_tables, name="a.md")
    assert ChangeSet.objects.count() == before
    assert send(editor, table).state == "in_review"
    assert not send(editor, table)
    assert "cancels" in causes(editor, "model,a\nAster,81\n")


def test_an_interval_is_the_same_however_it_is_written(editor):
    score = {"value": "50", "low": "48.5", "high": "51.5"}
    fiction.enter(fiction.board(), {"Aster": [score]})
    assert plan(editor, "model,a,CI\nAster,50,1.5\n").report.scores == {"unchanged": 1}
    assert plan(editor, "model,a,CI\nAster,50,2\n").report.scores == {"changed": 1}
