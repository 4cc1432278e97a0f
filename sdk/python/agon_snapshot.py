"""Puts a loaded bot back as it was, without running its file again.

All that its functions can reach is copied once. Objects of one type are handled together, by
`map` and comparison, so that the loops over a large table run in C.
"""

from __future__ import annotations

import gc
import sys
from itertools import chain, compress, repeat
from types import CellType, CodeType, FunctionType, MemberDescriptorType, ModuleType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections import OrderedDict, deque
    from operator import is_, is_not
    from typing import Any, Callable, Iterable

    from agon_reading import Source
else:
    # Their parts in C load far quicker.
    from _collections import OrderedDict, deque
    from _operator import is_, is_not

# Up to so many items are compared by identity and order, and more by equality, which is quicker.
MOST_ITEMS_BY_IDENTITY = 5000
# Putting back more is slow enough to be kept off a move's clock.
MOST_QUICK_ITEMS = 5000
# A table may hold itself.
MOST_LEVELS, MOST_ITEMS_IN_LEVEL = 8, 5_000_000
HEAP_TYPE, IMMUTABLE_TYPE = 1 << 9, 1 << 8

DATA = {int, float, complex, bool, str, bytes, range, type(None)}
ATOMS = DATA | {CodeType, ModuleType}
# Native types with no state but their attributes and what they refer to.
HOLDERS = {"object", "SimpleNamespace", "mappingproxy", "dict_keys", "dict_values", "dict_items"}
STATELESS = {"lock", "RLock", "Struct", "_abc_data"}
# Their objects stand for threads, which cannot be put back.
THREADED = {"threading", "multiprocessing", "concurrent", "asyncio", "agon_threads"}
# With these, code can reach a global without naming it.
REFLECTION = {"globals", "locals", "vars", "eval", "exec", "getattr", "__dict__", "__import__"}
PLAIN = {dict, list, set}
UNSET = object()


class Irreversible(Exception):
    """The bot has state that only loading it again can put back."""


def native_base(kind: type) -> Any:
    """The nearest class that is written in C."""
    for base in kind.__mro__:
        is_python = base.__flags__ & (HEAP_TYPE | IMMUTABLE_TYPE) == HEAP_TYPE
        if not is_python or getattr(base.__new__, "__self__", None) is base:
            return base


def names_in(code: CodeType) -> Iterable[str]:
    inner = (names_in(each) for each in code.co_consts if isinstance(each, CodeType))
    return chain(code.co_names, *inner)


def depth_of_large(table: object) -> int | None:
    """The last level that holds a dict, list or set, if it is a large table of plain data."""
    level: list[Any] = [table]
    depth, count = -1, 0
    kinds = {type(table)}
    for below in range(MOST_LEVELS):
        if not kinds <= DATA | PLAIN | {tuple, frozenset}:
            break
        depth = below if kinds & PLAIN else depth
        level = [each for each in level if type(each) not in DATA] if kinds & DATA else level
        size = sum(map(len, level))
        if size > MOST_ITEMS_IN_LEVEL:
            break
        count += size
        dicts = [each for each in level if type(each) is dict] if dict in kinds else ()
        kinds = set(map(type, chain.from_iterable(chain(level, map(dict.values, dicts)))))
        if kinds <= DATA:
            return depth if count > MOST_QUICK_ITEMS else None
        level = gc.get_referents(*level)
    return None


def are_same(first: list[Any], second: list[Any]) -> bool:
    return len(first) == len(second) and all(map(is_, first, second))


def read_fields(field: Any, owners: list[Any]) -> list[Any]:
    def read(owner: object) -> object:
        try:
            return field.__get__(owner)
        except (AttributeError, ValueError):
            return UNSET

    try:
        return list(map(field.__get__, owners))
    except (AttributeError, ValueError):
        return list(map(read, owners))


def change_counter(table: dict[Any, Any]) -> Any:
    """The word that CPython before 3.14 raises at each change to a dict, or None."""
    if sys.implementation.name != "cpython" or sys.version_info >= (3, 14):
        return None
    try:
        from ctypes import c_uint64
    except ImportError:
        return None
    return c_uint64.from_address(id(table) + object.__basicsize__ + tuple.__itemsize__)


class Snapshot:
    """Raises Irreversible if it meets something like a generator or an open file."""

    def __init__(self, modules: dict[str, ModuleType], unloaded: set[str]) -> None:
        """`unloaded` names the bot's other modules, which may do anything once imported."""
        self.is_read: dict[tuple[str, int], bool] = {}
        self.source: Source | None = None
        self.modules = modules
        self.steps: list[Callable[[], object]] = []
        self.items = 0
        self.may_fail = False
        self.names: set[str] = set()
        self.seen = {id(getattr(each, "__dict__", None)) for each in list(sys.modules.values())}
        self.seen.update(map(id, (sys.modules, sys.path, sys.stdin, sys.stdout, UNSET)))
        spaces = [vars(module) for module in modules.values()]
        self.spaces = set(map(id, spaces))
        self.keep_containers(spaces, dict)

        # What the top of a file left behind, and no function names, cannot change.
        waiting = [item for space in spaces for item in space.items()]
        waiting = [item for item in waiting if item[0] not in ("__spec__", "__loader__")]
        while True:
            has_all = not self.names.isdisjoint(REFLECTION | unloaded | {"import_module", "slice"})
            named = [has_all or self.may_change(name, value) for name, value in waiting]
            if not any(named):
                break
            self.visit([value for _, value in compress(waiting, named)])
            waiting = [item for item, is_named in zip(waiting, named) if not is_named]
        self.seen.clear()

    def may_change(self, name: str, value: object) -> bool:
        if callable(value) or name not in self.names:
            return callable(value)
        key = name, id(value)
        if key not in self.is_read:
            depth = depth_of_large(value)
            self.is_read[key] = depth is not None and self.read_source().only_reads(name, depth)
        return not self.is_read[key]

    def read_source(self) -> Source:
        if not self.source:
            from agon_reading import Source

            files = (vars(module).get("__file__") for module in self.modules.values())
            self.source = Source(filter(None, files))
        return self.source

    def is_quick(self) -> bool:
        return not self.may_fail and self.items <= MOST_QUICK_ITEMS

    def restore(self) -> None:
        for step in self.steps:
            step()

    def visit(self, objects: list[Any]) -> None:
        while objects:
            kinds = dict.fromkeys(map(type, objects))
            found: list[Any] = []
            for kind in kinds:
                if kind in ATOMS:
                    continue
                group = objects
                if len(kinds) > 1:
                    group = list(compress(objects, map(is_, map(type, objects), repeat(kind))))
                if kind is tuple and ATOMS.issuperset(map(type, chain.from_iterable(group))):
                    continue
                by_id = dict(zip(map(id, group), group))
                for known in self.seen.intersection(by_id):
                    del by_id[known]
                self.seen.update(by_id)
                if by_id:
                    found += self.keep(list(by_id.values()), kind)
            objects = found

    def keep(self, group: list[Any], kind: Any) -> list[Any]:
        """Each `keep` returns what the objects refer to."""
        library = str(kind.__module__).partition(".")[0]
        if kind is FunctionType:
            return self.keep_functions(group)
        if kind is CellType:
            return self.keep_fields(group, vars(kind)["cell_contents"])
        if issubclass(kind, type):
            own = [each for each in group if each.__module__ in self.modules]
            return [value for each in own for value in self.keep_class(each)]
        if kind.__module__ not in self.modules:
            if library == "logging" or issubclass(kind, ModuleType) or kind.__name__ in STATELESS:
                return []
            if library in THREADED:
                raise Irreversible
        return [kind] + self.keep_attributes(group, kind) + self.keep_native(group, kind)

    def keep_functions(self, group: list[Any]) -> list[Any]:
        found = [vars(each) for each in group] + [each.__closure__ for each in group]
        for each in group:
            if id(each.__globals__) in self.spaces:
                self.names.update(names_in(each.__code__))
        for name in ("__defaults__", "__kwdefaults__"):
            found += self.keep_fields(group, vars(FunctionType)[name])
        return found

    def keep_class(self, kind: type) -> list[Any]:
        live = vars(kind)
        saved = dict(live)

        def restore() -> None:
            if not are_same(list(live.values()), list(saved.values())):
                for name in live.keys() - saved.keys():
                    type.__delattr__(kind, name)
                for name, value in saved.items():
                    if live.get(name, UNSET) is not value:
                        type.__setattr__(kind, name, value)

        self.steps.append(restore)
        return [type(kind), *kind.__bases__, *saved.values()]

    def keep_attributes(self, group: list[Any], kind: Any) -> list[Any]:
        found: list[Any] = []
        if kind.__dictoffset__ and hasattr(group[0], "__dict__"):
            found += map(object.__getattribute__, group, repeat("__dict__"))
        if kind.__module__ in self.modules and len(group) <= MOST_ITEMS_BY_IDENTITY:
            self.keep_fields(group, vars(object)["__class__"])
        for base in kind.__mro__:
            for field in vars(base).values() if "__slots__" in vars(base) else ():
                if isinstance(field, MemberDescriptorType):
                    found += self.keep_fields(group, field)
        return found

    def keep_fields(self, owners: list[Any], field: Any) -> list[Any]:
        saved = read_fields(field, owners)

        def restore() -> None:
            changed = map(is_not, read_fields(field, owners), saved)
            for owner, value in compress(zip(owners, saved), changed):
                if value is UNSET:
                    field.__delete__(owner)
                else:
                    field.__set__(owner, value)

        self.steps.append(restore)
        self.items += len(owners)
        return saved

    def keep_native(self, group: list[Any], kind: Any) -> list[Any]:
        for container in (OrderedDict, dict, list, set, deque):
            if issubclass(kind, container):
                return self.keep_containers(group, container)
        base = native_base(kind)
        if base is object:
            return []
        if base.__name__ == "_lru_cache_wrapper":
            return [value for each in group for value in self.keep_cache(each)]
        is_value = base.__hash__ not in (None, object.__hash__) and base is not memoryview
        if is_value or base.__name__ in HOLDERS or {"__call__", "__get__"} & vars(base).keys():
            return gc.get_referents(*group)
        if base.__name__ == "Random":
            self.keep_states(group, base.getstate, base.setstate)
        elif hasattr(base, "__next__"):
            for each in group:
                is_spent = getattr(each, "closed", False) or getattr(each, "gi_frame", 1) is None
                if not is_spent:
                    raise Irreversible
        elif base.__module__.startswith("numpy.random"):
            if base.__name__ == "Generator":
                return [each.bit_generator for each in group]
            if hasattr(base, "__setstate__"):
                self.keep_states(group, base.__getstate__, base.__setstate__)
        else:
            self.keep_bytes(group)
        return []

    def keep_containers(self, group: list[Any], base: Any) -> list[Any]:
        is_dict = issubclass(base, dict)
        fill = base.update if is_dict or base is set else base.extend
        copy = (lambda one: OrderedDict(one.items())) if base is OrderedDict else base.copy
        saved = list(map(copy, group))

        def contents(containers: list[Any]) -> list[Any]:
            values = chain.from_iterable(map(base.values, containers)) if is_dict else ()
            return list(chain(chain.from_iterable(map(base.__iter__, containers)), values))

        def put_back(pairs: Iterable[tuple[Any, Any]]) -> None:
            for live, old in pairs:
                base.clear(live)
                fill(live, old)

        items, sizes = contents(saved), list(map(len, saved))
        self.items += len(items) + len(group)
        if len(items) + len(group) <= MOST_ITEMS_BY_IDENTITY:

            def restore_few() -> None:
                if list(map(len, group)) != sizes or not are_same(contents(group), kept):
                    put_back(zip(group, saved))

            kept = contents(group)
            self.steps.append(restore_few)
            return items
        if ATOMS.issuperset(map(type, items)):
            items = []

        def watch(pair: tuple[Any, Any], counter: Any) -> None:
            count = counter.value

            def restore_large() -> None:
                nonlocal count
                if counter.value != count:
                    put_back([pair])
                    count = counter.value

            self.steps.append(restore_large)

        group = group[:]
        if base is dict and max(sizes) > MOST_ITEMS_BY_IDENTITY:
            for index in reversed(range(len(group))):
                is_large = sizes[index] > MOST_ITEMS_BY_IDENTITY
                counter = change_counter(group[index]) if is_large else None
                if counter is not None:
                    watch((group.pop(index), saved.pop(index)), counter)
        is_plain = not group or type(group[0]).__eq__ is base.__eq__

        def restore_many() -> None:
            if not is_plain or group != saved:
                put_back(compress(zip(group, saved), map(base.__ne__, group, saved)))

        self.steps.append(restore_many)
        return items

    def keep_cache(self, cache: Any) -> list[Any]:
        """Of functools. Only an unbounded one keeps its entries in a plain dict."""
        at_first = cache.cache_info()
        if at_first.currsize == 0:
            self.steps.append(cache.cache_clear)
            return []
        if at_first.maxsize is None:
            return gc.get_referents(cache)
        self.require_unchanged(lambda: cache.cache_info().misses)
        return [each for each in gc.get_referents(cache) if not isinstance(each, dict)]

    def keep_states(self, group: list[Any], get: Any, put: Any) -> None:
        saved = list(map(get, group))
        self.steps.append(lambda: list(map(put, group, saved)))

    def keep_bytes(self, group: list[Any]) -> None:
        """Arrays are copied. Of anything else, a pickle tells whether it has changed."""
        arrays, others = [], []
        for each in group:
            try:
                with memoryview(each) as view:
                    if not view.c_contiguous or "O" in view.format:
                        others.append(each)
                    elif not view.readonly:
                        arrays.append(each)
            except (TypeError, ValueError):
                others.append(each)
        saved = [memoryview(each).tobytes() for each in arrays]
        sized = [each for each in arrays if getattr(each, "ndim", 1)]
        self.require_unchanged(lambda: list(map(len, sized)))

        def restore() -> None:
            if not all(map(bytes.startswith, saved, arrays)):
                for live, old in zip(arrays, saved):
                    if not old.startswith(live):
                        memoryview(live).cast("B")[:] = old

        self.steps.append(restore)
        if others:
            import pickle

            self.require_unchanged(lambda: pickle.dumps(others, pickle.HIGHEST_PROTOCOL))

    def require_unchanged(self, read: Callable[[], object]) -> None:
        at_first = read()

        def check() -> None:
            if read() != at_first:
                raise Irreversible

        self.steps.append(check)
        self.may_fail = True
