"""Puts every edit into the work's syntax trees, each behind a test of whether it is on.

    if size > best:     becomes     if size >= best if 7 in _on_ else size > best:

With no edit on, the copy behaves as the work does, but for ending an endless loop.
"""

from __future__ import annotations

import ast
import builtins
from typing import Any

from ..api import Api
from ..streams import Abandoned
from .functions import FunctionEdits
from .proposals import Proposals
from .spacing import propose_spacing, spaced, unspaced
from .variables import Variables, variable_in

_MOST_PASSES = 2000  # Many more than any loop needs in a small game.

_selected: set[int] = set()
_ran: set[int] = set()
_returned: dict[str, object] = {}


def select(numbers: list[str]) -> None:
    """Starts a game with these edits on. See `Proposals` in language.h."""
    if min(_selected, default=0) < 0:
        with open("../ran", "a", encoding="ascii") as file:
            print(min(_selected), *_ran, file=file)
    _ran.clear()
    _returned.clear()
    _selected.clear()
    _selected.update(map(int, numbers))


def _stored(method: str, value: object) -> object:
    """As if the method had stored the value, for as long as that stays the same."""
    if method not in _returned or _returned[method] != value:
        _returned[method] = value
    return _returned[method]


def _count_pass(passes: int, line: int) -> int:
    """Ends a loop by its passes and not by seconds, so that every run names the same loop."""
    if passes == _MOST_PASSES:
        raise Abandoned(f"endless loop {line}")
    return passes + 1


def proposals_for(files: list[str], api: Api) -> tuple[Proposals, dict[str, ast.Module]]:
    """With the tree of each file that parses."""
    proposals, trees = Proposals(), {}
    for file in files:
        with open(file, encoding="utf-8") as source:
            text = source.read()
        try:
            tree = trees[file] = ast.parse(text, file)
        except SyntaxError:
            continue  # It matters only if that file is imported.
        proposals.open(file, text)
        variables = Variables(tree)
        _propose_in(tree, proposals, variables, api)
        for member in api.members:
            if member.role == "pattern":
                propose_spacing(proposals, variables, tree, member.spellings)
    return proposals, trees


def _propose_in(scope: ast.Module | ast.ClassDef, proposals: Proposals, variables: Variables,
                api: Api) -> None:
    class_fields = {"self." + variable_in(node.targets[0]): node.value for node in scope.body
                    if isinstance(node, ast.Assign) and isinstance(scope, ast.ClassDef)}
    for node in scope.body:
        if isinstance(node, ast.ClassDef):
            _propose_in(node, proposals, variables, api)
        elif isinstance(node, ast.FunctionDef) and node.name != "main":
            member = next((one for one in api.members if node.name in one.spellings
                           and not one.role.startswith(("words", "guesses"))), None)
            FunctionEdits(proposals, variables, node, member, class_fields).propose()


def edited_trees(files: list[str], api: Api) -> dict[str, ast.Module]:
    proposals, trees = proposals_for(files, api)
    vars(builtins).update(_on_=_selected, _ran_=_ran, _count_pass_=_count_pass, _stored_=_stored,
                          _spaced_=spaced, _unspaced_=unspaced)
    return {file: _Writer(proposals).visit(tree) for file, tree in trees.items()}


def _parsed(text: str, like: ast.expr | ast.stmt) -> Any:
    """One statement, on the line of another node."""
    statement = ast.parse(text).body[0]
    for node in ast.walk(statement):
        ast.copy_location(node, like)
    return statement


def _test(edit: int, text: str, like: ast.stmt) -> ast.If:
    test: ast.If = _parsed(f"if {edit} in _on_: pass", like)
    test.body = [_parsed(text, like)]
    return test


class _Writer(ast.NodeTransformer):
    def __init__(self, proposals: Proposals) -> None:
        self._proposals = proposals

    def visit(self, node: ast.AST) -> Any:
        self.generic_visit(node)
        if isinstance(node, ast.expr):
            return self._expression(node)
        return self._statement(node) if isinstance(node, ast.stmt) else node

    def _expression(self, node: ast.expr) -> ast.expr:
        result = node
        for edit, text in self._proposals.instead.get(node, ()):
            choice: ast.IfExp = _parsed(f"({text}) if {edit} in _on_ else 0", node).value
            choice.orelse, result = result, choice
        return result

    def _statement(self, node: ast.stmt) -> list[ast.stmt]:
        proposals = self._proposals
        result = [node]
        if isinstance(node, (ast.For, ast.While)) and node in proposals.before:
            passes = f"_passes_{node.lineno}"
            node.body.insert(0, _parsed(f"{passes} = _count_pass_({passes}, {node.lineno})", node))
            result.insert(0, _parsed(f"{passes} = 0", node))
        for edit, text in proposals.instead.get(node, ()):
            test = _test(edit, text, node)
            test.orelse, result = result, [test]
        before = [_test(edit, text, node) if text else _parsed(f"_ran_.add({edit})", node)
                  for edit, text in proposals.before.get(node, ())]
        after = [_test(edit, text, node) for edit, text in proposals.after.get(node, ())]
        return [*before, *result, *after]
