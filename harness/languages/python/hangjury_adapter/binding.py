"""Finds the nearest match for each member, so that a slip costs the interface check alone."""

from __future__ import annotations

import ast
import inspect
import sys
from operator import attrgetter
from typing import Any, Callable, Iterable

from .channel import line_of
from .names import CLASS_NAME, SPELLINGS, folded, nearest

_CONSTRUCTOR = "def __init__(self, dictionary, length, max)"


class Binding:
    """Holds only names, so it serves every load. Making it calls none of the class's methods."""

    def __init__(self, kind: type, class_name: str, syntax: Iterable[ast.AST]) -> None:
        self.greeting: list[str] = []
        # Each takes the manager, or for "construct" the class, and then the arguments.
        self.callers: dict[str, Callable[..., object]] = {}
        self._members = {name: member for owner in reversed(kind.__mro__[:-1])
                         for name, member in vars(owner).items()}
        self._methods = {name for name, member in self._members.items() if _is_method(member)}
        owners = {owner.__name__ for owner in kind.__mro__}
        self._fields = self._find_fields(
            node for node in syntax if isinstance(node, ast.ClassDef) and node.name in owners)
        if class_name != CLASS_NAME:
            self._problem("class", f"Found `class {class_name}`; did you mean `{CLASS_NAME}`?")
            self._say("spell", "construct", class_name + "({dictionary}, {length}, {max})")
        self._bind_constructor(kind)
        for key, spellings in SPELLINGS.items():
            self._bind_method(key, spellings)
        for key in ("construct", *SPELLINGS):
            if key not in self.callers:
                self._say("missing", key)

    def _bind_constructor(self, kind: type) -> None:
        self._declare("construct", "__init__")
        if abstract := sorted(getattr(kind, "__abstractmethods__", ())):
            self._problem("class", "The class is abstract, so no object of it can be made. Give "
                                   f"`{abstract[0]}` a body, without `@abstractmethod`.")
            return
        if _accepts(kind, 3):
            self.callers["construct"] = lambda kind, *arguments: kind(*arguments)
            return
        found = "no constructor"
        if "__init__" in self._methods:
            found = f"`{self._signature('__init__')}`"
        elif meant := nearest("init", (name for name in self._methods if self._takes(name, 3))):
            self._problem("construct", f"Found `def {meant}`; did you mean `def __init__`, with "
                                       "two underscores on each side?")
            self._declare("construct", meant)
            self.callers["construct"] = _constructor_through(meant)
            return
        self._problem("construct", f"Found {found}; wanted `{_CONSTRUCTOR}`.")

    def _bind_method(self, key: str, spellings: tuple[str, ...]) -> None:
        count = int(key == "record")
        wanted = f"def {spellings[0]}(self{', guess' * count})"
        name = self._choose(spellings, count)
        if name is None:
            unfit = nearest(spellings[0], self._methods.intersection(spellings))
            self._problem(key, f"Found `{self._signature(unfit)}`; wanted `{wanted}`." if unfit
                          else f"Found no method like `{wanted}`.")
            self._declare(key, unfit or "")
            return
        self._declare(key, name)
        call = name + ('("{letter}")' if count else "()")
        self.callers[key] = _method_caller(name)
        if name not in spellings:
            self._problem(key, f"A method is misnamed: found `{name}`; did you mean "
                               f"`{spellings[0]}`?")
        if self._fields.get(name) and name in self._methods:
            self._problem(key, f"`self.{name} = ...` on line {self._fields[name]} hides the method "
                               f"`{name}`, so it cannot be called. Give the attribute another "
                               f"name, such as `self._{name}`.")
            self.callers[key] = _hidden_method_caller(name)
            call = call if count else name
        elif name not in self._methods and self._fields.get(name) != 0:
            self._problem(key, f"`{name}` is an attribute or property, so `{call}` cannot be "
                               f"called; wanted the method `{wanted}`.")
            self.callers[key] = attrgetter(name)
            call = name
        self._say("spell", key, call)

    def _choose(self, spellings: tuple[str, ...], count: int) -> str | None:
        others = {folded(names[0]) for names in SPELLINGS.values() if names != spellings}
        fit = [name for name in sorted(self._methods)
               if folded(name) not in others and self._takes(name, count)]
        choices = [name for name in spellings if name in fit and not self._fields.get(name)]
        choices += [name for name in spellings if name in fit or self._fields.get(name) == 0]
        choices += [name for name in fit if folded(name) == folded(spellings[0])]
        choices += [name for name in spellings if count == 0 and name not in self._methods
                    and (name in self._fields or name in self._members)]
        return choices[0] if choices else nearest(spellings[0], fit)

    def _find_fields(self, classes: Iterable[ast.ClassDef]) -> dict[str, int]:
        """The line that first sets each instance attribute; 0 if it is set to a function."""
        fields: dict[str, int] = {}
        for node in (node for owner in classes for node in owner.body):
            if isinstance(node, ast.AnnAssign) and isinstance(node.target, ast.Name):
                if node.target.id not in self._methods:
                    fields.setdefault(node.target.id, node.lineno)
            elif isinstance(node, ast.FunctionDef) and (
                    parameters := node.args.posonlyargs + node.args.args):
                for name, line in self._assignments(node, parameters[0].arg):
                    fields.setdefault(name, line)
        return fields

    def _assignments(self, method: ast.FunctionDef, own: str) -> list[tuple[str, int]]:
        found = []
        for node in ast.walk(method):
            if not isinstance(node, (ast.Assign, ast.AnnAssign)) or node.value is None:
                continue
            found += [(part.attr, 0 if self._is_function(node.value) else part.lineno)
                      for part in ast.walk(node)
                      if isinstance(part, ast.Attribute) and isinstance(part.ctx, ast.Store)
                      and isinstance(part.value, ast.Name) and part.value.id == own]
        return found

    def _is_function(self, value: ast.expr) -> bool:
        if isinstance(value, ast.Call) and isinstance(value.func, ast.Attribute):
            return value.func.attr == "partial"
        return isinstance(value, ast.Lambda) or (
            isinstance(value, ast.Attribute) and value.attr in self._methods
            and value.attr.startswith("_"))

    def _function(self, name: str) -> Any:
        member = self._members.get(name)
        return getattr(member, "fget", None) or getattr(member, "__func__", member)

    def _takes(self, name: str, count: int) -> bool:
        member = self._members[name]
        bound = not isinstance(member, staticmethod) and hasattr(member, "__get__")
        return _accepts(self._function(name), count + bound)

    def _signature(self, name: str) -> str:
        return f"def {name}({', '.join(_signature_of(self._function(name)).parameters)})"

    def _declare(self, key: str, name: str) -> None:
        code = getattr(inspect.unwrap(self._function(name)), "__code__", None)
        if code is not None:
            self._say("declares", key, code.co_filename, code.co_firstlineno)

    def _problem(self, key: str, text: str) -> None:
        self._say("problem", key, text)

    def _say(self, *fields: object) -> None:
        self.greeting.append(line_of(*fields))


def _is_method(member: object) -> bool:
    return isinstance(member, (staticmethod, classmethod)) or (
        callable(member) and not isinstance(member, type))


def _signature_of(function: Any) -> inspect.Signature:
    """Leaves type hints unevaluated, because from Python 3.14 they may name what is undefined."""
    if sys.version_info >= (3, 14):
        from annotationlib import Format

        return inspect.signature(function, annotation_format=Format.STRING)
    return inspect.signature(function)


def _accepts(function: Any, count: int) -> bool:
    try:
        _signature_of(function).bind(*range(count))
    except TypeError:
        return False
    except ValueError:  # It has no signature to go by.
        pass
    return True


def _method_caller(name: str) -> Callable[..., object]:
    return lambda manager, *arguments: getattr(manager, name)(*arguments)


def _hidden_method_caller(name: str) -> Callable[..., object]:
    return lambda manager, *arguments: getattr(type(manager), name)(manager, *arguments)


def _constructor_through(name: str) -> Callable[..., object]:
    def construct(kind: type, *arguments: object) -> object:
        manager = kind()
        getattr(manager, name)(*arguments)
        return manager

    return construct
