"""Matches and reports in a notebook."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Union

from agon._core import Match
from agon.errors import InputError

Viewer = Union[int, Literal["all"], None]


def framed(title: str, page: str) -> str:
    """A frame keeps the page's styles and the notebook's apart. It follows the page's height."""
    source = page.replace("&", "&amp;").replace('"', "&quot;")
    fit = (
        "const page = this.contentDocument.documentElement; new ResizeObserver(() => "
        "this.style.height = page.offsetHeight + 2 + 'px').observe(page)"
    )
    return (
        f'<iframe title="{title}" srcdoc="{source}" onload="{fit}" '
        'style="width: 100%; height: 40em; border: 0"></iframe>'
    )


@dataclass(frozen=True, repr=False)
class Picture:
    """One moment of a match, from `match.picture()`."""

    svg: str
    text: str
    """The same in words."""

    def _repr_html_(self) -> str:
        return self.svg

    def __repr__(self) -> str:
        return self.text


@dataclass(frozen=True, repr=False)
class Replay:
    """A match to step through, from `match.replay()`."""

    html: str
    """A whole page, which needs no script and no network."""

    def _repr_html_(self) -> str:
        return framed("A match", self.html)

    def __repr__(self) -> str:
        return "<replay: show it in a notebook, or write its .html to a file>"


def viewer_of(match: Match, seat: Viewer) -> int | None:
    """None shows every secret, which by default waits until the match is over."""
    if seat == "all" or (seat is None and match.over):
        return None
    return (match.seat or 0) if seat is None else seat


def picture(
    self: Match, seat: Viewer = None, names: Sequence[str] = (), width: float = 360
) -> Picture:
    """What a seat sees, as SVG. By default the seat to move; "all" shows every secret."""
    if not 200 <= width <= 2000:
        raise InputError(f"width is from 200 to 2000 pixels, not {width!r}")
    return Picture(*self._picture(viewer_of(self, seat), list(names), width))


def replay(self: Match, seat: Viewer = None, names: Sequence[str] = ()) -> Replay:
    """The match so far, to step through in a notebook or a browser."""
    return Replay(self._page(viewer_of(self, seat), list(names)))


setattr(Match, "picture", picture)
setattr(Match, "replay", replay)
setattr(Match, "_repr_html_", lambda match: replay(match)._repr_html_())
