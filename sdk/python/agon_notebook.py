"""Makes a bot of a Jupyter notebook, without running its experiments.

Of its imports, definitions and assignments, those run that `choose` and `finish` need, directly or
through one another. So a plot's library need not even be installed.
"""

from __future__ import annotations

import ast
import dis
import json
import linecache
import re
from types import CodeType

from agon_bot import Unplayable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterable, Iterator

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)
ASSIGNMENTS = (ast.Assign, ast.AnnAssign, ast.AugAssign)
BLOCKS = (ast.If, ast.Try, ast.With)
# With these, code can reach a definition without naming it.
LOOKS_UP = {"globals", "eval", "pickle", "joblib"}
HOLDS_PYTHON = re.compile(r"%%(time|capture|writefile|file|prun)\b")
MAGIC = re.compile(r"(\s*)(?:%time\s+(.*)|[%!?].*|[\w\s,]+=\s*[%!].*|[\w.]+\?+\s*|pip3? .*)$")


def cells_of(path: str) -> Iterator[tuple[int, list[str]]]:
    """The lines of each cell of code, with its number among all cells."""
    try:
        with open(path, "rb") as file:
            cells = json.load(file)["cells"]
        for number, cell in enumerate(cells, 1):
            if cell["cell_type"] == "code":
                yield number, "".join(cell["source"]).replace("\r\n", "\n").split("\n")
    except (ValueError, KeyError, TypeError) as error:
        raise Unplayable(f"the notebook is damaged; open it and save it again ({error})") from None


def parse(lines: list[str], name: str) -> list[ast.stmt]:
    """A line is taken for a magic only once Python has stumbled over it."""
    lines = lines[:]
    first = next((place for place, line in enumerate(lines) if line.strip()), 0)
    if lines[first].startswith("%%"):
        if not HOLDS_PYTHON.match(lines[first]):
            return []
        lines[first] = ""
    while True:
        try:
            return ast.parse("\n".join(lines), name).body
        except SyntaxError as error:
            place = min(error.lineno or 1, len(lines)) - 1
            magic = MAGIC.match(lines[place])
            if not magic:
                raise
            while lines[place].endswith("\\") and place + 1 < len(lines):
                lines[place] = ""
                place += 1
            lines[place] = magic[1] + (magic[2] or "pass")


def is_plain(node: ast.AST) -> bool:
    """A block such as `try: import …` counts if it has no loop or call of its own."""
    if isinstance(node, (*BLOCKS, ast.ExceptHandler)):
        inner = ast.iter_child_nodes(node)
        parts = [each for each in inner if isinstance(each, (ast.stmt, ast.ExceptHandler))]
        return all(is_plain(part) or is_print(part) for part in parts)
    return isinstance(node, (*DEFINITIONS, *IMPORTS, *ASSIGNMENTS, ast.Pass, ast.Raise))


def is_print(node: ast.AST) -> bool:
    call = getattr(node, "value", None)
    return isinstance(call, ast.Call) and getattr(call.func, "id", "") == "print"


def globals_read(code: CodeType) -> Iterator[str]:
    for step in dis.get_instructions(code):
        if step.opname in ("LOAD_GLOBAL", "LOAD_NAME"):
            yield step.argval
        elif isinstance(step.argval, CodeType):
            yield from globals_read(step.argval)


def names_changed(node: ast.AST) -> Iterator[str]:
    if isinstance(node, DEFINITIONS):
        yield node.name
    elif isinstance(node, ast.alias):
        yield node.asname or node.name.partition(".")[0]
    elif isinstance(getattr(node, "ctx", None), ast.Store):
        while isinstance(node, (ast.Subscript, ast.Attribute)):
            node = node.value
        yield from (each.id for each in ast.walk(node) if isinstance(each, ast.Name))
    elif not isinstance(node, ast.comprehension):
        for child in ast.iter_child_nodes(node):
            yield from names_changed(child)


class Statement:
    def __init__(self, node: ast.stmt, cell: str) -> None:
        self.node = node
        self.place = f"{cell.rpartition('/')[2]}, line {node.lineno}"
        lazy_hints = __import__("__future__").annotations.compiler_flag
        self.code = compile(ast.Module([node], []), cell, "exec", lazy_hints)
        self.reads = set(globals_read(self.code))
        self.changes = set(names_changed(node))


def statements_of(path: str) -> Iterator[Statement]:
    for number, lines in cells_of(path):
        cell = f"{path}, cell {number}"
        linecache.cache[cell] = (0, None, [line + "\n" for line in lines], cell)
        try:
            yield from [Statement(node, cell) for node in parse(lines, cell)]
        except SyntaxError as error:
            if any(line.startswith(("def choose", "def finish")) for line in lines):
                raise
            print(f"cell {number} is left out: {error.msg} in its line {error.lineno}")


def needs(names: Iterable[str], statements: list[Statement]) -> set[str]:
    """The names, and all that the statements which set them read."""
    needed = set(names)
    while True:
        more = {name for each in statements if each.changes & needed for name in each.reads}
        if more <= needed:
            return needed
        needed |= more


def tell_of_gaps(skipped: list[Statement], plain: list[Statement], needed: set[str]) -> None:
    """A table that a loop fills would otherwise be empty without a word."""
    assigned = (each.changes for each in plain if isinstance(each.node, ASSIGNMENTS))
    data = {name for names in assigned for name in names}
    others = [each for each in plain if "choose" not in each.changes]
    for each in skipped:
        used = (needs(each.reads, others) | each.changes) & needed
        touched = used & data | (each.changes & needed)
        if touched and not is_print(each.node):
            print(f"{each.place} does not run, so it cannot change {', '.join(sorted(touched))}")


def run(path: str, members: dict[str, Any]) -> None:
    statements = list(statements_of(path))
    plain = [each for each in statements if is_plain(each.node)]
    definitions = [each for each in plain if isinstance(each.node, DEFINITIONS)]
    defined = {name for each in definitions for name in each.changes}
    roots = {"choose", "finish", "*"}
    for each in definitions:
        # One of the notebook's own decorators may put it in a list.
        marks = getattr(each.node, "decorator_list")
        if any(getattr(part, "id", "") in defined for mark in marks for part in ast.walk(mark)):
            roots |= each.changes
    needed = needs(roots, plain)
    if needed & LOOKS_UP:
        needed = needs(needed | defined, plain)
    tell_of_gaps([each for each in statements if not is_plain(each.node)], plain, needed)
    for each in plain:
        if each.changes & needed:
            exec(each.code, members)
