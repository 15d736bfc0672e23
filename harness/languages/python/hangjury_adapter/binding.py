"""Finds the nearest match for each member, so that a slip costs the interface check alone."""

from __future__ import annotations

import ast
import inspect
import sys
from operator import attrgetter
from typing import Any, Callable, Iterable

from .api import Api, Member
from .channel import line_of
from .values import any_reply, reply_for


class BoundMember:
    """What a student wrote for a member."""

    def __init__(self, wanted: Member, call: Callable[..., object]) -> None:
        self.call = call  # It takes the manager, or for a constructor the class, and the arguments.
        self.parameters = wanted.parameters
        self.reply = reply_for(wanted.result) if wanted.role else any_reply


class Binding:
    """Holds only names, so it serves every load. Making it calls none of the class's methods."""

    def __init__(self, api: Api, kind: type, class_name: str, syntax: Iterable[ast.AST]) -> None:
        self.greeting: list[str] = []
        self.members: dict[str, BoundMember] = {}  # By key.
        self.constructors: list[BoundMember | None] = []
        self._members = {name: member for owner in reversed(kind.__mro__[:-1])
                         for name, member in vars(owner).items()}
        self._methods = {name for name, member in self._members.items() if _is_method(member)}
        owners = {owner.__name__ for owner in kind.__mro__}
        self._fields = self._find_fields(
            node for node in syntax if isinstance(node, ast.ClassDef) and node.name in owners)
        if class_name != api.class_name:
            self._problem("class", f"Found `class {class_name}`; did you mean `{api.class_name}`?")
            self._say("spell", "class", class_name)
        for member in api.members:
            if member.role == "construct":
                bound = self._bind_constructor(member, kind)
                self.constructors.append(bound)
            else:
                bound = self._bind_method(member)
            if bound:
                self.members.setdefault(member.key, bound)
        for role in dict.fromkeys(member.role for member in api.members):
            if role and role not in self.members:
                self._say("missing", role)

    def _bind_constructor(self, member: Member, kind: type) -> BoundMember | None:
        self._declare("construct", "__init__")
        if abstract := sorted(getattr(kind, "__abstractmethods__", ())):
            self._problem("class", "The class is abstract, so no object of it can be made. Give "
                                   f"`{abstract[0]}` a body, without `@abstractmethod`.")
            return None
        count = len(member.parameters)
        if _accepts(kind, count):
            return BoundMember(member, _construct)
        found = "no constructor"
        if "__init__" in self._methods:
            found = f"`{self._signature('__init__')}`"
        elif meant := next(iter(self._fitting(member.near_names, count)), None):
            self._problem("construct", f"Found `def {meant}`; did you mean `def __init__`, with "
                                       "two underscores on each side?")
            self._declare("construct", meant)
            return BoundMember(member, _constructor_through(meant))
        self._problem("construct", f"Found {found}; wanted `{member.signature}`.")
        # Without the parameters that only ever get a constant, games can still be played.
        lesser = BoundMember(member, _construct)
        lesser.parameters = [one for one in member.parameters if not one.constant]
        return lesser if _accepts(kind, len(lesser.parameters)) else None

    def _bind_method(self, member: Member) -> BoundMember | None:
        key, spellings, wanted = member.role or "class", member.spellings, member.signature
        name = self._choose(member)
        if name is None:
            unfit = next((one for one in spellings if one in self._methods), "")
            self._problem(key, f"Found `{self._signature(unfit)}`; wanted `{wanted}`." if unfit
                          else f"Found no method like `{wanted}`.")
            self._declare(member.role, unfit)
            return None
        self._declare(member.role, name)
        if name != spellings[0] and member.role:
            self._say("spell", f"{key}-name", name)
        if name not in spellings:
            self._problem(key, f"A method is misnamed: found `{name}`; did you mean "
                               f"`{spellings[0]}`?")
        if self._fields.get(name) and name in self._methods:
            self._problem(key, f"`self.{name} = ...` on line {self._fields[name]} hides the method "
                               f"`{name}`, so it cannot be called. Give the attribute another "
                               f"name, such as `self._{name}`.")
            caller = _hidden_method_caller(name)
        elif name not in self._methods and self._fields.get(name) != 0:
            self._problem(key, f"`{name}` is an attribute or property, so `{name}()` cannot be "
                               f"called; wanted the method `{wanted}`.")
            caller = attrgetter(name)
        else:
            return BoundMember(member, _method_caller(name))
        if member.role and not member.parameters:
            self._say("spell", key, name)
        return BoundMember(member, caller)

    def _choose(self, member: Member) -> str | None:
        spellings, count = member.spellings, len(member.parameters)
        fit = self._fitting(spellings, count)
        choices = [name for name in fit if not self._fields.get(name)]
        choices += [name for name in spellings if name in fit or self._fields.get(name) == 0]
        choices += self._fitting(member.near_names, count)
        choices += [name for name in spellings if count == 0 and name not in self._methods
                    and (name in self._fields or name in self._members)]
        return choices[0] if choices else None

    def _fitting(self, names: Iterable[str], count: int) -> list[str]:
        """Those that are methods which take `count` arguments."""
        return [name for name in names if name in self._methods and self._takes(name, count)]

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
        if key and code is not None:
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


def _construct(kind: type, *arguments: object) -> object:
    return kind(*arguments)


def _constructor_through(name: str) -> Callable[..., object]:
    def construct(kind: type, *arguments: object) -> object:
        manager = kind()
        getattr(manager, name)(*arguments)
        return manager

    return construct
