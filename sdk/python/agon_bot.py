"""Runs a Python entry: a file that defines `choose(view, moves)`.

    python3 agon_bot.py bot.py question.json    asks your bot a recorded question again
    python3 agon_bot.py --lines question.json   prints it in the protocol, for any other program

A bot needs nothing from here, but `from agon_bot import View` gives it a type for its hints.
"""

from __future__ import annotations

import gc
import importlib.machinery
import json
import os
import random
import signal
import site
import sys

# A process starts for every hundred matches, so `typing` is imported only by a type checker.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from types import FrameType, ModuleType
    from typing import Any, Callable, Dict, List

    from agon_snapshot import Snapshot

    View = Dict[str, Any]
    Choose = Callable[[View, List[str]], object]
else:
    View = dict

PROTOCOL = 1
MOST_FRAMES = 12
MOST_ERROR_LETTERS = 2000
# Copying a longer history at every turn would make a long match quadratic.
MOST_EVENTS_COPIED = 1000
# The modules that agon_threads.py adapts.
OF_PROCESSES = (
    "multiprocessing",
    "multiprocessing.pool",
    "multiprocessing.resource_tracker",
    "concurrent.futures.process",
)
# The package of a bot whose folder is none.
OUTER_PACKAGE = "_entry"


class Unplayable(Exception):
    """A mistake that needs no traceback."""


class LatePackages:
    """Sets up site-packages at the first import that needs them.

    Their .pth files can take longer than a hundred matches, so agon starts Python with -S.
    """

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if path is not None:
            return None
        sys.meta_path.remove(self)
        site.main()
        from importlib.util import find_spec

        return find_spec(name)


class ThreadsForProcesses:
    """Adapts each of OF_PROCESSES as it is imported."""

    def find_spec(self, name: str, path: Any, target: object = None) -> ModuleSpec | None:
        spec: Any = name in OF_PROCESSES and importlib.machinery.PathFinder.find_spec(name, path)
        if not spec:
            return None
        run = spec.loader.exec_module

        def run_and_adapt(module: ModuleType) -> None:
            import agon_threads

            run(module)
            agon_threads.adapt(module)

        spec.loader.exec_module = run_and_adapt
        return spec  # type: ignore[no-any-return]


def new_module(name: str, **members: object) -> ModuleType:
    module = sys.modules[name] = type(sys)(name)
    vars(module).update(members)
    return module


def place_of(path: str, root: str) -> tuple[str, list[str]]:
    """The folder from which the bot is imported, and the parts of its name there."""
    top, file = os.path.split(path)
    parts = [os.path.splitext(file)[0]]
    while top.startswith(root) and os.path.isfile(os.path.join(top, "__init__.py")):
        top, package = os.path.split(top)
        parts.insert(0, package)
    if parts[0] in sys.modules or "." in "".join(parts):
        return os.path.dirname(path), parts[-1:]
    return top, parts


def load(path: str, root: str) -> Choose:
    """Imports the bot as if it were run in its own folder, but not as `__main__`.

    It may import from each folder between its own and `root`, and relatively.
    """
    folder, file = os.path.split(path)
    os.chdir(folder)
    sys.argv = [file]
    top, parts = place_of(path, root)
    way = [each for each in os.path.relpath(folder, root).split(os.sep) if each != "."]
    sys.path[:0] = [folder] if top == folder else [top, folder]
    sys.path += [os.path.join(root, *way[:depth]) for depth in reversed(range(len(way)))]
    name = ".".join(parts[:-1] if parts[1:] and parts[-1] == "__init__" else parts)
    if top == folder and (name in sys.modules or not name.isidentifier()):
        name = "entry"
    # A pickle that was made by running the bot's file looks for its classes in __main__.
    new_module("__main__", __getattr__=lambda member: getattr(sys.modules[name], member))
    random.seed(0)
    if top == folder:
        new_module(OUTER_PACKAGE, __path__=[root])
        module = new_module(name, __file__=path, __package__=".".join([OUTER_PACKAGE, *way]))
        importlib.machinery.SourceFileLoader(name, path).exec_module(module)
    else:
        module = importlib.import_module(name)
    if not callable(getattr(module, "choose", None)):
        raise Unplayable(f"{file} must define a function choose(view, moves)")
    seed_luck(0)
    choose: Choose = module.choose
    return choose


def modules_below(root: str) -> set[str]:
    """Each name by which code could import one of the files, in whole or in part."""
    names: set[str] = set()
    for folder, _, files in os.walk(root):
        way = folder[len(root):].split(os.sep)[1:]
        for stem in (file[:-3] for file in files if file.endswith(".py")):
            names.update(".".join([*way[start:], stem]) for start in range(len(way) + 1))
    return names


class Bot:
    """A loaded bot, which can be made to forget the matches that it has played."""

    def __init__(self, path: str, forgets: bool) -> None:
        self.root = os.getcwd()
        self.path = os.path.abspath(path)
        self.home = sys.path[:]
        self.forgets = forgets
        self.has_played = False
        self.snapshot: Snapshot | None = None
        self.lend_outer_files()
        if forgets:
            import agon_snapshot

            self.take_snapshot = agon_snapshot.Snapshot
            self.importable = modules_below(self.root)
        self.libraries = set(sys.modules)
        self.load()

    def lend_outer_files(self) -> None:
        """A package is run from the folder around it, and may name its data from there."""
        folder = os.path.dirname(self.path)
        top = place_of(self.path, self.root)[0]
        for name in os.listdir(top) if top != folder and top.startswith(self.root) else ():
            if not os.path.lexists(os.path.join(folder, name)) and not name.endswith(".py"):
                os.symlink(os.path.join(top, name), os.path.join(folder, name))

    def load(self) -> None:
        gc.freeze()  # Collections need not look at what is there for good.
        self.choose = load(self.path, self.root)
        if not self.forgets:
            return
        collects = gc.isenabled()
        gc.disable()
        try:
            modules = self.own_modules()
            loaded = {*modules, "__init__", *(name.rpartition(".")[2] for name in modules)}
            self.snapshot = self.take_snapshot(modules, self.importable - loaded)
            gc.freeze()
        except Exception:
            self.snapshot = None
        if collects:
            gc.enable()

    def own_modules(self) -> dict[str, ModuleType]:
        own = {}
        for name in sorted(sys.modules.keys() - self.libraries):
            members = getattr(sys.modules[name], "__dict__", {})
            place = members.get("__file__") or next(iter(members.get("__path__", ())), os.sep)
            if (os.path.abspath(str(place)) + os.sep).startswith(self.root + os.sep):
                own[name] = sys.modules[name]
            else:
                self.libraries.add(name)
        return own

    def is_slow_to_forget(self) -> bool:
        return self.forgets and not (self.snapshot and self.snapshot.is_quick())

    def forget(self) -> None:
        if not (self.forgets and self.has_played):
            return
        self.has_played = False
        if self.snapshot:
            try:
                if len(sys.modules) != len(self.libraries) + len(self.snapshot.modules):
                    for name in self.own_modules().keys() - self.snapshot.modules.keys():
                        del sys.modules[name]
                return self.snapshot.restore()
            except Exception:
                gc.unfreeze()
        for name in self.own_modules():
            del sys.modules[name]
        self.snapshot = None
        del self.choose
        gc.collect()
        scratch = os.path.dirname(self.root)
        sys.path[:] = [p for p in sys.path if p in self.home or not str(p).startswith(scratch)]
        self.load()


def seed_luck(seed: int) -> None:
    random.seed(seed)
    numpy = sys.modules.get("numpy")
    if hasattr(numpy, "random"):
        sys.modules["numpy.random"].seed(seed % 2**32)


def decide(choose: Choose, view: View, moves: list[str], seed: int) -> str:
    """Luck follows from the match's seed and the turn, so one question is enough to repeat it."""
    seed_luck(seed + len(view["history"]))
    move = choose(view, moves)
    if not isinstance(move, str):
        raise Unplayable(f"choose must return one of moves, a string, not {move!r}")
    return move


def explain(error: BaseException, home: list[str]) -> str:
    """The traceback without this module's frames, and with no folder's name."""
    if isinstance(error, Unplayable):
        return str(error)[:MOST_ERROR_LETTERS]
    folders = sorted(filter(None, map(str, sys.path)), key=len, reverse=True)
    path, sys.path = sys.path, home[:]  # The bot may have a token.py or copy.py of its own.
    import traceback

    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if os.path.basename(frame.filename) not in ("agon_bot.py", "agon_threads.py")
        and not frame.filename.startswith("<frozen importlib")
    ]
    lines = traceback.format_list(frames[-MOST_FRAMES:])
    if lines:
        lines.insert(0, "Traceback (most recent call last):\n")
    lines += traceback.format_exception_only(type(error), error)
    text = "".join(line[:MOST_ERROR_LETTERS] for line in lines)
    sys.path = path
    for folder in folders:
        text = text.replace(os.path.join(folder, ""), "")
    return text


class Server:
    """Speaks the protocol on private copies of the standard streams, so the bot may print."""

    def __init__(self) -> None:
        self.questions = open(os.dup(0), encoding="utf-8", errors="replace")
        self.answers = open(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        sys.stdout = sys.stderr = open(2, "w", 1, "utf-8", "backslashreplace", closefd=False)
        self.log = sys.stderr
        self.home = sys.path[:]
        self.id = 0
        self.root = os.getcwd()
        signal.signal(signal.SIGXCPU, self.out_of_time)
        site.setquit()
        sys.meta_path[:] = [ThreadsForProcesses(), *sys.meta_path, LatePackages()]

    def answer(self, fields: str) -> None:
        if not self.log.closed:
            self.log.flush()
        self.answers.write(f'{{"id":{self.id},{fields}}}\n'.encode())
        self.answers.flush()

    def report(self, why: str, out_of_memory: bool = False, will_reload: bool = False) -> None:
        text = json.dumps(why.encode(errors="replace").decode())
        offer = ',"will_reload":true' if will_reload else ""
        self.answer(f'"error":{text},"out_of_memory":{json.dumps(out_of_memory)}{offer}')
        if not will_reload:
            os._exit(1)

    def out_of_time(self, _signal: int, frame: FrameType | None) -> None:
        """Names the bot's functions that were running. Their lines would differ from run to run."""
        places: list[str] = []
        while frame is not None:
            code = frame.f_code
            place = f"{code.co_name} ({os.path.basename(code.co_filename)})"
            if code.co_filename.startswith(self.root) and place not in places:
                places.append(place)
            frame = frame.f_back
        self.log = open(os.devnull, "w")  # The signal may have come in the middle of a print.
        self.report("It was in " + ", called by ".join(places[:MOST_FRAMES]) if places else "")

    def serve(self, path: str, forgets: bool) -> None:
        """A second `start` asks it to forget on the clock of a start, and not that of a move."""
        bot = None
        self.room_for_a_traceback = bytes(8 << 20)
        for line in self.questions:
            message = json.loads(line)
            self.id = message.get("id", self.id)
            try:
                if message["type"] == "start":
                    start, greeting = message, line
                    bot = bot or Bot(path, forgets)
                    bot.forget()
                    self.answer(f'"ready":true,"restarts":{json.dumps(bot.is_slow_to_forget())}')
                elif message["type"] == "match":
                    seat, seed, history = message["seat"], message["seed"], []
                    is_first_turn = True
                elif bot:
                    if is_first_turn and forgets:
                        bot.forget()
                        start = json.loads(greeting)  # The bot may have written into it.
                    is_first_turn, bot.has_played = False, True
                    history += message["events"]
                    view = message["view"]
                    view.update(seat=seat, game=start["game"], options=start["options"])
                    view["history"] = history[:] if len(history) <= MOST_EVENTS_COPIED else history
                    move = decide(bot.choose, view, message["moves"], seed)
                    self.answer(f'"move":{json.dumps(move.encode(errors="replace").decode())}')
            except BaseException as error:
                is_memory = isinstance(error, MemoryError)
                if is_memory:
                    del self.room_for_a_traceback
                goes_on = forgets and self.id != 0 and not is_memory
                self.report(explain(error, self.home), is_memory, goes_on)


def read_question(path: str) -> dict[str, Any]:
    try:
        with open(path, "rb") as file:
            question = json.load(file)
        return {key: question[key] for key in ("view", "moves", "seed")}
    except (OSError, ValueError, KeyError, TypeError) as error:
        sys.exit(f"{path} is not a recorded question with view, moves and seed: {error}")


def ask_again(bot: str, question: dict[str, Any]) -> None:
    """An exception is left to Python, so that a debugger stops at it."""
    if not os.path.isfile(bot):
        sys.exit(f"there is no file {bot}")
    path = os.path.abspath(bot)
    root = os.getcwd() if path.startswith(os.getcwd() + os.sep) else os.path.dirname(path)
    try:
        choose = load(path, os.path.commonpath([root, place_of(path, os.sep)[0]]))
        move = decide(choose, question["view"], question["moves"][:], question["seed"])
    except Unplayable as error:
        sys.exit(str(error))
    if move not in question["moves"]:
        sys.exit(f"{move!r} is not one of the moves: {question['moves']}")
    print(f"{move!r} is a legal move")


def as_lines(question: dict[str, Any]) -> str:
    view = dict(question["view"])
    game, options, seat, events = map(view.pop, ("game", "options", "seat", "history"))
    messages = [
        {"type": "start", "id": 0, "protocol": PROTOCOL, "game": game, "options": options},
        {"type": "match", "seat": seat, "seed": question["seed"]},
        {"type": "turn", "id": 1, "moves": question["moves"], "view": view, "events": events},
    ]
    return "\n".join(json.dumps(message, separators=(",", ":")) for message in messages)


def main(arguments: list[str]) -> None:
    if arguments[:1] == ["--serve"]:
        return Server().serve(arguments[1], forgets="--keep" not in arguments)
    if len(arguments) != 2:
        sys.exit(__doc__)
    first, second = arguments
    if first == "--lines":
        print(as_lines(read_question(second)))
    elif os.environ.get("PYTHONHASHSEED") != "0" and sys.gettrace() is None and os.name == "posix":
        # Sets of strings must come in the order that they had in the tournament.
        environment = dict(os.environ, PYTHONHASHSEED="0")
        os.execve(sys.executable, [sys.executable, __file__, *arguments], environment)
    else:
        ask_again(first, read_question(second))


if __name__ == "__main__":
    main(sys.argv[1:])
