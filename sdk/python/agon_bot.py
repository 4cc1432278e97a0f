"""Runs a Python entry: a file that defines `choose(view, moves)`.

    python3 agon_bot.py bot.py question.json    asks your bot a recorded question again
    python3 agon_bot.py --lines question.json   prints it in the protocol, for any other program

A bot needs nothing from here, but may import `View` for its hints, and `imagine` and `seconds_left`
to search.
"""

from __future__ import annotations

import gc
import os
import site
import sys

# A process starts for every hundred matches or fewer, and `json`, `random`, `signal` and `typing`
# would double its cost. So their parts in C stand in for them, or they are imported on demand.
TYPE_CHECKING = False
if TYPE_CHECKING:
    import signal
    from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
    from types import CodeType, FrameType, ModuleType
    from typing import Any, Callable, Dict, List, Tuple

    from agon_search import imagine as imagine, seconds_left as seconds_left  # noqa: F401
    from agon_snapshot import Snapshot

    View = Dict[str, Any]
    Choose = Callable[[View, List[str]], object]
    Finish = Callable[[View, Any], object]
    # The view, moves, seat and history of the turn that is being answered.
    Question = Tuple[View, List[str], int, List[Any]]
else:
    import _signal as signal
    from _frozen_importlib_external import PathFinder, SourceFileLoader

    View = dict

PROTOCOL = 1
MOST_FRAMES = 12
MOST_NAMES = 30
MOST_ERROR_LETTERS = 2000
# Copying a longer history at every turn would make a long match quadratic.
MOST_EVENTS_COPIED = 1000
MOST_LETTERS_REMEMBERED = 200_000
# The modules that agon_threads.py adapts.
OF_PROCESSES = (
    "multiprocessing",
    "multiprocessing.pool",
    "multiprocessing.resource_tracker",
    "concurrent.futures.process",
)
# No file of the bot takes the place of these, on which much of the standard library rests.
STANDARD = frozenset(
    "bisect collections copyreg enum functools hashlib importlib json keyword math operator random "
    "re reprlib signal types warnings".split()
)
# The package of a bot whose folder is none.
OUTER_PACKAGE = "_entry"
HOME = sys.path[:]
OFFLINE = """\
Only agon has the rules, so here imagine can only repeat what the question has recorded, and
this is not in it. To try your bot with the rules, and see what it prints:
  agon check {} --game {}"""

latest_seed = 0
occasion = ""  # What to say before an error, while a notebook's statement runs.
# PyPy counts none, and `id` makes any two lists seem to differ in them.
holders = getattr(sys, "getrefcount", id)


class JsonOptions:
    strict, parse_float, parse_int, parse_constant = True, float, int, float

    def __getattr__(self, hook: str) -> None:
        return None


try:
    scan_json = __import__("_json").make_scanner(JsonOptions())
    quoted = __import__("_json").encode_basestring_ascii
except ImportError:  # PyPy has none.
    scan_json = __import__("json").JSONDecoder().raw_decode
    quoted = __import__("json").dumps


def own_import(name: str) -> Any:
    """Out of reach of the bot's files: it may have a token.py or copy.py of its own."""
    path, sys.path = sys.path, HOME[:]
    try:
        return __import__(name)
    finally:
        sys.path = path


def __getattr__(name: str) -> Any:
    if name in ("imagine", "seconds_left"):
        globals()[name] = getattr(own_import("agon_search"), name)
        return globals()[name]
    raise AttributeError(f"agon_bot has no {name}, but View, imagine and seconds_left")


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


class StandardModules:
    """Finds STANDARD at home. Seeds `random`, and adapts OF_PROCESSES, as they are imported."""

    def find_spec(self, name: str, path: Any, target: object = None) -> ModuleSpec | None:
        if name in sys.builtin_module_names or name not in STANDARD and name not in OF_PROCESSES:
            return None
        spec: Any = PathFinder.find_spec(name, path or HOME)
        if spec and (name == "random" or name in OF_PROCESSES):
            run = spec.loader.exec_module

            def run_and_adapt(module: ModuleType) -> None:
                run(module)
                if name == "random":
                    module.seed(latest_seed)
                else:
                    own_import("agon_threads").adapt(module)

            spec.loader.exec_module = run_and_adapt
        return spec  # type: ignore[no-any-return]


def is_taken(name: str) -> bool:
    return name in sys.modules or name in STANDARD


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
    if is_taken(parts[0]) or "." in "".join(parts) or file.lower().endswith(".ipynb"):
        return os.path.dirname(path), parts[-1:]
    return top, parts


def load(path: str, root: str) -> tuple[Choose, Finish | None]:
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
    if top == folder and (is_taken(name) or not name.isidentifier()):
        name = "entry"
    # A pickle that was made by running the bot's file looks for its classes in __main__.
    new_module("__main__", __getattr__=lambda member: getattr(sys.modules[name], member))
    seed_luck(0)
    if top == folder:
        new_module(OUTER_PACKAGE, __path__=[root])
        module = new_module(name, __file__=path, __package__=".".join([OUTER_PACKAGE, *way]))
        if path.lower().endswith(".ipynb"):
            own_import("agon_notebook").run(path, vars(module))
        else:
            SourceFileLoader(name, path).exec_module(module)
    else:
        __import__(name)
        module = sys.modules[name]
    if not callable(getattr(module, "choose", None)):
        raise Unplayable(f"{file} must define a function choose(view, moves)")
    seed_luck(0)
    return module.choose, finish_of(module)


def finish_of(module: ModuleType) -> Finish | None:
    """Unless it is just a helper of that name: one with other parameters, which the bot calls."""

    def calls_it(code: CodeType) -> bool:
        inner = (each for each in code.co_consts if isinstance(each, type(code)))
        return "finish" in code.co_names or any(map(calls_it, inner))

    finish: Any = vars(module).get("finish")
    code = getattr(getattr(finish, "__wrapped__", finish), "__code__", None)
    if code is None:
        return None
    first = int(hasattr(finish, "__self__"))
    parameters = code.co_varnames[first:code.co_argcount]
    if parameters[:2] != ("view", "payoffs"):
        members = list(vars(module).values())
        classes = [each for each in members if isinstance(each, type)]
        members += [member for each in classes for member in vars(each).values()]
        codes = (each.__code__ for each in members if isinstance(each, type(finish_of)))
        if len(parameters) != 2 or any(map(calls_it, codes)):
            return None
    own_import("agon_search")  # For its fractions, on the clock of the start.
    return finish  # type: ignore[no-any-return]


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
        self.choose, self.finish = load(self.path, self.root)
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
        del self.choose, self.finish
        gc.collect()
        scratch = os.path.dirname(self.root)
        sys.path[:] = [p for p in sys.path if p in HOME or not str(p).startswith(scratch)]
        self.load()


def seed_luck(seed: int) -> None:
    global latest_seed
    latest_seed = seed
    if "random" in sys.modules:
        sys.modules["random"].seed(seed)
    if "numpy" in sys.modules and hasattr(sys.modules["numpy"], "random"):
        sys.modules["numpy.random"].seed(seed % 2**32)


def some(names: list[str]) -> str:
    rest = len(names) - MOST_NAMES
    return ", ".join(map(repr, names[:MOST_NAMES])) + (f" and {rest} more" if rest > 0 else "")


def draw(weights: Any, moves: list[str]) -> str:
    """A move that is not legal comes out whenever it has any weight, so that a trial shows it."""
    try:
        likely = [(move, float(weight)) for move, weight in weights.items() if weight != 0]
    except (TypeError, ValueError, OverflowError):
        likely = []
    total = sum(weight for _, weight in likely)
    is_sound = all(isinstance(move, str) and weight >= 0 for move, weight in likely)
    if not (is_sound and 0 < total < float("inf")):
        rule = "in {move: weight}, moves are strings, and weights are from 0 up and not all 0"
        raise Unplayable(f"{rule}: {weights!r:.500}. The moves were {some(moves)}")
    for move, _ in likely:
        if move not in moves:
            return str(move)
    rest = total * own_import("_random").Random(latest_seed + (1 << 60)).random()
    for move, weight in likely:
        rest -= weight
        if rest < 0:
            break
    return str(move)


def decide(choose: Choose, question: Question, seed: int) -> str:
    """Luck follows from the match's seed and the turn, so one question is enough to repeat it."""
    view, moves, _, history = host.question = question
    seed_luck(seed + len(history))
    move = choose(view, moves[:])
    if isinstance(move, str):
        return move
    if hasattr(move, "items"):
        return draw(move, moves)
    rule = f"choose must return one of moves, a string, not {move!r:.500}"
    raise Unplayable(f"{rule}: the moves were {some(moves)}")


def conclude(finish: Finish | None, question: Question, seed: int, payoffs: list[str]) -> None:
    view, _, _, history = host.question = question
    seed_luck(seed + len(history))
    if finish:
        finish(view, own_import("agon_search").exactly(payoffs))


def hint_on(error: BaseException, line: str, root: str) -> str:
    """`line` is the one that raised it."""
    if isinstance(error, (ModuleNotFoundError, FileNotFoundError)):
        files = os.listdir(root) if os.path.isdir(root) else []
        if len(files) == 1:
            return f"; {files[0]} came alone. If that is a file of yours, give its folder or a zip"
    if isinstance(error, KeyError) and error.args and isinstance(error.args[0], str):
        import traceback

        view = host.question[0]
        frame = list(traceback.walk_tb(error.__traceback__))[-1][0]
        for name, value in frame.f_locals.items():
            if value is view and f"{name}['{error.args[0]}']" in line.replace('"', "'"):
                return f"; {name} has only {some(list(view))}"
    return ""


def loop_around(file: str, number: int) -> int | None:
    """The line of the outermost `while` around a line of a function, or else of such a `for`."""
    try:
        if file.lower().endswith(".py"):
            with open(file, errors="replace") as source:
                lines = source.readlines()
        else:
            lines = own_import("linecache").getlines(file)
    except OSError:
        return None
    loops, depth = {}, sys.maxsize
    for place, line in reversed(list(enumerate(lines[:number], 1))):
        code = line.lstrip()
        if code[:1] in ("", "#") or len(line) - len(code) >= depth:
            continue
        depth, word = len(line) - len(code), code.replace("(", " ").split(" ")[0]
        if word == "def":
            break
        loops[word] = place
    return loops.get("while") or loops.get("for")


def explain(error: BaseException, root: str) -> str:
    """The traceback without this module's frames, and with no folder's name."""
    if isinstance(error, Unplayable):
        return str(error)[:MOST_ERROR_LETTERS]
    folders = sorted(filter(None, map(str, sys.path)), key=len, reverse=True)
    path, sys.path = sys.path, HOME[:]  # It imports more as it works.
    import traceback

    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if not os.path.basename(frame.filename).startswith("agon_")
        and not frame.filename.startswith("<frozen importlib")
    ]
    lines = traceback.format_list(frames[-MOST_FRAMES:])
    if lines:
        lines.insert(0, "Traceback (most recent call last):\n")
    lines += traceback.format_exception_only(type(error), error)
    text = "".join(line[:MOST_ERROR_LETTERS] for line in lines)
    hint = hint_on(error, frames[-1].line or "", root) if frames else ""
    text = text.rstrip() + hint
    sys.path = path
    for folder in folders:
        text = text.replace(os.path.join(folder, ""), "")
    return text


class Offline:
    """Stands in for agon, with the answers that a fault's question has recorded."""

    def __init__(self, bot: str = "bot.py", recorded: Any = ()) -> None:
        self.question: Question = ({}, [], 0, [])
        self.bot = bot
        self.recorded = recorded

    def ask(self, what: str, request: dict[str, Any]) -> dict[str, Any]:
        for asked, answer in self.recorded if what == "imagine" else [({}, {})]:
            # World 0 is asked for only to learn what every answer tells.
            if asked == request or request["world"] == 0 and "error" not in answer:
                return {**answer, "seconds_left": 1.0}
        raise Unplayable(OFFLINE.format(self.bot, self.question[0]["game"]["type"]))


host: Offline | Server = Offline()


class Parsed(dict):  # type: ignore[type-arg]
    """Pieces of JSON with their values. One is kept if a shallow copy of it shares nothing."""

    def __init__(self, before: str, after: str) -> None:
        self.before, self.after = before, after
        self.letters = 0

    def __missing__(self, piece: str) -> Any:
        value = scan_json(self.before + piece + self.after, 0)[0]
        is_flat = "{" not in piece and "[" not in piece[1:]
        if is_flat and self.letters < MOST_LETTERS_REMEMBERED:
            self[piece] = value
            self.letters += len(piece)
        return value


class History:
    """Every turn has a list of its own. The last one serves again if the bot has neither kept nor
    changed it, since a copy touches every event."""

    def __init__(self) -> None:
        self.events: list[Any] = []
        self.shown: list[Any] = []
        self.unshared: list[Any] = []

    def extended(self, news: list[Any]) -> list[Any]:
        if len(self.events) + len(news) > MOST_EVENTS_COPIED:
            self.events += news
            return self.events
        try:
            serves = holders(self.shown) == holders(self.unshared) and self.shown == self.events
        except Exception:  # The bot has put in something like an array.
            serves = False
        if not serves:
            self.shown = self.events[:]
        self.events += news
        self.shown += news
        return self.shown


class Server:
    """Speaks the protocol on private copies of the standard streams, so the bot may print."""

    def __init__(self) -> None:
        self.questions = open(os.dup(0), "rb")
        self.answers = open(os.dup(1), "wb", 0)
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        sys.stdout = sys.stderr = open(2, "w", 1, "utf-8", "backslashreplace", closefd=False)
        self.log = sys.stderr
        self.id = 0
        self.moves = Parsed("", "")
        self.events = Parsed('{"event":', "}")
        self.question: Question = ({}, [], 0, [])
        self.root = os.getcwd()
        signal.signal(signal.SIGXCPU, self.out_of_time)
        site.setquit()
        sys.meta_path[:] = [StandardModules(), *sys.meta_path, LatePackages()]

    def read(self, line: str) -> dict[str, Any]:
        """Most of a turn's line has come before. Bare quotes cannot be inside a string."""
        head, _, rest = line.partition(',"view":')
        start, _, names = head.partition(',"moves":')
        if not (names and start.startswith('{"type":"turn","id":')):
            return scan_json(line, 0)[0]  # type: ignore[no-any-return]
        self.id = int(start.rpartition(":")[2])
        view, end = scan_json(rest, 0)
        told = rest[end:]
        if told.startswith(',"events":[{"event":') and told.count("[{") == 1:
            parts = told[len(',"events":[{"event":'):-len("}]}\n")].split('},{"event":')
            events = list(map(dict.copy, map(self.events.__getitem__, parts)))
        else:
            events = scan_json(told, len(',"events":'))[0]
        return {"type": "turn", "moves": self.moves[names], "view": view, "events": events}

    def answer(self, fields: str) -> None:
        if not self.log.closed:
            self.log.flush()
        self.answers.write(f'{{"id":{self.id},{fields}}}\n'.encode())

    def ask(self, what: str, request: dict[str, Any]) -> dict[str, Any]:
        fields = "".join(f',"{key}":{value}' for key, value in request.items() if value is not None)
        self.answer(f'"ask":"{what}"{fields.lower()}')
        answer: dict[str, Any] = scan_json(self.questions.readline().decode(), 0)[0]
        return answer

    def report(self, why: str, out_of_memory: bool = False, will_reload: bool = False) -> None:
        text = quoted((occasion + why).encode(errors="replace").decode())
        offer = ',"will_reload":true' if will_reload else ""
        self.answer(f'"error":{text},"out_of_memory":{str(out_of_memory).lower()}{offer}')
        if not will_reload:
            os._exit(1)

    def out_of_time(self, _signal: int, frame: FrameType | None) -> None:
        """Names the bot's functions and loops. The very line would differ from run to run."""
        lines: dict[CodeType, int] = {}
        while frame is not None:
            if frame.f_code.co_filename.startswith(self.root):
                lines[frame.f_code] = frame.f_lineno or 0
            frame = frame.f_back
        places = []
        for code, line in list(lines.items())[:MOST_FRAMES]:
            loop = loop_around(code.co_filename, line)
            within = f", the loop at line {loop}" if loop else ""
            places.append(f"{code.co_name} ({os.path.basename(code.co_filename)}{within})")
        self.log = open(os.devnull, "w")  # The signal may have come in the middle of a print.
        self.report("It was in " + ", called by ".join(places) if places else "")

    def serve(self, path: str, forgets: bool) -> None:
        """A second `start` asks it to forget on the clock of a start, and not that of a move."""
        bot = None
        self.room_for_a_traceback = bytes(8 << 20)
        for line in self.questions:
            message = self.read(line.decode())
            kind = message["type"]
            self.id = message.get("id", self.id)
            try:
                if kind == "start":
                    start, greeting = message, line.decode()
                    self.question = ({}, [], 0, [])  # One of its own, for a clock of its own.
                    bot = bot or Bot(path, forgets)
                    bot.forget()
                    wishes = f'"restarts":{bot.is_slow_to_forget()},"finish":{bool(bot.finish)}'
                    self.answer(f'"ready":true,{wishes.lower()}')
                elif kind == "match":
                    seat, seed, history = message["seat"], message["seed"], History()
                    is_first_turn = True
                elif bot:
                    if is_first_turn and forgets:
                        bot.forget()
                        start = scan_json(greeting, 0)[0]  # The bot may have written into it.
                    is_first_turn, bot.has_played = False, True
                    view, self.question = message["view"], ({}, [], 0, [])
                    view["seat"], view["game"] = seat, start["game"]
                    view["options"] = start["options"]
                    view["history"] = history.extended(message["events"])
                    question = view, message.get("moves", []), seat, history.events
                    if kind == "turn":
                        move = decide(bot.choose, question, seed)
                        move = move if move.isascii() else move.encode(errors="replace").decode()
                        self.answer('"move":' + quoted(move))
                    else:
                        conclude(bot.finish, question, seed, message["exact"])
                        self.answer('"ready":true')
                    del question
            except BaseException as error:
                is_memory = isinstance(error, MemoryError)
                if is_memory:
                    del self.room_for_a_traceback
                goes_on = forgets and self.id != 0 and not is_memory
                self.report(explain(error, self.root), is_memory, goes_on)


def read_question(path: str) -> dict[str, Any]:
    try:
        with open(path, "rb") as file:
            question = own_import("json").load(file)
        return {**question, **{key: question[key] for key in ("view", "moves", "seed")}}
    except (OSError, ValueError, KeyError, TypeError) as error:
        sys.exit(f"{path} is not a recorded question with view, moves and seed: {error}")


def ask_again(bot: str, question: dict[str, Any]) -> None:
    """An exception is left to Python, so that a debugger stops at it."""
    global host
    host = Offline(bot, question.get("imagined", ()))
    own_import("random")
    view = question["view"]
    asked = view, question["moves"], view.get("seat"), view["history"][:]
    if not os.path.isfile(bot):
        sys.exit(f"there is no file {bot}")
    path = os.path.abspath(bot)
    root = os.getcwd() if path.startswith(os.getcwd() + os.sep) else os.path.dirname(path)
    try:
        choose, finish = load(path, os.path.commonpath([root, place_of(path, os.sep)[0]]))
        if "payoffs" in question:
            conclude(finish, asked, question["seed"], question["payoffs"])
            return print("finish has returned")
        move = decide(choose, asked, question["seed"])
    except Unplayable as error:
        sys.exit(str(error))
    if move not in question["moves"]:
        sys.exit(f"{move!r} is not one of the moves: {question['moves']}")
    print(f"{move!r} is a legal move")


def as_lines(question: dict[str, Any]) -> str:
    view = dict(question["view"])
    game, options, seat, events = map(view.pop, ("game", "options", "seat", "history"))
    messages: list[dict[str, Any]] = [
        {"type": "start", "id": 0, "protocol": PROTOCOL, "game": game, "options": options},
        {"type": "match", "seat": seat, "seed": question["seed"]},
        {"type": "turn", "id": 1, "moves": question["moves"], "view": view, "events": events},
    ]
    if "payoffs" in question:
        exact = question["payoffs"]
        payoffs = [float(own_import("fractions").Fraction(each)) for each in exact]
        messages[-1].update(type="finish", payoffs=payoffs, exact=exact)
        del messages[-1]["moves"]
    dumps = own_import("json").dumps
    return "\n".join(dumps(message, separators=(",", ":")) for message in messages)


def main(arguments: list[str]) -> None:
    global host
    sys.modules["agon_bot"] = sys.modules[__name__]  # A bot that imports it must get this host.
    if arguments[:1] == ["--serve"]:
        host = Server()
        return host.serve(arguments[1], forgets="--keep" not in arguments)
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
