"""Makes a bot of a Jupyter notebook, without running its experiments.

A statement runs, in its place, if it may set or change something that `choose` or `finish` needs,
directly or through other such statements. So a plot's library need not even be installed. What a
statement may change is found from the source, by following each object through names and calls.
"""

from __future__ import annotations

import ast
import builtins
import dis
import json
import linecache
import os
import re
import sys
from contextlib import contextmanager
from types import CodeType

import agon_bot
from agon_bot import Unplayable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Dict, Iterable, Iterator, Set

    Things = Set["Thing"]
    Scope = Dict[str, Things]  # A function's own names. A notebook's top level has none.

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
# With these, code can reach a definition without naming it.
LOOKS_UP = {"globals", "eval", "exec", "pickle", "joblib"}
HOLDS_PYTHON = re.compile(r"%%(time|capture|writefile|file|prun)\b")
MAGIC = re.compile(r"(\s*)(?:%time\s+(.*)|[%!?].*|[\w\s,]+=\s*[%!].*|[\w.]+\?+\s*|pip3? .*)$")
GUARD = ast.dump(ast.parse('__name__ == "__main__"', mode="eval").body)
IF_EXPERIMENT = 'If it is an experiment, delete it or put it under if __name__ == "__main__":'
MOST_PARAMETERS = 16
MOST_CALLS = 8

# Code that is not in the notebook is known by name. Unless it is listed here, a method changes its
# object, and a function whose result is thrown away changes its first argument.
SHOWING_PACKAGES = set("agon IPython matplotlib plotly pprint pylab seaborn".split())
STORES = set("add append appendleft extend insert setdefault update".split())
SHUFFLES = set("clear discard pop popitem popleft remove reverse sort".split())
CHANGES_ARGUMENT = set("delattr heappop heappushpop heapreplace next setattr shuffle".split())
ARRAY_VIEWS = set("asarray ravel reshape squeeze swapaxes transpose view".split())
GIVES_PART = ARRAY_VIEWS | set(
    "choice get getattr heappop max min next pop popleft setdefault".split()
)
DRAWS = set("choice choices gauss integers randint random randrange sample shuffle uniform".split())
COPIES = set("DataFrame Series array bool deepcopy float int len range round str sum".split())
ONLY_LOOKS = {*dir(str), *dir(frozenset), *COPIES, *ARRAY_VIEWS, *DRAWS} | set(
    "all any argmax argmin argsort astype describe display dump get head help hist info item items "
    "keys list max mean min most_common plot predict print save savetxt savez sorted std tail "
    "flatten nonzero to_csv tolist type values".split()
)
SETTING = re.compile(r"set|.*seed$")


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
            if "\xa0" in lines[place]:  # As code that was copied from a page has.
                lines[place] = lines[place].replace("\xa0", " ")
                continue
            magic = MAGIC.match(lines[place])
            if not magic:
                raise
            while lines[place].endswith("\\") and place + 1 < len(lines):
                lines[place] = ""
                place += 1
            lines[place] = magic[1] + (magic[2] or "pass")


def globals_read(code: CodeType) -> Iterator[str]:
    for step in dis.get_instructions(code):
        if step.opname in ("LOAD_GLOBAL", "LOAD_NAME"):
            yield step.argval
        elif isinstance(step.argval, CodeType):
            yield from globals_read(step.argval)


def own_names(nodes: Iterable[ast.AST]) -> Scope:
    names, outer = set(), set()
    for node in (each for root in nodes for each in ast.walk(root)):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
        elif isinstance(node, ast.Global):
            outer.update(node.names)
        elif isinstance(node, (ast.arg, ast.alias, ast.FunctionDef, ast.ClassDef)):
            name: str = getattr(node, "arg", None) or getattr(node, "name")
            names.add(getattr(node, "asname", None) or name.partition(".")[0])
    return {name: set() for name in names - outer}


class Thing:
    """All the objects that one expression makes in one statement."""

    def __init__(self, package: str = "", is_own: bool = False) -> None:
        self.inside: Things = set()
        self.package = package  # If it is imported.
        self.is_own = is_own  # It comes from a file beside the notebook, which may do anything.
        self.needs: set[str] = set()  # The globals that its code reads.
        self.function: Any = None
        self.scope: Scope = {}
        self.own_names: Scope | None = None
        self.bound_to: list[Things] = []
        self.methods: dict[str, Things] = {}
        self.is_class = False
        self.defers: Things = set()  # A generator changes these when it is gone through.


def parts(things: Things) -> Things:
    """To change a part is to change the whole."""
    return things.union(*(thing.inside for thing in things))


def all_within(things: Things) -> Things:
    found: Things = set()
    while things:
        found |= things
        things = parts(things) - found
    return found


class Statement:
    def __init__(self, node: ast.stmt, cell: str) -> None:
        self.node = node
        self.place = f"{cell.rpartition('/')[2]}, line {node.lineno}"
        lazy_hints = __import__("__future__").annotations.compiler_flag
        self.code = compile(ast.Module([node], []), cell, "exec", lazy_hints)
        self.reads: set[str] = set()
        self.uses: Things = set()
        self.sets: set[str] = set()
        self.always_sets: set[str] = set()
        self.changes: Things = set()
        self.tries_bot = False


class Flow:
    """Follows the statements in order, and notes in each what it may read, set and change."""

    def __init__(self) -> None:
        self.names: Scope = {}
        self.needs: dict[ast.AST, set[str]] = {}
        self.closures: Things = set()
        self.packages = {"sys": Thing("sys")}  # Its settings always count, as `globals()` does.

    def follow(self, statement: Statement) -> None:
        self.now = statement
        self.sure: Scope = {}  # The globals that it has set on every way to this point.
        self.made: dict[ast.AST, Thing] = {}
        self.calls: dict[Thing, list[tuple[list[Things], Scope, Things]]] = {}
        self.running: Things = set()
        self.changers: Things = set()  # The functions that have changed one of their arguments.
        self.unused: set[ast.AST] = set()
        inner = [each for each in statement.code.co_consts if isinstance(each, CodeType)]
        is_literal = not inner and dis.opmap["LOAD_NAME"] not in statement.code.co_code[::2]
        if is_literal and isinstance(statement.node, ast.Assign):
            if isinstance(statement.node.value, (ast.Dict, ast.List)):
                statement.node.value = ast.Dict([], [])  # A pasted table would take seconds.
        needs = {name for code in inner for name in globals_read(code)}
        for node in ast.walk(statement.node):
            if isinstance(node, (*FUNCTIONS, ast.ClassDef)):
                self.needs[node] = needs
        self.value(statement.node, {})
        statement.reads, statement.uses = self.reach(statement.reads)
        statement.changes.update(*(thing.defers for thing in statement.uses))
        statement.always_sets = set(self.sure)
        self.names.update(self.sure)

    def reach(self, names: set[str]) -> tuple[set[str], Things]:
        """The names and objects that using these names may lead to."""
        while True:
            things = all_within(set().union(*(self.names.get(name, ()) for name in names)))
            more = names.union(*(thing.needs for thing in things))
            if more & LOOKS_UP:
                for name, values in self.names.items():
                    if any(each.function or each.is_class for each in values):
                        more.add(name)
            if more == names:
                return names, things
            names = more

    def new(self, node: ast.AST, inside: Things, is_own: bool = False) -> Thing:
        thing = self.made.setdefault(node, Thing(is_own=is_own))
        thing.inside |= inside
        return thing

    @contextmanager
    def perhaps(self) -> Iterator[None]:
        before = dict(self.sure)
        yield
        self.sure = {name: things | self.sure[name] for name, things in before.items()}

    def block(self, nodes: Iterable[ast.AST], scope: Scope) -> Things:
        return set().union(*(self.value(node, scope) for node in nodes))

    def bind(self, target: Any, things: Things, scope: Scope) -> None:
        name = getattr(target, "id", target)
        if isinstance(target, (ast.Subscript, ast.Attribute)):
            self.block(ast.iter_child_nodes(target), scope)
            self.store(self.value(target.value, scope), things)
        elif not isinstance(name, str):
            for part in getattr(target, "elts", None) or [getattr(target, "value", "")]:
                self.bind(part, parts(things), scope)
        elif name in scope:
            scope[name] = scope[name] | things
        else:
            self.now.sets.add(name)
            self.sure[name] = things
            self.names[name] = self.names.get(name, set()) | things

    def store(self, holders: Things, things: Things) -> None:
        self.now.changes |= holders
        for holder in holders:
            holder.inside |= things

    def value(self, node: Any, scope: Scope) -> Things:
        """What an expression may give, or a statement return."""
        if isinstance(node, ast.Name):
            if node.id in scope or node.id in self.sure:
                return (scope if node.id in scope else self.sure)[node.id]
            self.now.reads.add(node.id)
            return self.names.get(node.id, set())
        if isinstance(node, ast.Call):
            return self.call(node, scope)
        if isinstance(node, (*FUNCTIONS, ast.ClassDef)):
            return self.define(node, scope)
        if isinstance(node, ast.stmt):
            return self.step(node, scope)
        if isinstance(node, ast.Attribute):
            return self.member(node, self.value(node.value, scope))
        if isinstance(node, ast.Subscript):
            self.value(node.slice, scope)
            return parts(self.value(node.value, scope))
        if isinstance(node, ast.NamedExpr):
            things = self.value(node.value, scope)
            with self.perhaps():
                self.bind(node.target, things, scope)
            return things
        inner = list(ast.iter_child_nodes(node))
        loops = getattr(node, "generators", [])
        scope = {**scope, **own_names(loop.target for loop in loops)} if loops else scope
        for loop in loops:
            inner.remove(loop)
            self.bind(loop.target, parts(self.value(loop.iter, scope)), scope)
            self.block(loop.ifs, scope)
        things = self.block(inner, scope)
        if loops or isinstance(node, (ast.List, ast.Set, ast.Dict)):
            return {self.new(node, things)}
        if isinstance(node, ast.Tuple) and things:
            return {self.new(node, things)}
        if isinstance(node, ast.BinOp) and things:
            return {self.new(node, set().union(*(thing.inside for thing in things)))}
        return set() if isinstance(node, (ast.Compare, ast.JoinedStr)) else things

    def step(self, node: Any, scope: Scope) -> Things:
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            for alias in node.names:
                package = (getattr(node, "module", None) or alias.name).partition(".")[0]
                is_own = os.path.isfile(package + ".py") or os.path.isdir(package)
                thing = self.packages.setdefault(package, Thing(package, is_own))
                with self.perhaps():  # `import a.b` does not undo `import a.c`.
                    self.bind(alias.asname or alias.name.partition(".")[0], {thing}, scope)
        elif isinstance(node, ast.AugAssign):
            things, more = self.value(node.target, scope), self.value(node.value, scope)
            if isinstance(node.target, ast.Name):  # A list or an array is changed in place.
                self.store(things, set().union(*(thing.inside for thing in more)))
            self.bind(node.target, things, scope)
        elif isinstance(node, ast.Delete):
            self.block(node.targets, scope)
            for target in node.targets:
                self.bind(target, set(), scope)
        elif isinstance(node, (ast.Assign, ast.AnnAssign)) and node.value:
            things = self.value(node.value, scope)
            for target in getattr(node, "targets", None) or [getattr(node, "target")]:
                self.bind(target, things, scope)
        elif isinstance(node, ast.With):
            for item in node.items:
                things = self.value(item.context_expr, scope)
                if item.optional_vars:
                    self.bind(item.optional_vars, things, scope)
            return self.block(node.body, scope)
        elif isinstance(node, ast.Expr):
            self.unused.add(node.value)
            things = self.value(node.value, scope)
            return things if isinstance(node.value, (ast.Yield, ast.YieldFrom)) else set()
        elif isinstance(node, ast.If) and ast.dump(node.test) == GUARD:
            return self.block(node.orelse, scope)
        elif not isinstance(node, ast.AnnAssign):
            return self.branch(node, scope)
        return set()

    def branch(self, node: Any, scope: Scope) -> Things:
        """A loop is followed twice, for what one round leaves to the next."""
        returned: Things = set()
        for field, inner in ast.iter_fields(node):
            if isinstance(inner, ast.expr) and field != "target":
                things = self.value(inner, scope)
                returned |= things if isinstance(node, ast.Return) else set()
            elif isinstance(inner, list) and field != "names":
                is_loop = field == "body" and isinstance(node, (ast.For, ast.While))
                ways = [[each] for each in inner] if field in ("handlers", "cases") else [inner]
                for way in ways * (1 + is_loop):
                    with self.perhaps():
                        if is_loop and isinstance(node, ast.For):
                            self.bind(node.target, parts(things), scope)
                        returned |= self.block(way, scope)
        return returned

    def define(self, node: Any, scope: Scope) -> Things:
        thing = self.new(node, set().union(*scope.values()))
        thing.needs = set(self.needs[node])
        if isinstance(node, ast.ClassDef):
            self.fill_class(thing, node, scope)
        else:
            thing.function, thing.scope = node, scope
            self.closures |= {thing} if scope else set()
            defaults = [each for each in node.args.defaults + node.args.kw_defaults if each]
            thing.inside |= self.block(defaults, scope)
        things = {thing}
        for mark in reversed(getattr(node, "decorator_list", ())):
            for decorator in self.value(mark, scope):
                if decorator.function:
                    things = things | self.invoke(decorator, [things], {})
                elif not decorator.package:
                    self.store({decorator}, things)
        if not isinstance(node, ast.Lambda):
            self.bind(node.name, things, scope)
        return things

    def fill_class(self, thing: Thing, node: ast.ClassDef, scope: Scope) -> None:
        self.now.reads |= thing.needs - {node.name}
        thing.is_class = True
        thing.needs.add(node.name)
        for base in self.block([*node.bases, *node.keywords], scope):
            if base.is_class:
                self.now.changes.add(base)  # Its __subclasses__.
                thing.inside |= base.inside
                thing.needs |= base.needs
                for name, methods in base.methods.items():
                    thing.methods.setdefault(name, set()).update(methods)
        own = own_names(node.body)
        members = {**scope, **own}
        self.block(node.body, members)
        for name in own:
            for member in members[name]:
                if member.function:
                    member.scope = scope
                    thing.methods.setdefault(name, set()).add(member)
                else:
                    thing.inside.add(member)

    def member(self, node: ast.Attribute, owners: Things) -> Things:
        methods = set().union(*(owner.methods.get(node.attr, ()) for owner in owners))
        marks = [mark for each in methods for mark in getattr(each.function, "decorator_list", ())]
        if not methods or any("property" in ast.dump(mark) for mark in marks):
            return parts(owners)
        bound = self.new(node, owners)
        bound.methods, bound.bound_to = {"__call__": methods}, [owners]
        return {bound}

    def invoke(self, callee: Thing, given: list[Things], named: Scope) -> Things:
        """Its calls are not all followed, so that the work stays in proportion to the source."""
        every = set().union(*given, *named.values())
        calls = self.calls.setdefault(callee, [])
        for was_given, was_named, result in calls:
            if (was_given, was_named) == (given, named):
                return result
        if callee in self.running or len(calls) == MOST_CALLS:
            if callee in self.changers:
                self.now.changes |= parts(every)
            return set().union(*(call[2] for call in calls))
        takes, body = callee.function.args, callee.function.body
        body = body if isinstance(body, list) else [body]
        if callee.own_names is None:
            callee.own_names = own_names([takes, *body])
        scope = {**callee.own_names, **callee.scope}
        for place, each in enumerate(takes.posonlyargs + takes.args):
            scope[each.arg] = given[place] if place < len(given) else set(callee.inside)
        for each in filter(None, (takes.vararg, takes.kwarg)):
            scope[each.arg] = every
        scope.update((each.arg, parts(every)) for each in takes.kwonlyargs if "" in named)
        scope.update((name, things) for name, things in named.items() if name in scope)
        self.running.add(callee)
        before, self.now.changes = self.now.changes, set()
        with self.perhaps():
            result = self.block(body, scope)
        kinds = {type(each) for each in ast.walk(callee.function)}
        if ast.Nonlocal in kinds:
            self.now.changes.update(each for each in self.closures if each.scope is callee.scope)
        if kinds & {ast.Yield, ast.YieldFrom}:
            generator = self.new(callee.function, result)
            generator.defers |= self.now.changes
            result = result | {generator}
        if self.now.changes & parts(every):
            self.changers.add(callee)
        self.now.changes |= before
        self.running.remove(callee)
        calls.append((given, named, result))
        return result

    def call(self, node: ast.Call, scope: Scope) -> Things:
        method = getattr(node.func, "attr", "")
        name = method or getattr(node.func, "id", "")
        callees = self.value(getattr(node.func, "value") if method else node.func, scope)
        given = [self.value(each, scope) for each in node.args]
        named = {each.arg or "": self.value(each.value, scope) for each in node.keywords}
        every = set().union(*given, *named.values())
        if "" in named or any(isinstance(each, ast.Starred) for each in node.args):
            given = [parts(every)] * MOST_PARAMETERS
        if not (callees or method):
            if name in ("globals", "exec"):
                self.now.sets.update(["*"] if name == "exec" else [])
                return {self.packages["sys"]}
            if name == "super":
                return scope.get("self", set())
            callees = set() if hasattr(builtins, name) else self.names.get("*", set())
        # What choose itself remembers of the notebook's trials is no part of the bot.
        bot = self.names.get("choose", set())
        self.now.tries_bot |= bool(bot & (callees | parts(every)))
        result: Things = set()
        foreign: Things = set()
        for callee in callees if method else callees - bot:
            found = self.call_inside(node, callee, method, given, named)
            result |= found or set()
            foreign |= {callee} if found is None else set()
        # In `[a, b][who].act()`, the list is among the callees, but the method is not its own.
        is_ours = method and foreign != callees and method not in STORES | SHUFFLES
        if callees and (is_ours or not foreign):
            return result
        at_hand = parts(every | {each for each in foreign if not each.package})
        for each in (every if method else every | parts(foreign)) - bot:
            if each.function:  # As `map` or an optimizer calls it.
                result |= self.invoke(each, [at_hand] * MOST_PARAMETERS, {})
        if bot & parts(every) and all(each.package for each in foreign):
            return result | {self.new(node, every)}
        self.now.changes |= named.get("out", set()) | (foreign if "inplace" in named else set())
        return result | self.call_outside(node, name, foreign, given[:1], every)

    def call_inside(
        self, node: ast.Call, callee: Thing, method: str, given: list[Things], named: Scope
    ) -> Things | None:
        """None if its code is not in the notebook."""
        if callee.function and not method:
            return self.invoke(callee, given, named)
        result: Things = set()
        owner, names = callee.bound_to or [{callee}], [method or "__call__"]
        if callee.is_class and not method:
            made = self.new(node, callee.inside.union(*given, *named.values()))
            made.methods, made.needs = callee.methods, callee.needs
            owner, names, result = [{made}], ["__init__", "__post_init__"], {made}
        elif names[0] not in callee.methods:
            return None
        for each in [each for name in names for each in callee.methods.get(name, ())]:
            decorators = getattr(each.function, "decorator_list", ())
            marks = [getattr(mark, "id", "") for mark in decorators]
            is_unbound = callee.is_class and method and "classmethod" not in marks
            first = [] if is_unbound or "staticmethod" in marks else owner
            result |= self.invoke(each, first + given, named)
        return result

    def call_outside(
        self, node: ast.Call, name: str, callees: Things, first: list[Things], every: Things
    ) -> Things:
        packages = {each for each in callees if each.package}
        objects, changes = callees - packages, self.now.changes
        is_own, is_unused = any(each.is_own for each in callees), node in self.unused
        if any(each.package in SHOWING_PACKAGES for each in packages):
            return {self.new(node, set())}
        if name in STORES:
            self.store(callees if is_unused else objects, every)
        elif name in SHUFFLES:
            changes |= objects
        elif name not in ONLY_LOOKS and isinstance(node.func, ast.Attribute):
            changes |= all_within(objects)
        if is_own:
            changes |= all_within(every) | (packages if is_unused else set())
        elif name in CHANGES_ARGUMENT or is_unused and not objects and name not in ONLY_LOOKS:
            changes.update(*first)
        if node is getattr(self.now.node, "value", None) and SETTING.match(name):
            changes |= packages
        held = set() if name in COPIES else parts(objects | every)
        return {self.new(node, held, is_own)} | (held if name in GIVES_PART else set())


def statements_of(path: str, unreadable: list[SyntaxError]) -> Iterator[Statement]:
    for number, lines in cells_of(path):
        cell = f"{path}, cell {number}"
        linecache.cache[cell] = (0, None, [line + "\n" for line in lines], cell)
        try:
            yield from [Statement(node, cell) for node in parse(lines, cell)]
        except SyntaxError as error:
            unreadable.append(error)


def leave_out(error: SyntaxError, needed: set[str]) -> None:
    """A cell that is no Python may be half a thought, or else a part of the bot with a slip."""
    cell = str(error.filename)
    name = f"({'|'.join(map(re.escape, needed))})"
    methods = "|".join(STORES | SHUFFLES)
    sets = rf"(def|class) {name}\b|(^|: )\s*{name}(\[.*\])?( *[-+*/|]?=(?!=)|\.({methods})\()"
    if any(re.search(sets, line) for line in linecache.getlines(cell)):
        raise error
    print(f"{cell.rpartition(', ')[2]} is left out: {error.msg} in its line {error.lineno}")


def slice_of(path: str) -> list[tuple[Statement, str]]:
    """The statements that make the bot, each with the place that needs it."""
    unreadable: list[SyntaxError] = []
    statements, flow = list(statements_of(path, unreadable)), Flow()
    for each in statements:
        flow.follow(each)
    at_end, things = flow.reach({"choose", "finish", "*"})
    wanted: dict[object, str] = dict.fromkeys([*at_end, *things, flow.packages["sys"]], "the bot")
    needed, chosen = set(at_end), []
    for each in reversed(statements):
        users = [wanted[one] for one in (*each.sets, *each.changes) if one in wanted]
        if not users:
            continue
        left = sorted((each.sets - each.always_sets) & at_end)
        if left and each.tries_bot and wanted.keys().isdisjoint(each.changes):
            raise Unplayable(
                f"{each.place} tries the bot and changes {left[0]}, so the value to play with is "
                f"unclear. Assign {left[0]} in a later line. {IF_EXPERIMENT}"
            )
        chosen.append((each, min(users)))
        at_end -= each.always_sets
        for name in each.always_sets:
            wanted.pop(name, None)
        wanted.update(dict.fromkeys([*each.reads, *each.uses], each.place))
        needed |= each.reads
    for error in unreadable:
        leave_out(error, needed)
    return chosen[::-1]


class Unseen:
    """Stands for a missing library of plots, and all that comes of it."""

    def itself(self, *_: object, **__: object) -> Unseen:
        return self

    __getattr__ = __getitem__ = __call__ = itself

    def __iter__(self) -> Iterator[Unseen]:
        return iter((self, self))


def run(path: str, members: dict[str, Any]) -> None:
    depth = sys.getrecursionlimit()
    sys.setrecursionlimit(5 * depth)  # For a long chain of `elif`.
    try:
        statements = slice_of(path)
    finally:
        sys.setrecursionlimit(depth)
    for each, user in statements:
        agon_bot.occasion = (
            f"{each.place} runs because {user} may need it. If it trains, save the result in a "
            f"file and load that instead. {IF_EXPERIMENT}\n"
        )
        try:
            exec(each.code, members)
        except ModuleNotFoundError as error:
            is_for_show = str(error.name).partition(".")[0] in SHOWING_PACKAGES - {"agon"}
            if not (is_for_show and isinstance(each.node, (ast.Import, ast.ImportFrom))):
                raise
            members.update(dict.fromkeys(each.sets, Unseen()))
    agon_bot.occasion = ""
