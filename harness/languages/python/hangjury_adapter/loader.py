"""Runs the submission's modules, anew for each fresh state."""

from __future__ import annotations

import ast
import signal
import sys
import time
from contextlib import contextmanager
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, Iterator

from .api import Api
from .statements import ABANDONED, Statement, name_in, select, statements_of
from .streams import Abandoned, Streams

_ESSENTIAL_SECONDS = 2.0
_OTHER_SECONDS = 0.5


class NoClass(Exception):
    """The main module ran, and left no class to judge."""


class Loader:
    """Also the import system's finder and loader for the submission's modules."""

    def __init__(self, api: Api, files: list[str], streams: Streams) -> None:
        self.files = files
        self.class_name = api.class_name
        self._api = api
        self.failures: list[tuple[Statement, BaseException]] = []  # Of essential statements.
        self._streams = streams
        self.trees: dict[str, ast.Module] = {}
        self._plans: dict[str, list[Statement]] = {}
        self._modules: dict[str, str | None] = {}  # A package need not have a file.
        for file in files:
            parts = file[:-len(".py")].split("/")
            self._modules.update((".".join(parts[:end]), None) for end in range(1, len(parts))
                                 if ".".join(parts[:end]) not in self._modules)
            self._modules[".".join(parts[:-1] if parts[-1] == "__init__" else parts)] = file
        finder: Any = self
        sys.meta_path.insert(0, finder)
        signal.signal(signal.SIGPROF, _give_up)
        sleep = time.sleep
        setattr(time, "sleep", lambda seconds: None if streams.loading else sleep(seconds))

    def load(self) -> type:
        """The class, from modules in which nothing is left of an earlier load."""
        for name in self._modules:
            sys.modules.pop(name, None)
        module = import_module(self.files[0][:-len(".py")].replace("/", "."))
        found = getattr(module, self.class_name, None)
        if not isinstance(found, type):
            raise NoClass(f"No class {self._api.class_name} is left. It must stand at the top "
                          "level, not inside a function or under `if __name__ == ...`.")
        return found

    def nodes(self) -> Iterator[ast.AST]:
        """All the syntax of the files that have been read."""
        for tree in self.trees.values():
            yield from ast.walk(tree)

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name not in self._modules:
            return None
        loader: Any = self
        file = self._modules[name]
        return ModuleSpec(name, loader, is_package=file is None or file.endswith("/__init__.py"))

    def create_module(self, spec: ModuleSpec) -> None:
        """Asks for an ordinary module."""

    def exec_module(self, module: ModuleType) -> None:
        file = self._modules[module.__name__]
        if file is None:
            return
        space = vars(module)
        space.update({"__file__": file, ABANDONED: Abandoned})
        if file in self._plans:
            for statement in self._plans[file]:
                self._run(statement, space)
        else:
            self._plans[file] = [one for one in self._select(file) if self._survey(one, space)]

    def _survey(self, statement: Statement, space: dict[str, Any]) -> bool:
        """Runs a statement for the first time, and returns whether to run it again."""
        with _time_limit(_ESSENTIAL_SECONDS if statement.essential else _OTHER_SECONDS):
            failure = self._run(statement, space)
        if failure is None or not statement.essential:
            return failure is None
        self.failures.append((statement, failure))
        # It may have bound the name before it failed.
        return not isinstance(failure, _OutOfTime) and bool(statement.binds & space.keys())

    def _run(self, statement: Statement, space: dict[str, Any]) -> BaseException | None:
        with self._streams.top_level():
            try:
                exec(statement.code, space)
            except BaseException as failure:
                return failure
        return None

    def _select(self, file: str) -> list[Statement]:
        tree = self._tree(file)
        statements = statements_of(tree, file)
        if file != self.files[0]:
            return select(statements, self._names_outside(file), self.class_name, self._modules)
        if not any(self._api.class_name in statement.binds for statement in statements):
            classes = [node.name for node in tree.body if isinstance(node, ast.ClassDef)]
            self.class_name = next((name for name in self._api.near_names if name in classes),
                                   self.class_name)
        return select(statements, {self.class_name}, self.class_name, self._modules)

    def _names_outside(self, file: str) -> set[str]:
        names: set[str] = set()
        for other in self.files:
            try:
                names.update(map(name_in, ast.walk(self._tree(other))) if other != file else ())
            except SyntaxError:
                continue  # It matters only if that file is imported.
        return names

    def _tree(self, file: str) -> ast.Module:
        if file not in self.trees:
            with open(file, encoding="utf-8") as source:
                self.trees[file] = ast.parse(source.read(), file)
        return self.trees[file]


class _OutOfTime(Abandoned):
    """A statement used up its time."""


def _give_up(number: int, frame: object) -> None:
    raise _OutOfTime("it kept running, as in an endless loop")


@contextmanager
def _time_limit(seconds: float) -> Iterator[None]:
    """Of CPU time, so that a busy host changes nothing. An outer limit waits meanwhile."""
    outer = signal.setitimer(signal.ITIMER_PROF, seconds, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, *outer)
