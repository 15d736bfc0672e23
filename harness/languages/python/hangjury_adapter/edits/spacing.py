"""Finds the lines that decide between them how the pattern is spaced."""

from __future__ import annotations

import ast

_MOST_LINES = 8


def _shapes_pattern(node: ast.AST) -> bool:
    if isinstance(node, ast.Attribute) and node.attr == "join":
        return isinstance(node.value, ast.Constant) and node.value.value in ("", " ")
    return isinstance(node, ast.Constant) and node.value in ("-", "- ", " -", " ", "_", "_ ")


def spacing_lines(tree: ast.Module) -> list[int]:
    """Those of functions that write a blank or a space, or that join letters."""
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    makers = [node for function in functions for node in ast.walk(function)
              if isinstance(node, (ast.Assign, ast.AugAssign, ast.Return))
              or isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "append"]
    return sorted({maker.lineno for maker in makers
                   if any(map(_shapes_pattern, ast.walk(maker)))})[:_MOST_LINES]
