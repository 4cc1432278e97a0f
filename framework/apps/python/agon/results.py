"""Results, with the names and figures of results.json. A notebook shows them as the report does."""

from __future__ import annotations

import html
import importlib
import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from pathlib import Path
from typing import Any

from agon import _core
from agon.errors import InputError
from agon.showing import framed
from agon.work import Found, PathLike

FORMAT = 1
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


class Shown(Found):
    """A run or a part of one."""

    document: dict[str, Any]
    """Its part of results.json."""
    seed: int | None
    """What its luck came from. None if that is secret."""

    def __init__(self, run: dict[str, Any], outcome: _core.Outcome | None, *place: str) -> None:
        self.seed = run["seed"]
        self._outcome = outcome
        self._place = place

    def _parts(self) -> list[Part]:
        raise NotImplementedError

    def _seed_in_words(self) -> str:
        return "The seed is secret." if self.seed is None else f"Seed {self.seed}."

    @cached_property
    def _text(self) -> str:
        if self._outcome:
            return self._outcome.shown(self._place[0], self._place[1], False).strip("\n")
        return "\n".join(str(line) for part in self._parts() for line in part._outline())

    @cached_property
    def _html(self) -> str:
        if self._outcome:
            page = self._outcome.shown(self._place[0], self._place[1], True)
            return framed("agon's results", page)
        return "".join(
            line._repr_html_() if isinstance(line, Table) else f"<p>{html.escape(line)}</p>"
            for part in self._parts() for line in part._outline()
        )

    def __repr__(self) -> str:
        return f"{self._text}\n{self._seed_in_words()}"

    def _repr_html_(self) -> str:
        return f"{self._html}<p>{self._seed_in_words()}</p>"

    def __getstate__(self) -> dict[str, Any]:
        """The engine's results and the caller's functions stay behind."""
        return {**vars(self), "_text": self._text, "_html": self._html, "_outcome": None,
                "_asked": None}


class Part(Shown):
    def __init__(self, run: Any, outcome: _core.Outcome | None, kind: str, name: str) -> None:
        super().__init__(run, outcome, kind, name)
        self.name = name
        self.document = document = run[kind][name]
        self.conclusion: str = document.get("conclusion", "")
        self.parameters: dict[str, Any] = document["parameters"]
        self.expectations: list[dict[str, Any]] = document["expectations"]
        self.tables: dict[str, Table] = {
            key: Table(key, table["columns"], table["rows"], table.get("exact_rows"))
            for key, table in document["tables"].items()
        }

    def _parts(self) -> list[Part]:
        return [self]

    def _figures(self) -> str | Table:
        raise NotImplementedError

    def _outline(self) -> list[str | Table]:
        """What can be shown from results.json alone."""
        lines: list[str | Table] = [self.name, self.conclusion, self._figures()]
        return [line for line in (*lines, *self.tables.values()) if line]


class Analysis(Part):
    """What an analyzer found.

    values, exact: its figures by name, and as Fractions those that are known exactly.
    conclusion, tables: the finding in words, and each `Table` by name.
    name, parameters, seed, expectations, document: as in results.json.
    """

    def __init__(self, run: Any, outcome: _core.Outcome | None, name: str) -> None:
        super().__init__(run, outcome, "analyses", name)
        self.values: dict[str, Any] = self.document["values"]
        self.exact: dict[str, Any] = fractions_in(self.document["exact"], self.values)

    def _figures(self) -> str:
        return ", ".join(f"{name} {value}" for name, value in self.values.items())

    def _how_to_use(self) -> str:
        if self.parameters.get("type") != "cfr":
            return super()._how_to_use()
        return ('an analysis is no strategy; solve with agon.analyze("cfr", game, save="my.policy")'
                ' and give {"type": "cfr", "policy": "my.policy"}, or give "cfr" to solve anew')


class Tournament(Part):
    """How a tournament went. With a sweep, its figures are in `tables["sweep"]` alone.

    standings: a dict for each entrant, in rank order.
    head_to_head: `[a][b]` has a's `mean_payoff`, `low`, `high` and `matches` at tables with b.
    by_seat, matches: each seat's mean payoff, and how many matches there were.
    conclusion, tables: who leads, and each further `Table` by name.
    name, parameters, seed, expectations, document: as in results.json.
    """

    def __init__(self, run: Any, outcome: _core.Outcome | None, name: str) -> None:
        super().__init__(run, outcome, "tournaments", name)
        self.standings: list[dict[str, Any]] = self.document["standings"]
        self.head_to_head: dict[str, dict[str, Any]] = self.document["head_to_head"]
        self.by_seat: list[float] = self.document["by_seat"]
        self.matches: int = self.document["matches"]
        # Its spec and `sandbox`, with which `agon.analyze` can play it again.
        self._asked: tuple[dict[str, Any], bool] | None = None

    def to_pandas(self) -> Any:
        """The standings, or else the sweep, as a `pandas.DataFrame`."""
        return self.tables.get("sweep", self._figures()).to_pandas()

    def _figures(self) -> Table:
        columns = list({key: None for row in self.standings for key in row})
        return Table("standings", columns, [list(map(row.get, columns)) for row in self.standings])

    def _how_to_use(self) -> str:
        return ('play this tournament together with its analysis, as in agon.run({"tournaments": '
                '[{"name": "t", "game": ..., "entrants": [...]}], "analyses": [{"type": '
                '"evolution", "tournament": "t"}]})')


class Run(Shown):
    """A scenario's results.

    tournaments, analyses: each `Tournament` and `Analysis` by name.
    warnings, missed: sentences, on what to know and on each expectation that was not met.
    grades, seed, document: as in results.json.
    """

    def __init__(self, document: dict[str, Any], outcome: _core.Outcome | None = None) -> None:
        super().__init__(document, outcome, "", "")
        self.document = document
        self.tournaments = {name: Tournament(document, outcome, name)
                            for name in document["tournaments"]}
        self.analyses = {name: Analysis(document, outcome, name) for name in document["analyses"]}
        self.grades: list[dict[str, Any]] = document.get("grades", [])
        self.warnings: list[str] = []
        self.missed = [f"{part.name}: {one['path']} is {one['got']}, not {one['wanted']}"
                       for part in self._parts() for one in part.expectations if not one["met"]]
        if outcome:
            troubles = outcome.troubles()
            self.warnings, self.missed = troubles["warnings"], troubles["missed"]
            for name, verdict in outcome.verdicts().items():
                self.tournaments[name].conclusion = verdict

    def _parts(self) -> list[Part]:
        return [*self.tournaments.values(), *self.analyses.values()]


def read_results(folder: PathLike) -> Run:
    """What a run wrote to its folder `out`, from Python or the command line."""
    file = Path(folder, "results.json")
    try:
        document = json.loads(file.read_bytes())
        if document["format"] <= FORMAT:
            return Run(document)
    except OSError as error:
        raise InputError(f"cannot read {file}: {error.strerror}") from None
    except (ValueError, LookupError, TypeError):
        raise InputError(f"{file} is damaged, or not agon's") from None
    raise InputError(f"{file} has format {document['format']}, and this agon reads {FORMAT}")
