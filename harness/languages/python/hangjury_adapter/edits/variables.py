"""Guesses what each variable of a file holds, so that only likely edits are proposed."""

from __future__ import annotations

import ast

from ..statements import name_in

UNKNOWN, NUMBER, TEXT, ITEMS, TABLE = "unknown", "number", "text", "items", "table"

_RESULTS = {
    **dict.fromkeys(("len", "int", "count", "index", "find", "sum", "ord"), NUMBER),
    **dict.fromkeys(("str", "join", "strip", "rstrip", "lstrip", "lower", "replace"), TEXT),
    **dict.fromkeys(("set", "list", "sorted", "tuple", "frozenset", "split"), ITEMS),
    **dict.fromkeys(("dict", "defaultdict", "Counter", "OrderedDict"), TABLE),
}


def variable_in(node: ast.AST) -> str:
    """`name` or `self.name`, and otherwise empty."""
    if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "self":
        return "self." + node.attr
    return node.id if isinstance(node, ast.Name) else ""


def bindings_in(root: ast.AST) -> list[tuple[str, int]]:
    """Each variable that gets a value, with the line, in order."""
    found = [(node.arg, node.lineno) for node in ast.walk(root) if isinstance(node, ast.arg)]
    found += [(variable_in(node), node.lineno) for node in ast.walk(root)
              if isinstance(node, (ast.Name, ast.Attribute)) and isinstance(node.ctx, ast.Store)]
    return sorted((one for one in found if one[0] not in ("", "self")), key=lambda one: one[1])


class Variables:
    """Goes by names alone: one name is taken to hold one kind of value all through the file."""

    def __init__(self, tree: ast.Module) -> None:
        self.fields = list(dict.fromkeys(
            name for name, _ in bindings_in(tree) if name.startswith("self.")))
        # The statements that work a field out from other fields alone, and so fit anywhere.
        self.derivations = [node for node in ast.walk(tree) if isinstance(node, ast.Assign) and {
            part.id for part in ast.walk(node) if isinstance(part, ast.Name)} == {"self"}]
        # The calls of methods that take nothing, and work a number out.
        self.counts = [f"self.{node.name}()" for node in ast.walk(tree)
                       if isinstance(node, ast.FunctionDef) and len(node.args.args) == 1
                       and isinstance(getattr(node.body[-1], "value", None), ast.BinOp)]
        self._kinds: dict[str, str] = {}
        for _ in range(2):  # A value may come from a variable that is met later.
            for node in ast.walk(tree):
                self._learn(node)

    def kind(self, name: str) -> str:
        return self._kinds.get(name, UNKNOWN)

    def kind_of(self, node: ast.AST) -> str:
        if isinstance(node, ast.Constant):
            return {int: NUMBER, str: TEXT}.get(type(node.value), UNKNOWN)
        if isinstance(node, (ast.List, ast.Set, ast.ListComp, ast.SetComp)):
            return ITEMS
        if isinstance(node, (ast.Dict, ast.DictComp)):
            return TABLE
        if isinstance(node, ast.Call):
            if name_in(node.func) == "get" and len(node.args) == 2:
                return self.kind_of(node.args[1])
            return _RESULTS.get(name_in(node.func), self.kind(name_in(node.func) + "()"))
        if isinstance(node, ast.BinOp):
            kinds = {self.kind_of(node.left), self.kind_of(node.right)}
            return next((kind for kind in (TEXT, ITEMS, NUMBER) if kind in kinds), UNKNOWN)
        return self.kind(variable_in(node))

    def _learn(self, node: ast.AST) -> None:
        if isinstance(node, ast.Assign):
            self._note(variable_in(node.targets[0]), self.kind_of(node.value))
        elif isinstance(node, (ast.AugAssign, ast.AnnAssign)) and node.value is not None:
            self._note(variable_in(node.target), self.kind_of(node.value))
        elif isinstance(node, (ast.For, ast.comprehension)) and isinstance(node.iter, ast.Call):
            self._note(variable_in(node.target),
                       NUMBER if name_in(node.iter.func) == "range" else UNKNOWN)
        elif isinstance(node, ast.Call) and name_in(node.func) == "range":
            for bound in node.args:
                self._note(variable_in(bound), NUMBER)
        elif isinstance(node, ast.FunctionDef):
            for part in ast.walk(node):
                if isinstance(part, ast.Return) and part.value is not None:
                    self._note(node.name + "()", self.kind_of(part.value))

    def _note(self, name: str, kind: str) -> None:
        if name and kind != UNKNOWN:
            self._kinds.setdefault(name, kind)
