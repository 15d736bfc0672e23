"""Proposes other expressions in place of the student's."""

from __future__ import annotations

import ast
from typing import Iterator

from ..statements import name_in
from .proposals import Proposals
from .variables import ITEMS, NUMBER, TABLE, TEXT, UNKNOWN, Variables, variable_in

_MOST_OTHER_VARIABLES = 5
_PATTERN_PIECES = ("-", "- ", " -", " ", "", "_")
# What each operator may have been meant to be. For an ordering, the first moves its bound.
_ORDERINGS: dict[type, tuple[str, ...]] = {
    ast.Lt: ("<=", ">", ">=", "=="), ast.LtE: ("<", ">", "=="), ast.Gt: (">=", "<", "<=", "=="),
    ast.GtE: (">", "<", "=="), ast.Eq: ("<=", ">=", "!="), ast.NotEq: (">", "<", "==")}
_OPERATORS: dict[type, tuple[str, ...]] = {
    ast.In: ("not in",), ast.NotIn: ("in",), ast.Is: ("==", "is not"), ast.IsNot: ("!=", "is"),
    ast.Add: ("-",), ast.Sub: ("+",), ast.Mult: ("+",), ast.FloorDiv: ("*",), ast.Div: ("//",)}
_OPPOSITES = {"max": "min", "min": "max", "find": "rfind", "lower": "upper", "upper": "lower"}
_WRAPPERS = ("set", "sorted", "reversed")


class ExpressionEdits:
    def __init__(self, proposals: Proposals, variables: Variables) -> None:
        self._proposals, self._variables, self._text = proposals, variables, proposals.text

    def propose(self, node: ast.expr, user: ast.AST, in_scope: list[str]) -> None:
        """`user` is the node that it is part of. `in_scope` has the nearest variables first."""
        for kind, text in (*self._of_form(node), *self._of_use(node, user, in_scope)):
            self._proposals.replace(kind, node, text)

    def _of_form(self, node: ast.expr) -> Iterator[tuple[str, str]]:
        text = self._text
        if isinstance(node, ast.Compare) and len(node.ops) == 1:
            left, right, operator = text(node.left), text(node.comparators[0]), type(node.ops[0])
            for index, other in enumerate(_ORDERINGS.get(operator) or _OPERATORS[operator]):
                first = ("bound" if operator in _ORDERINGS
                         else "identity" if "=" in other else "logic")
                yield first if index == 0 else "comparison", f"{left} {other} {right}"
        elif isinstance(node, ast.BinOp):
            for other in _OPERATORS.get(type(node.op), ()):
                yield "arithmetic", f"{text(node.left)} {other} {text(node.right)}"
            yield from (("needless-part", text(part)) for part in (node.left, node.right))
        elif isinstance(node, ast.BoolOp):
            parts = [text(part) for part in node.values]
            yield "logic", (" or " if isinstance(node.op, ast.And) else " and ").join(parts)
            yield from (("needless-part", part) for part in parts)
        elif isinstance(node, ast.UnaryOp):
            yield "logic" if isinstance(node.op, ast.Not) else "arithmetic", text(node.operand)
        elif isinstance(node, ast.Constant):
            kind = "piece" if isinstance(node.value, str) else "constant"
            yield from ((kind, repr(other)) for other in _other_constants(node.value))
        elif isinstance(node, ast.Call):
            yield from self._of_call(node)
        elif isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Slice):
            yield "needless-part", text(node.value)

    def _of_call(self, call: ast.Call) -> Iterator[tuple[str, str]]:
        name, whole, callee = name_in(call.func), self._text(call), self._text(call.func)
        if name in _OPPOSITES and whole.startswith(callee[:-1]):
            yield "call", callee[:-len(name) - 1] + _OPPOSITES[name] + whole[len(callee) - 1:]
        if name in _WRAPPERS and call.args:
            yield "needless-part", self._text(call.args[0])
        if isinstance(call.func, ast.Attribute) and variable_in(call.func) == "":
            receiver = self._text(call.func.value)
            if name in ("strip", "rstrip", "lstrip", "replace", "upper"):
                yield "needless-part", receiver
            if name == "replace" and len(call.args) == 3:
                old, new = map(self._text, call.args[:2])
                yield "needless-part", f"{receiver}.replace({old}, {new})"

    def _of_use(self, node: ast.expr, user: ast.AST,
                in_scope: list[str]) -> Iterator[tuple[str, str]]:
        text, kind, name = self._text(node), self._variables.kind_of(node), variable_in(node)
        is_kept = isinstance(user, (ast.Assign, ast.AnnAssign, ast.Return))
        is_argument = isinstance(user, ast.Call) and node in user.args
        if name in in_scope or is_kept:
            others = [other for other in in_scope if other != name
                      and self._variables.kind(other) in (kind, UNKNOWN)]
            others.sort(key=lambda other: self._variables.kind(other) != kind)
            yield from (("variable", other) for other in others[:_MOST_OTHER_VARIABLES])
        if name.startswith("self.") and isinstance(user, ast.Compare):
            yield from (("variable", call) for call in self._variables.counts)
        if node is getattr(user, "test", None) and not isinstance(user, ast.While):
            yield from (("logic", f"not {text}"), ("forced", "True"), ("forced", "False"))
        elif node is getattr(user, "iter", None) or is_argument and name_in(
                getattr(user, "func")) in ("max", "min", "sorted"):
            yield from self._of_order(node, kind)
        elif is_kept and name and kind in (ITEMS, UNKNOWN) and not isinstance(user, ast.Return):
            yield "shared", f"__import__('copy').copy({text})"
        elif is_kept and kind == ITEMS and isinstance(node, (ast.ListComp, ast.Call)):
            yield "duplicates", f"sorted(set({text}))"
        yield from self._of_letters(node, user, in_scope)
        if isinstance(node, ast.Constant) or isinstance(user, (ast.BinOp, ast.Compare)):
            return
        if kind == NUMBER:
            scalings = ("* 2", "// 2") if isinstance(user, ast.Subscript) else ()
            yield from (("adjustment", f"{text} {change}") for change in ("+ 1", "- 1", *scalings))
        elif isinstance(user, ast.Return) and kind in (TEXT, UNKNOWN) and "self." not in name:
            yield "spaces", f"_spaced_({text})"

    def _of_letters(self, node: ast.expr, user: ast.AST,
                    in_scope: list[str]) -> Iterator[tuple[str, str]]:
        """For code that confuses the guess with all the guesses, or forgets the old pattern."""
        def holding(*kinds: str) -> list[str]:
            return [name for name in in_scope if self._variables.kind(name) in kinds]

        test = node.values[0] if isinstance(node, ast.BoolOp) else node
        is_tested = node is getattr(user, "test", None) or node in getattr(user, "ifs", ())
        if is_tested and isinstance(test, ast.Compare) and self._variables.kind_of(
                test.left) != NUMBER:
            letter = self._text(test.left)
            yield from (("letter-test", f"{letter} in {name}") for name in holding(ITEMS))
            yield from (("letter-test", f"{letter} == {name}") for name in holding(UNKNOWN))
        if isinstance(node, ast.Constant) and node.value in ("-", "- ", " -"):
            for text in holding(TEXT, UNKNOWN, ITEMS):
                for index in holding(NUMBER)[:1]:
                    for place in (index, f"2 * {index}"):
                        yield "blank", f"{node.value!r}.replace('-', {text}[{place}])"

    def _of_order(self, node: ast.expr, kind: str) -> Iterator[tuple[str, str]]:
        called = name_in(node.func) if isinstance(node, ast.Call) else ""
        if called == "values" and isinstance(node, ast.Call):
            table = self._text(node.func)[:-len(".values)")] + ")"
            yield "unordered", f"[value for _, value in sorted({table}.items())]"
        elif called in ("items", "keys") or kind == TABLE or kind == UNKNOWN and variable_in(node):
            yield "unordered", f"sorted({self._text(node)})"
        if variable_in(node) and kind != TABLE:
            yield "shared", f"list({self._text(node)})"


def _other_constants(value: object) -> list[object]:
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, int):
        return [value + 1, value - 1]
    is_piece = isinstance(value, str) and len(value) <= 2 and not value.strip().isalnum()
    return [piece for piece in _PATTERN_PIECES if is_piece and piece != value]
