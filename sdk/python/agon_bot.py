"""Runs a Python entry: a file that defines `choose(view, moves)`.

    python3 agon_bot.py bot.py question.json    asks your bot a recorded question again
    python3 agon_bot.py --lines question.json   prints it in the protocol, for any other program

A bot needs nothing from here, but `from agon_bot import View` gives it a type for its hints.
"""

from __future__ import annotations

import gc
import importlib.machinery
import itertools
import json
import os
import random
import signal
import site
import sys
import time

# A process starts for every hundred matches, so `typing` is imported only by a type checker.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from types import FrameType
    from typing import Any, Callable, Dict, List

    View = Dict[str, Any]
    Choose = Callable[[View, List[str]], object]
else:
    View = dict

PROTOCOL = 1
MOST_FRAMES = 12
MOST_ERROR_LETTERS = 2000
# Copying a longer history at every turn would make a long match quadratic.
MOST_EVENTS_COPIED = 1000
# Importing a bot anew is charged to a move, so only a quick one is offered that.
MOST_RELOAD_SECONDS = 0.03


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


def load(path: str) -> Choose:
    """Imports the bot as if it were run in its own folder, but not as `__main__`."""
    folder, file = os.path.split(os.path.abspath(path))
    os.chdir(folder)
    sys.path.insert(0, folder)
    sys.argv = [file]
    name = os.path.splitext(file)[0]
    if name in sys.modules or not name.isidentifier():
        name = "entry"
    module = sys.modules[name] = type(sys)(name)
    module.__file__ = os.path.join(folder, file)
    random.seed(0)
    importlib.machinery.SourceFileLoader(name, module.__file__).exec_module(module)
    if not callable(getattr(module, "choose", None)):
        raise Unplayable(f"{file} must define a function choose(view, moves)")
    seed_luck(0)
    choose: Choose = module.choose
    return choose


def unload(path: str) -> None:
    """Forgets the bot's own modules, and so its globals."""
    folder = os.path.dirname(path)
    for name, module in list(sys.modules.items()):
        if os.path.normpath(str(getattr(module, "__file__", ""))).startswith(folder + os.sep):
            del sys.modules[name]
    sys.path[:] = [each for each in sys.path if each != folder]
    gc.collect()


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
        if frame.filename != __file__ and not frame.filename.startswith("<frozen importlib")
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
        self.waiting: list[str] = []
        signal.signal(signal.SIGXCPU, self.out_of_time)
        site.setquit()
        sys.meta_path.append(LatePackages())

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
            is_bots = code.co_filename.startswith(sys.path[0]) and code.co_filename != __file__
            if is_bots and place not in places:
                places.append(place)
            frame = frame.f_back
        self.log = open(os.devnull, "w")  # The signal may have come in the middle of a print.
        self.report("It was in " + ", called by ".join(places[:MOST_FRAMES]) if places else "")

    def serve(self, path: str) -> None:
        self.start = json.loads(self.questions.readline())
        path = os.path.abspath(path)
        while True:
            self.room_for_a_traceback = bytes(8 << 20)
            loading = None
            try:
                before = time.process_time()
                choose = load(path)
                loading = time.process_time() - before
                return self.play(choose)
            except BaseException as error:
                del self.room_for_a_traceback
                is_quick = loading is not None and loading < MOST_RELOAD_SECONDS
                self.report(explain(error, self.home), isinstance(error, MemoryError), is_quick)
            self.waiting = [self.questions.readline(), self.questions.readline()]
            self.id = json.loads(self.waiting[1])["id"]
            unload(path)

    def play(self, choose: Choose) -> None:
        start = self.start
        if self.id == 0:
            self.answer('"ready":true')
        for line in itertools.chain(self.waiting, self.questions):
            message = json.loads(line)
            if message["type"] == "match":
                seat, seed, history = message["seat"], message["seed"], []
                continue
            self.id = message["id"]
            history += message["events"]
            view = message["view"]
            view.update(seat=seat, game=start["game"], options=start["options"])
            view["history"] = history[:] if len(history) <= MOST_EVENTS_COPIED else history
            move = decide(choose, view, message["moves"], seed)
            self.answer(f'"move":{json.dumps(move.encode(errors="replace").decode())}')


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
    try:
        move = decide(load(bot), question["view"], question["moves"][:], question["seed"])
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
    if len(arguments) != 2:
        sys.exit(__doc__)
    first, second = arguments
    if first == "--serve":
        Server().serve(second)
    elif first == "--lines":
        print(as_lines(read_question(second)))
    elif os.environ.get("PYTHONHASHSEED") != "0" and sys.gettrace() is None and os.name == "posix":
        # Sets of strings must come in the order that they had in the tournament.
        environment = dict(os.environ, PYTHONHASHSEED="0")
        os.execve(sys.executable, [sys.executable, __file__, *arguments], environment)
    else:
        ask_again(first, read_question(second))


if __name__ == "__main__":
    main(sys.argv[1:])
