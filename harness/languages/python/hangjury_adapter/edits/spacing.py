"""Proposes to space the pattern rightly wherever it is stored or built, and to read it without its
spaces. These edits are meant to be tried together, since one place relies on another."""

from __future__ import annotations

import ast

from .proposals import Proposals
from .variables import TEXT, Variables, variable_in


def spaced(pattern: object) -> object:
    return " ".join(pattern.replace(" ", "")) if isinstance(pattern, str) else pattern


def unspaced(pattern: object) -> object:
    return pattern.replace(" ", "") if isinstance(pattern, str) else pattern


def propose_spacing(proposals: Proposals, variables: Variables, scope: ast.AST,
                    accessor: tuple[str, ...]) -> None:
    """`accessor` has the spellings of the pattern's method."""
    returned = [node.value for function in ast.walk(scope)
                if isinstance(function, ast.FunctionDef) and function.name in accessor
                for node in ast.walk(function) if isinstance(node, ast.Return) and node.value]
    fields = {variable_in(node) for node in returned if isinstance(node, ast.Attribute)} - {""}
    builders = {}
    for loop in ast.walk(scope):  # An inner loop comes later, and so has the last word.
        for node in ast.walk(loop) if isinstance(loop, (ast.For, ast.While)) else ():
            if variables.kind(_grown_by(node)) == TEXT:
                builders[node] = loop
    for node in ast.walk(scope):
        if variable_in(node) in fields and node not in returned and isinstance(
                getattr(node, "ctx"), ast.Load):
            proposals.add("unspaced", getattr(node, "lineno"),
                          instead=(node, f"_unspaced_({variable_in(node)})"))
        elif isinstance(node, (ast.Assign, ast.AugAssign)) and node not in builders:
            name = variable_in(node.targets[0] if isinstance(node, ast.Assign) else node.target)
            if name in fields:
                proposals.add("spacing", node.lineno, after=(node, f"{name} = _spaced_({name})"))
    for builder, loop in builders.items():
        name = _grown_by(builder)
        proposals.add("spacing", getattr(builder, "lineno"),
                      after=(loop, f"{name} = _spaced_({name})"))


def _grown_by(node: ast.AST) -> str:
    """The x of `x += ...` or `x = x + ...`, and otherwise empty."""
    if isinstance(node, ast.AugAssign):
        return variable_in(node.target)
    if not isinstance(node, ast.Assign) or not isinstance(node.value, ast.BinOp):
        return ""
    name = variable_in(node.targets[0])
    return name if name in map(variable_in, ast.walk(node.value)) else ""
