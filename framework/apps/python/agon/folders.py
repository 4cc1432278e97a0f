"""A results folder takes one run, but a notebook names the same one in call after call."""

from __future__ import annotations

import itertools
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from agon.progress import warn
from agon.work import PathLike


@contextmanager
def keeping_earlier(out: PathLike | None) -> Iterator[None]:
    """Results that the work replaces with others go to earlier/N. The engine guards marks."""
    held = set() if out is None else {path.name for path in Path(out).glob("*")}
    if out is None or "grades.csv" in held or not {"run.sqlite", "results.json"} <= held:
        yield
        return
    folder = Path(out)
    places = (folder / "earlier" / str(number) for number in itertools.count(1))
    kept = next(place for place in places if not place.exists())
    kept.mkdir(parents=True)
    for name in held & {"results.json", "report.html", "tables", "charts"}:
        if (folder / name).is_dir():
            shutil.copytree(folder / name, kept / name)
        else:
            shutil.copy2(folder / name, kept / name)
    try:
        yield
    finally:
        if (folder / "results.json").read_bytes() == (kept / "results.json").read_bytes():
            shutil.rmtree(kept)
            if not any(kept.parent.iterdir()):
                kept.parent.rmdir()
    if kept.exists():
        warn(f"{folder} held other results, which are now in {kept}")
