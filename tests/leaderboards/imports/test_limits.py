"""What one import may hold, whatever the format and however it is spread over files."""

import gc

import pytest

from leaderboards.imports import warnings
from leaderboards.imports.files import reduce_files
from leaderboards.imports.options import Options
from leaderboards.imports.planning import plan_import
from leaderboards.readers import Source, read_results
from publishing.errors import Refusal
from publishing.roles import command_line_actor
from registry.files import Table, limits
from tests.editorial import benchmark
from tests.security.largest_files import log

SCORES = "model,first,second\nKite,61.1,50.5\nWren,70.7,40.4\n"
ITEMS = "item,Kite,Wren\nq1,1,0\nq2,1,1\n"


def require_importable(slug, contents):
    sources = [Source(f"file{n}", content.encode()) for n, content in enumerate(contents)]
    options = Options(
        board="all",
        benchmark=slug,
        create_board=True,
        create_models=True,
        add_columns=True,
        accept_doubts=True,
        provenance={"source_url": "https://example.org/"},
    )
    files = reduce_files(sources)
    plan = plan_import(actor=command_line_actor(), files=files, options=options)
    plan.require_importable()
    return plan


@pytest.mark.parametrize(
    ("limit", "needed", "contents", "words"),
    [
        ("MAX_SCORES", 4, [SCORES], "3 scores in one import"),
        ("MAX_SCORES", 8, [SCORES, SCORES], "7 scores in one import"),
        ("MAX_SCORES", 5, [SCORES.replace("61.1", "61.1 ± 0.4")], "4 scores .* counts twice"),
        ("MAX_RUN_CHARACTERS", 16, [SCORES, SCORES], "15 characters of models' names"),
        ("MAX_TABLE_BYTES", 2 * len(SCORES), [SCORES, SCORES], "MB of tables in one import"),
        ("MAX_RUNS", 2, [SCORES], "1 runs in a table"),
        ("MAX_RESULTS", 2, [SCORES], "1 results in one import"),
        ("MAX_ITEM_RESULTS", 2, [ITEMS], "1 models with a score for each item"),
        ("MAX_LOG_SCORES", 4, [log(1, 4)], "3 figures in the logs"),
        ("MAX_LOG_SCORES", 8, [log(1, 4), log(2, 4)], "7 figures in the logs"),
        ("MAX_LOG_SCORES", 8, [f"{log(1, 4)}\n{log(2, 4)}"], "7 figures in the logs"),
    ],
)
def test_a_limit_may_be_met_but_not_passed(ledger, monkeypatch, limit, needed, contents, words):
    slug = benchmark().slug
    monkeypatch.setattr(limits, limit, needed)
    require_importable(slug, contents)
    monkeypatch.setattr(limits, limit, needed - 1)
    with pytest.raises(Refusal, match=words):
        require_importable(slug, contents)


@pytest.mark.parametrize(
    ("limit", "needed", "words"),
    [("MAX_SCORES", 9, "has 5 scores and the files 4"), ("MAX_RESULTS", 4, "has 2 results and")],
)
def test_what_the_leaderboard_holds_counts_too(ledger, monkeypatch, limit, needed, words):
    slug = benchmark().slug
    require_importable(slug, [SCORES.replace("61.1", "61.1 ± 0.4")]).apply(publish=True)
    monkeypatch.setattr(limits, limit, needed)
    require_importable(slug, [SCORES])
    monkeypatch.setattr(limits, limit, needed - 1)
    with pytest.raises(Refusal, match=words):
        require_importable(slug, [SCORES])


def test_a_wrong_scale_is_not_reported_for_every_score(ledger, monkeypatch):
    slug = benchmark().slug
    require_importable(slug, [SCORES]).apply(publish=True)
    monkeypatch.setattr(warnings, "MAX_WARNINGS", 1)
    report = require_importable(slug, ["model,first,second\nKite,0.6,0.5\nWren,0.7,0.4\n"]).report
    assert [doubt.cause[:10] for doubt in report.doubts][-2:] == ["0.6 looks ", "and 3 more"]
    assert [text for text in report.cautions if "jump" in text] == [
        "Suspicious jump: Kite, first, from 61.1 to 0.6.",
        "Further suspicious jumps are not listed.",
    ]


def test_a_table_is_freed_as_soon_as_it_is_read():
    gc.collect()
    gc.disable()
    try:
        read_results(Source("scores.csv", SCORES.replace("Kite", "Freed").encode()))
        tables = [found for found in gc.get_objects() if type(found) is Table]
    finally:
        gc.enable()
    assert not [table for table in tables if table.rows and "Freed" in table.rows[0].cells]
