"""Proposes to take out, change, move and add statements in one function."""

from __future__ import annotations

import ast
from textwrap import indent
from typing import Iterator

from ..api import Member
from .expressions import ExpressionEdits
from .proposals import Proposals
from .variables import ITEMS, NUMBER, TABLE, TEXT, UNKNOWN, Variables, bindings_in, variable_in

_FURTHEST_MOVE = 6
_MOST_REPEATS = 30
_EXCEPTIONS = ("ValueError", "RuntimeError")
_EMPTY = {NUMBER: ("0",), TEXT: ("''",), ITEMS: ("set()", "[]"), TABLE: ("{}",)}


def _refuses(node: ast.AST) -> bool:
    return isinstance(node, ast.If) and any(isinstance(one, ast.Raise) for one in node.body)


def _does_nothing(node: ast.AST) -> bool:
    is_comment = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return is_comment or isinstance(node, (ast.Global, ast.Nonlocal))


class FunctionEdits:
    def __init__(self, proposals: Proposals, variables: Variables, function: ast.FunctionDef,
                 member: Member | None, class_fields: dict[str, ast.expr]) -> None:
        """`member` is what it is in the API. `class_fields` has what the class itself assigns."""
        self._proposals, self._variables, self._text = proposals, variables, proposals.text
        self._function, self._member, self._class_fields = function, member, class_fields
        self._expressions = ExpressionEdits(proposals, variables)
        self._locals = [one for one in bindings_in(function) if not one[0].startswith("self.")]
        self._parameters = [one.arg for one in function.args.args if one.arg != "self"]
        self._fields = list(dict.fromkeys([*variables.fields, *class_fields]))

    def propose(self) -> None:
        body = [one for one in self._function.body if not _does_nothing(one)]
        self._in_block(body, None)
        work = [one for one in body if not _refuses(one)]
        if self._member is not None and work:
            self._new_guards(body[0], work[0])
            self._resets(work[0])
        if work and (self._parameters or len(work) > 1):
            self._additions(body[-1])

    def _locals_at(self, line: int) -> list[str]:
        return list(dict.fromkeys(name for name, at in reversed(self._locals) if at < line
                                  or name in self._parameters))

    def _in_block(self, block: list[ast.stmt], owner: ast.stmt | None) -> None:
        for index, statement in enumerate(block):
            self._proposals.add("none", statement.lineno, before=(statement, ""))
            self._of_statement(statement)
            if _refuses(statement) or isinstance(statement, (ast.Assign, ast.AugAssign, ast.Expr)):
                self._moves(block, index, owner)
            if isinstance(statement, (ast.For, ast.While)):
                self._of_loop(statement, block[:index])
            self._in_parts(statement, statement)

    def _of_loop(self, loop: ast.For | ast.While, earlier: list[ast.stmt]) -> None:
        """What stands before it may belong inside, and its last statement may belong after it."""
        for node in earlier[-2:]:
            if isinstance(node, ast.Assign) and isinstance(loop, ast.For):
                self._proposals.add("once", node.lineno, before=(loop.body[0], self._text(node)))
        if isinstance(last := loop.body[-1], ast.Return):
            self._proposals.add("misplaced", last.lineno, instead=(last, "pass"),
                                after=(loop, self._text(last)))

    def _in_parts(self, node: ast.AST, statement: ast.stmt) -> None:
        for name, value in ast.iter_fields(node):
            parts = value if isinstance(value, list) else [value]
            if parts and isinstance(parts[0], ast.stmt):
                self._in_block(parts, statement)
            elif name not in ("annotation", "returns", "pattern", "exc"):
                for part in parts:
                    self._in_part(part, node, statement)

    def _in_part(self, part: object, user: ast.AST, statement: ast.stmt) -> None:
        if not isinstance(part, ast.AST) or isinstance(part, ast.JoinedStr):
            return
        is_value = isinstance(getattr(part, "ctx", ast.Load()), ast.Load) and not (
            isinstance(part, (ast.Slice, ast.Starred, ast.Tuple)) or isinstance(user, ast.Expr)
            or part is getattr(user, "func", None))
        if isinstance(part, ast.expr) and is_value:
            in_scope = self._locals_at(statement.lineno) + self._fields
            self._expressions.propose(part, user, in_scope)
        self._in_parts(part, statement)

    def _of_statement(self, node: ast.stmt) -> None:
        replace, text = self._proposals.replace, self._text
        if isinstance(node, (ast.Assign, ast.AugAssign, ast.Expr, ast.Break, ast.Continue)):
            prints = text(node).startswith("print(")
            is_side_effect = self._is_accessor() and text(node).startswith("self.")
            replace("prints" if prints else "side-effect" if is_side_effect
                    else "needless-statement", node, "pass")
        if isinstance(node, ast.Raise):
            replace("exception", node, *(f"raise {name}()" for name in _EXCEPTIONS))
        elif isinstance(node, ast.AugAssign):
            target, value = text(node.target), text(node.value)
            opposite = "-=" if isinstance(node.op, ast.Add) else "+="
            replace("arithmetic", node, f"{target} {opposite} {value}", f"{target} = {value}")
            for count in self._locals_at(node.lineno) if "self." in target else ():
                if self._variables.kind(count) == NUMBER:
                    replace("unconditional", node, f"if {count} == 0: {text(node)}")
        elif isinstance(node, ast.Assign):
            self._of_assignment(node)
        elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
            receiver = variable_in(getattr(node.value.func, "value", node))
            if self._variables.kind(receiver) == TEXT:
                replace("discarded", node, f"{receiver} = {text(node)}")
        elif isinstance(node, ast.Expr) and isinstance(node.value, ast.BinOp):
            if variable_in(node.value.left):
                replace("unused", node, f"{variable_in(node.value.left)} = {text(node)}")
        elif isinstance(node, ast.If):
            self._of_test(node)
        elif isinstance(node, ast.Return) and node.value and self._is_accessor():
            if not variable_in(node.value).startswith("self."):
                stored = f"_stored_({self._function.name!r}, {text(node.value)})"
                replace("copy", node.value, stored)

    def _is_accessor(self) -> bool:
        return not self._parameters and any(
            isinstance(node, ast.Return) and node.value for node in ast.walk(self._function))

    def _of_assignment(self, node: ast.Assign) -> None:
        target, value = variable_in(node.targets[0]), self._text(node.value)
        if self._variables.kind(target) in (NUMBER, TEXT):
            self._proposals.replace("arithmetic", node, f"{target} += {value}")
        if isinstance(entry := node.targets[0], ast.Subscript) and (
                self._variables.kind_of(entry.value) == TABLE):
            place = self._text(entry)
            merged = f"{place} | {value} if isinstance({place}, set) else {place} + {value}"
            self._proposals.replace("overwrites", node, (
                f"try: {place} = {merged}\nexcept KeyError: {place} = {value}"))
        for field in self._fields:
            if field[len("self."):].strip("_") == target.strip("_"):
                self._proposals.add("forgotten-self", node.lineno,
                                    after=(node, f"{field} = {target}"))

    def _of_test(self, node: ast.If) -> None:
        if _refuses(node):
            self._proposals.replace("narrow-guard", node.test, *(
                f"{self._text(node.test)} or {reason}" for reason in self._reasons_to_refuse()))
            return
        if isinstance(node.body[-1], ast.Return):
            self._proposals.replace(
                "not-refused", node.body[-1], *(f"raise {name}()" for name in _EXCEPTIONS))
        self._additions(node.body[-1])
        changed = {name for name, _ in bindings_in(node.body[-1])}
        if self._text(node).startswith("if") and variable_in(
                getattr(node.test, "left", node)) in changed:
            self._proposals.replace("once", node, (
                f"for _ in range({_MOST_REPEATS}):\n{indent(self._text(node), ' ')}"))
        if isinstance(node.test, ast.Compare) and isinstance(node.test.comparators[0], ast.Name):
            keep = f"{node.test.comparators[0].id} = {self._text(node.test.left)}"
            self._proposals.add("stale-best", node.lineno, after=(node.body[-1], keep))

    def _moves(self, block: list[ast.stmt], index: int, owner: ast.stmt | None) -> None:
        """To the other places in its block, and to either side of the statement around that."""
        node, add = block[index], self._proposals.add
        away, text = (node, "pass"), self._text(node)
        if text.startswith("elif"):
            return  # It cannot stand alone.
        outside = [] if owner is None else [owner]
        for other in block[max(0, index - _FURTHEST_MOVE):index] + outside:
            add("misplaced", node.lineno, instead=away, before=(other, text))
        for other in block[index + 1:index + 1 + _FURTHEST_MOVE] + outside:
            add("misplaced", node.lineno, instead=away, after=(other, text))

    def _reasons_to_refuse(self) -> Iterator[str]:
        fields = [] if self._function.name == "__init__" else self._fields
        for name in self._parameters + fields:
            kind = self._variables.kind(name)
            if kind in (NUMBER, UNKNOWN):
                yield from (f"{name} < 1", f"{name} < 0")
            if kind in (ITEMS, UNKNOWN):
                yield f"not {name}"
            if kind != NUMBER and name in fields:
                yield from (f"{letter} in {name}" for letter in self._parameters[:1])

    def _new_guards(self, first: ast.stmt, first_work: ast.stmt) -> None:
        for place in dict.fromkeys((first, first_work)):
            for reason in self._reasons_to_refuse():
                for name in _EXCEPTIONS:
                    self._proposals.add("missing-guard", place.lineno,
                                        before=(place, f"if {reason}: raise {name}()"))

    def _resets(self, first: ast.stmt) -> None:
        for field in self._fields:
            shared = self._class_fields.get(field)
            if shared is not None and self._function.name == "__init__":
                self._proposals.add("shared-field", shared.lineno,
                                    before=(first, f"{field} = {self._text(shared)}"))
            for value in _EMPTY.get(self._variables.kind(field), ()):
                self._proposals.add("not-reset", first.lineno, subject=field,
                                    before=(first, f"{field} = {value}"))

    def _additions(self, last: ast.stmt) -> None:
        """Statements that store or note a value, at the end of a block."""
        kind, missing = self._variables.kind, []
        for field in self._fields:
            for local in self._locals_at((last.end_lineno or 0) + 1)[:_FURTHEST_MOVE]:
                if kind(local) in (kind(field), UNKNOWN):
                    missing.append(f"{field} = {local}")
            if kind(field) == ITEMS and last in self._function.body:
                missing += [f"{field}.{verb}({letter})" for letter in self._parameters[:1]
                            for verb in ("add", "append")]
            if kind(field) == NUMBER and last not in self._function.body:
                missing.append(f"{field} -= 1")
        if last in self._function.body:
            missing += map(self._text, self._variables.derivations)
        for text in missing:
            if isinstance(last, ast.Return):
                self._proposals.add("missing-statement", last.lineno, before=(last, text))
            else:
                self._proposals.add("missing-statement", last.lineno, after=(last, text))
