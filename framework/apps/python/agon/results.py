"""Results, with the names and figures of results.json. A notebook shows them as the report does."""

from __future__ import annotations

import importlib
import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from agon import _core
from agon.showing import framed

ROWS_SHOWN = 20


def fractions_in(exact: Any, inexact: Any) -> Any:
    """`exact` mirrors `inexact`, with text where a number is exact."""
    if isinstance(exact, dict):
        return {key: fractions_in(part, inexact[key]) for key, part in exact.items()}
    if isinstance(exact, list):
        return [fractions_in(part, other) for part, other in zip(exact, inexact)]
    return inexact if exact is None else Fraction(exact)


@dataclass(repr=False)
class Table:
    """Named columns, and rows of numbers or text. An undefined cell is None."""

    name: str
    columns: list[str]
    rows: list[list[Any]]
    _exact: Any = field(default=None, compare=False)

    @property
    def exact_rows(self) -> list[list[Any]]:
        """The rows, with a Fraction wherever the number is known exactly."""
        rows: list[list[Any]] = fractions_in(self._exact, self.rows)
        return rows

    def to_pandas(self) -> Any:
        """A `pandas.DataFrame`. It needs pandas to be installed."""
        return importlib.import_module("pandas").DataFrame(self.rows, columns=self.columns)

    def __len__(self) -> int:
        return len(self.rows)

    def __iter__(self) -> Iterator[dict[str, Any]]:
        """Each row as a dict."""
        return (dict(zip(self.columns, row)) for row in self.rows)

    def __getitem__(self, column: str) -> list[Any]:
        """A column by its name."""
        index = {name: i for i, name in enumerate(self.columns)}[column]
        return [row[index] for row in self.rows]

    def __repr__(self) -> str:
        return f"<table {self.name}: {len(self)} rows of {', '.join(self.columns)}>"

    def _repr_html_(self) -> str:
        rest = f"<p>The first {ROWS_SHOWN} of {len(self):,} rows.</p>"
        shown = _core.table_html(self.name, self.columns, self.rows[:ROWS_SHOWN])
        return shown + (rest if len(self) > ROWS_SHOWN else "")


class Shown:
    """A run or a part of one."""

    document: dict[str, Any]
    """Its part of results.json."""

    def __init__(self, outcome: _core.Outcome, kind: str, name: str) -> None:
        self._outcome = outcome
        self._place = kind, name

    def __repr__(self) -> str:
        return self._outcome.shown(*self._place, False).strip("\n")

    def _repr_html_(self) -> str:
        return framed("agon's results", self._outcome.shown(*self._place, True))


class Part(Shown):
    def __init__(self, outcome: _core.Outcome, kind: str, name: str, document: Any) -> None:
        super().__init__(outcome, kind, name)
        self.name = name
        self.document = document
        self.conclusion: str = document.get("conclusion", "")
        self.parameters: dict[str, Any] = document["parameters"]
        self.expectations: list[dict[str, Any]] = document["expectations"]
        self.tables: dict[str, Table] = {
            key: Table(key, table["columns"], table["rows"], table.get("exact_rows"))
            for key, table in document["tables"].items()
        }


class Analysis(Part):
    """What an analyzer found: `values`, `exact`, `tables` and a `conclusion` in words."""

    def __init__(self, outcome: _core.Outcome, name: str, document: Any) -> None:
        super().__init__(outcome, "analyses", name, document)
        self.values: dict[str, Any] = document["values"]
        self.exact: dict[str, Any] = fractions_in(document["exact"], self.values)


class Tournament(Part):
    """How a tournament went. `standings` has a dict for each entrant, in rank order."""

    def __init__(self, outcome: _core.Outcome, name: str, document: Any) -> None:
        super().__init__(outcome, "tournaments", name, document)
        self.standings: list[dict[str, Any]] = document["standings"]
        self.head_to_head: dict[str, dict[str, Any]] = document["head_to_head"]
        self.by_seat: list[float] = document["by_seat"]
        self.matches: int = document["matches"]

    def to_pandas(self) -> Any:
        """The standings as a `pandas.DataFrame`."""
        return importlib.import_module("pandas").DataFrame(self.standings)


class Run(Shown):
    """A scenario's results. `missed` tells of each expectation that was not met."""

    def __init__(self, outcome: _core.Outcome) -> None:
        super().__init__(outcome, "", "")
        self.document = document = json.loads(outcome.json())
        self.tournaments: dict[str, Tournament] = {
            name: Tournament(outcome, name, part) for name, part in document["tournaments"].items()
        }
        self.analyses: dict[str, Analysis] = {
            name: Analysis(outcome, name, part) for name, part in document["analyses"].items()
        }
        self.grades: list[dict[str, Any]] = document.get("grades", [])
        troubles = outcome.troubles()
        self.warnings: list[str] = troubles["warnings"]
        self.missed: list[str] = troubles["missed"]
