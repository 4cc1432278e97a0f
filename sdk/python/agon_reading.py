"""Shows from a bot's source that a large table is only read, and so needs no copy.

A value's depth is how often it can be indexed and still give something that can be changed: 0
for a list of numbers, and below 0 for a number. Any use that is not known here counts as a change.
"""

from __future__ import annotations

import ast
from typing import Any, Iterable

HARMLESS = -1000
# What a call adds to the depth of its one argument, or of the object whose method it is.
FUNCTIONS = {
    **dict.fromkeys(("len", "any", "all", "bool", "str", "repr", "print"), HARMLESS),
    **dict.fromkeys(("max", "min", "sum"), -1),
    **dict.fromkeys(("list", "tuple", "set", "sorted", "reversed"), 0),
    "enumerate": 1,
}
METHODS = {"index": HARMLESS, "count": HARMLESS, "get": -1, "keys": 0, "values": 0, "items": 1}
ONLY_LOOK = (ast.Compare, ast.If, ast.While, ast.UnaryOp, ast.FormattedValue, ast.Expr, ast.Assert)
MOST_DEPTH = 20


class Source:
    def __init__(self, paths: Iterable[str]) -> None:
        self.parents: dict[ast.AST, Any] = {}
        self.uses: dict[str, list[Any]] = {}
        self.defined: set[str] = set()
        self.is_whole = True
        for path in paths:
            if path.lower().endswith(".ipynb"):
                self.is_whole = False
                continue
            with open(path, "rb") as file:
                self.add(ast.parse(file.read()), False)

    def add(self, node: Any, is_in_function: bool) -> None:
        name = getattr(node, "id", None) or getattr(node, "attr", None)
        if not isinstance(getattr(node, "ctx", None), ast.Load):
            name = name or getattr(node, "name", None) or getattr(node, "arg", None)
            self.defined.add(getattr(node, "asname", None) or str(name))
        if name and is_in_function and isinstance(node, (ast.Name, ast.Attribute, ast.alias)):
            self.uses.setdefault(name, []).append(node)
        is_in_function |= isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda))
        for child in ast.iter_child_nodes(node):
            self.parents[child] = node
            self.add(child, is_in_function)

    def only_reads(self, name: str, depth: int, known: dict[str, int] | None = None) -> bool:
        if not self.is_whole:
            return False
        known = {} if known is None else known
        if depth <= known.get(name, -1):
            return True
        known[name] = depth
        uses = self.uses.get(name, ())
        return depth < MOST_DEPTH and all(self.is_read(use, depth, known) for use in uses)

    def is_read(self, node: Any, depth: int, known: dict[str, int]) -> bool:
        if depth < 0:
            return True
        parent = self.parents[node]
        if not isinstance(getattr(node, "ctx", ast.Load()), ast.Load):
            return not isinstance(parent, ast.AugAssign)  # Only the name is bound anew.
        if isinstance(parent, ast.Subscript) and parent.value is node:
            step = 0 if isinstance(parent.slice, ast.Slice) else -1
            return isinstance(parent.ctx, ast.Load) and self.is_read(parent, depth + step, known)
        if isinstance(parent, ast.Attribute) and parent.attr in METHODS:
            call = self.parents[parent]
            is_called = isinstance(call, ast.Call) and call.func is parent
            return is_called and self.is_read(call, depth + METHODS[parent.attr], known)
        if isinstance(parent, ast.Call) and parent.args == [node]:
            function = getattr(parent.func, "id", "")
            is_known = function in FUNCTIONS and function not in self.defined
            shows_parts = bool(parent.keywords) and depth > 0
            return (
                is_known
                and not shows_parts
                and self.is_read(parent, depth + FUNCTIONS[function], known)
            )
        if isinstance(parent, (ast.BoolOp, ast.IfExp)):
            return self.is_read(parent, depth, known)
        if isinstance(parent, ast.Assign):
            return all(self.binds(target, depth, known) for target in parent.targets)
        if isinstance(parent, (ast.For, ast.comprehension)) and parent.iter is node:
            return self.binds(parent.target, depth - 1, known)
        return isinstance(parent, ONLY_LOOK)

    def binds(self, target: Any, depth: int, known: dict[str, int]) -> bool:
        if isinstance(target, (ast.Tuple, ast.List)):
            return all(
                not isinstance(part, ast.Starred) and self.binds(part, depth - 1, known)
                for part in target.elts
            )
        is_name = isinstance(target, ast.Name)
        return depth < 0 or is_name and self.only_reads(target.id, depth, known)
