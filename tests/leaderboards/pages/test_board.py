import re
from datetime import UTC, datetime

import pytest
import time_machine

from publishing.errors import Refusal
from tests.editorial import benchmark, put, words
from tests.leaderboards.fiction import SOURCE, board, enter, order, standings, withdraw

pytestmark = pytest.mark.usefixtures("ledger")

PAGE = "/leaderboards/main/"
PERCENT = {"key": "a", "scale_min": 0, "scale_max": 100}


def table(client, query=""):
    return re.search(r'<table class="standings">.*?</table>', client.get(PAGE + query).text, re.S)[
        0
    ]


def names(client, query=""):
    return re.findall(r'<th scope="row" class="who"><div><a [^>]*>([^<]*)', table(client, query))


def test_an_incomplete_row_says_what_it_lacks(client):
    enter(board(columns="abc"), {"Alder": [80, 70, 60], "Birch": [90, 90, None]})
    assert order(client) == [("Alder", 1, 70), ("Birch", None, None)]
    assert "2 of 3 tasks" in table(client)
    assert re.findall("<b>(.*?)</b>", table(client)) == ["70.0"]


def test_a_narrowed_view_ranks_afresh_and_says_so(client):
    columns = [{"key": key, "group": "Public" if key < "c" else "Clinical"} for key in "abc"]
    enter(board(columns=columns), {"Alder": [50, 50, 50], "Birch": [90, None, 90]})
    assert standings(client)[1]["groups"] == {"Public": None, "Clinical": 90}
    assert "1 of 2 tasks" in table(client)
    assert "Partial view" not in client.get(PAGE).text
    assert order(client, "?column=a&column=c") == [("Birch", 1, 90), ("Alder", 2, 50)]
    assert "Partial view" in client.get(PAGE + "?column=a&column=c").text


def test_the_page_shows_intervals_and_never_calls_an_overlap_equal(client):
    rows = {name: [{"value": v, "n": 100}] for name, v in (("A", "82"), ("B", "80"), ("C", "50"))}
    enter(board(columns=[PERCENT | {"is_proportion": True}]), rows)
    enter(board("rubric", columns=[PERCENT]), rows)
    assert [row["rank_range"] for row in standings(client)] == [[1, 2], [1, 2], [3, 3]]
    assert all(text in table(client) for text in ("73.3–88.3", "71.1–86.7", "40.4–59.6", "1–2"))
    assert "cannot settle the order" in client.get(PAGE).text
    assert [row["rank_range"] for row in standings(client, slug="rubric")] == [None] * 3
    assert "Intervals and rank ranges: not reported" in client.get("/leaderboards/rubric/").text


def test_enough_digits_show_to_explain_the_order(client):
    enter(board(), {"Alder": ["0.81412345"], "Birch": ["0.81414999"]})
    assert re.findall("<b>(.*?)</b>", table(client)) == ["0.81415", "0.81412"]


def test_a_withdrawn_column_leaves_every_view(client):
    enter(board(columns=["public", "private"]), {"Alder": [80, 50], "Birch": [70, 90]})
    assert order(client) == [("Birch", 1, 80), ("Alder", 2, 65)]
    pulled = {"key": "private", "withdrawn": True, "withdrawn_reason": "A vendor could see it."}
    board(columns=["public", pulled])
    assert order(client) == [("Alder", 1, 80), ("Birch", 2, 70)]
    assert "A vendor could see it." in client.get(PAGE).text
    assert "private" not in table(client) + client.get(PAGE + "standings.csv").text
    assert client.get(PAGE + "?column=private").status_code == 400


def test_who_ran_it_and_training_overlap_are_labelled_and_filter(client):
    rows = {
        "Alder": [95, {"run_by": "self", "overlap": "known"}],
        "Birch": [88, {"run_by": "independent", "overlap": "none"}],
        "Cedar": [70],
    }
    enter(board(), rows)
    labels = (
        "Self-reported",
        "Independently run",
        "Known overlap",
        "Declared none",
        "Not disclosed",
    )
    assert all(label in table(client) for label in (*labels, SOURCE))
    assert order(client, "?run_by=independent") == [("Birch", 1, 88)]
    assert names(client, "?overlap=none&q=&sort=") == ["Birch"]
    assert order(client, "?q=cedar") == [("Cedar", 3, 70)]


@pytest.mark.parametrize("query", ["run_by=vendor", "overlap=x", "column=z", "sort=z", "q=%00"])
def test_an_unknown_value_is_a_message_not_the_whole_board(client, query):
    enter(board(), {"Alder": [1]})
    for url in (PAGE, PAGE + "standings.csv", "/api/v1" + PAGE + "standings/"):
        response = client.get(f"{url}?{query}")
        assert response.status_code == 400
        assert "Alder" not in response.text


def test_a_real_table_sorts_through_its_links(client):
    rows = {f"M{i:02}": [i, 100 - 2 * i] for i in range(1, 50)} | {"Gap": [None, 3]}
    enter(board(columns="ab"), rows)
    html = table(client)
    assert (html.count('<th scope="row"'), html.count("<caption")) == (50, 1)
    assert re.findall(r'aria-sort="(\w+)"><a [^>]*>(\w+)', html) == [("ascending", "Rank")]

    def follow(query):
        return re.search(
            r'href="/leaderboards/main/(\?[^"#]*)#standings">a<', table(client, query)
        )[1]

    best_first = follow("")
    assert (names(client, best_first)[0], names(client, best_first)[-1]) == ("M49", "Gap")
    assert 'aria-sort="descending"' in table(client, best_first)
    reverse = names(client, follow(best_first))
    assert (reverse[0], reverse[-1]) == ("M01", "Gap")
    assert order(client, best_first)[0][:2] == ("M49", 49)


def test_the_page_prints_the_split_the_weights_and_the_formula(client):
    columns = [{"key": "a", "weight": 100}, {"key": "b", "weight": 300}]
    enter(board(columns=columns, split="test"), {"Alder": [90, 60]})
    assert order(client) == [("Alder", 1, 75)]
    assert "unweighted mean" in client.get(PAGE).text
    put("leaderboard", slug="main", rule="weighted_mean", note="Weighted by items from now on.")
    page = words(client.get(PAGE))
    for text in ("67.5", "Split: test", "divided by the sum of the weights", "better 300"):
        assert text in page
    assert "Weighted by items from now on." in page


def test_a_board_with_no_overall_ranks_nothing_and_a_mean_of_unlike_scales_is_refused(client):
    enter(board(columns="ab", rule="none"), {"Alder": ["0.4", 80], "Birch": ["0.5", 60]})
    assert order(client) == [("Alder", None, None), ("Birch", None, None)]
    assert "nothing is ranked" in client.get(PAGE).text
    with pytest.raises(Refusal, match="a mean cannot be taken over different scales"):
        put("leaderboard", slug="main", rule="mean")
    assert order(client) == [("Alder", None, None), ("Birch", None, None)]


@pytest.mark.parametrize(
    ("first", "second", "warns"), [("0.4", "0.5", True), ("3.9", "4.4", True), (0, 1, False)]
)
def test_a_page_warns_of_just_those_means_that_would_now_be_refused(
    client, monkeypatch, first, second, warns
):
    enter(board(columns="ab", rule="none"), {"Alder": [first, 80], "Birch": [second, 60]})
    assert "different scales" not in client.get(PAGE).text
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr("leaderboards.scales.clash", lambda *arguments: "")
        put("leaderboard", slug="main", rule="mean")
    assert ("different scales" in client.get(PAGE).text) == warns
    assert "different scales" not in client.get(f"{PAGE}?column=a").text


def test_age_and_trend_come_from_the_results_dates(client):
    rows = {
        "Alder": [60, {"evaluated_on": "2030-01-10"}],
        "Birch": [50, {"evaluated_on": "2030-03-01"}],
        "Cedar": [70, {"reported_on": "2030-06-10"}],
        "Dogwood": [99],
    }
    with time_machine.travel(datetime(2031, 8, 20, tzinfo=UTC)):
        enter(board(), rows)
        page = words(client.get(PAGE))
    assert (
        "is 14 months old. Dates run from 2030-01-10 to 2030-06-10. 1 result has no date." in page
    )
    assert "2030-01-10: Alder, 60.0 2030-06-10: Cedar, 70.0" in page


def test_names_stay_text(client):
    name = '<img src=x onerror="alert(1)">'
    main = board(columns=[name, "b"], name=name)
    enter(main, {name: [1, 2, {"note": name, "evaluated_on": "2020-01-01"}]})
    enter(main, {"Birch": [1, 1, {"evaluated_on": "2021-01-01"}]})
    row = standings(client)[0]
    model = f"/models/{row['model_slug']}/"
    claim = f"{PAGE}claim/?model={row['model_slug']}"
    for url in (
        PAGE,
        "/zh-hans" + PAGE,
        "/leaderboards/",
        "/models/",
        model,
        claim,
        row["result_url"],
    ):
        page = client.get(url).text
        assert "<img src=x" not in page
        assert "&lt;img src=x" in page


def test_an_empty_board_says_so_and_a_withdrawn_benchmark_leaves_the_index(client):
    board()
    board("other", benchmark=benchmark("gone").id)
    assert "No results have been published" in client.get(PAGE).text
    assert client.get(PAGE + "standings.csv").text.count("\n") == 1
    withdraw("benchmark", "gone", "Listed in error.")
    assert "/leaderboards/other/" not in client.get("/leaderboards/").text
    assert PAGE in client.get("/leaderboards/?q=fiction").text
    assert client.get("/leaderboards/?page=2").status_code == 404


def test_a_tied_makers_row_is_marked_everywhere(client):
    maker = put("organisation", slug="vale", name="Vale Labs")
    benchmark(organisations=[maker.id])
    put("model", slug="alder", name="Alder", maker=maker.id)
    enter(board(), {"Alder": [2], "Birch": [1]})
    assert [len(row["conflicts"]) for row in standings(client)] == [1, 0]
    for url in (PAGE, PAGE + "standings.csv", PAGE + "every-eval-ever.json", "/models/alder/"):
        assert "Vale Labs: Built the benchmark." in client.get(url).text
