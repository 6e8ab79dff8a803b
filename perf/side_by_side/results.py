"""The figures of a run, and each goal's verdict."""

import sys

from common import print_table


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:#.3g}".rstrip(".")


class Results:
    def __init__(self) -> None:
        self._tables: list[tuple[list[str], list[list[str]]]] = []
        self._goals: list[list[str]] = []
        self.are_all_met = True

    def table(self, heading: list[str], rows: dict[str, list[float | None]]) -> None:
        cells = [
            [name, *("" if value is None else figure(value) for value in values)]
            for name, values in rows.items()
        ]
        self._tables.append((heading, cells))

    def at_least(self, name: str, value: float, goal: float) -> None:
        self._goal(name, value, f"at least {goal:g}", value >= goal)

    def at_most(self, name: str, value: float, goal: float) -> None:
        self._goal(name, value, f"at most {goal:g}", value <= goal)

    def _goal(self, name: str, value: float, goal: str, is_met: bool) -> None:
        self._goals.append([name, figure(value), goal, "met" if is_met else "**missed**"])
        self.are_all_met &= is_met

    def print(self) -> None:
        for heading, rows in self._tables:
            print_table(heading, rows)
        print_table(["Measure", "Result", "Goal", "Verdict"], self._goals)
