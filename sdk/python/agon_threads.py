"""Gives a bot `multiprocessing` on threads, which its limits already count.

A pool has one worker, so that tasks draw their luck in the same order in every run. Processor time
is added up over all workers, so more would gain nothing. Locks, queues, pipes and shared values
are the library's own.
"""

from __future__ import annotations

import os
import pickle
import threading
from types import ModuleType
from typing import Any, Callable, Iterable


def copied(arguments: Any) -> Any:
    """As another process would get them. A lock or a queue refuses, and is shared."""

    def copy(argument: object) -> object:
        try:
            return pickle.loads(pickle.dumps(argument))
        except (RuntimeError, TypeError, AttributeError, pickle.PicklingError):
            return argument

    from multiprocessing.connection import Connection

    return tuple(each if isinstance(each, Connection) else copy(each) for each in arguments)


def on_copies(function: Callable[..., Any]) -> Callable[..., Any]:
    def call(*arguments: Any, **named: Any) -> Any:
        own, *rest = copied((function, *arguments))
        return own(*rest, **dict(zip(named, copied(named.values()))))

    return call


class ThreadAsProcess:
    """What `Process.start` makes to run itself in."""

    def __init__(self, process: Any) -> None:
        self.returncode: int | None = None
        self.pid = os.getpid()
        self.sentinel, self.running = os.pipe()
        # `start` deletes these from the process as soon as this returns.
        twin = object.__new__(type(process))
        vars(twin).update(vars(process), _args=tuple(map(self.inherited, process._args)))
        self.thread = threading.Thread(target=self.run, args=(twin,), daemon=True)
        self.thread.start()

    @staticmethod
    def inherited(argument: Any) -> Any:
        """Each side may close its own end of a pipe."""
        from multiprocessing.connection import Connection

        if isinstance(argument, Connection):
            return Connection(os.dup(argument.fileno()), argument.readable, argument.writable)
        return copied([argument])[0]

    def run(self, process: Any) -> None:
        code = 1
        try:
            process.run()
            code = 0
        except SystemExit as leaving:
            code = leaving.code if isinstance(leaving.code, int) else int(leaving.code is not None)
        finally:
            self.returncode = code
            os.close(self.running)

    def poll(self) -> int | None:
        return self.returncode

    def wait(self, timeout: float | None = None) -> int | None:
        if self.returncode is None:
            self.thread.join(timeout)
        return self.returncode

    def terminate(self) -> None:
        """The thread ends at its next line of Python."""
        import ctypes

        if self.returncode is None:
            self.returncode = -15
            ctypes.pythonapi.PyThreadState_SetAsyncExc(
                ctypes.c_ulong(self.thread.ident or 0), ctypes.py_object(SystemExit)
            )

    kill = terminate

    def close(self) -> None:
        """Its descriptor goes with the object."""

    def __del__(self) -> None:
        os.close(self.sentinel)


class Shared:
    """Whatever a manager makes is passed on as it is."""

    def __reduce_ex__(self, protocol: object) -> Any:
        raise TypeError("it is shared")


class Manager:
    def __enter__(self) -> Manager:
        return self

    def __exit__(self, *_: object) -> None:
        pass

    shutdown = __exit__

    def __getattr__(self, name: str) -> Any:
        from multiprocessing import dummy

        made = getattr(dummy, name)
        is_data = name in ("dict", "list", "Namespace", "Value")
        return type(name, (Shared, made), {}) if is_data else made


def adapt_pool(module: Any) -> None:
    def start(
        pool: Any,
        processes: int | None = None,
        initializer: Any = None,
        initargs: Iterable[Any] = (),
        maxtasksperchild: int | None = None,
        context: object = None,
    ) -> None:
        module.ThreadPool.__init__(pool, 1, initializer, initargs)

    def copying(name: str) -> Callable[..., Any]:
        def method(pool: Any, func: Any, *arguments: Any, **named: Any) -> Any:
            return getattr(module.ThreadPool, name)(pool, on_copies(func), *arguments, **named)

        return method

    names = ("apply_async", "_map_async", "imap", "imap_unordered")
    members = {"__init__": start, **{name: copying(name) for name in names}}
    on_threads = type("Pool", (module.ThreadPool,), members)
    # The module calls on its Pool by name, so the class has to stay.
    module.Pool.__new__ = lambda kind, *_, **__: object.__new__(
        on_threads if kind is module.Pool else kind
    )


def adapt_executor(module: Any) -> None:
    from concurrent.futures import Future, ThreadPoolExecutor

    class ProcessPoolExecutor(ThreadPoolExecutor):
        def __init__(
            self,
            max_workers: int | None = None,
            mp_context: object = None,
            initializer: Any = None,
            initargs: Any = (),
            **_: object,
        ) -> None:
            super().__init__(1, initializer=initializer, initargs=initargs)

        def submit(self, fn: Any, /, *arguments: Any, **named: Any) -> Future[Any]:
            return super().submit(on_copies(fn), *arguments, **named)

    module.ProcessPoolExecutor = ProcessPoolExecutor


def adapt_contexts(module: Any) -> None:
    """Every start method is `fork`, whose locks need no tracking process."""
    context = module.context
    fork = context._concrete_contexts["fork"]
    context._concrete_contexts.update(spawn=fork, forkserver=fork)
    context._default_context._default_context = fork
    context.ForkProcess._Popen = staticmethod(ThreadAsProcess)
    context.BaseContext.Manager = module.Manager = Manager
    module.set_start_method = lambda method, force=False: None


def adapt_tracker(module: Any) -> None:
    """Shared memory goes with the sandbox."""
    module.register = module.unregister = lambda name, kind: None


def adapt(module: ModuleType) -> None:
    {
        "multiprocessing": adapt_contexts,
        "multiprocessing.pool": adapt_pool,
        "multiprocessing.resource_tracker": adapt_tracker,
        "concurrent.futures.process": adapt_executor,
    }[module.__name__](module)
