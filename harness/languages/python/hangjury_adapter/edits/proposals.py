"""The numbered edits of a submission, and the code that each puts where."""

from __future__ import annotations

import ast
from collections import defaultdict
from textwrap import dedent
from typing import NamedTuple

_MOST_EDITS = 2000


class Edit(NamedTuple):
    kind: str
    file: str
    line: int
    subject: str


class Proposals:
    """Each table holds, for a node, the edits' numbers with their code."""

    def __init__(self) -> None:
        self.edits: list[Edit] = []
        self.instead: dict[ast.AST, list[tuple[int, str]]] = defaultdict(list)
        self.before: dict[ast.AST, list[tuple[int, str]]] = defaultdict(list)
        self.after: dict[ast.AST, list[tuple[int, str]]] = defaultdict(list)
        self._file = ""
        self._lines: list[bytes] = []

    def open(self, file: str, source: str) -> None:
        """Says which file the nodes are from, until the next call."""
        self._file, self._lines = file, source.encode().split(b"\n")

    def text(self, node: ast.expr | ast.stmt) -> str:
        """A statement as it is written, or an expression in parentheses."""
        lines = self._lines[node.lineno - 1:node.end_lineno]
        lines[-1] = lines[-1][:node.end_col_offset]
        indentation, lines[0] = lines[0][:node.col_offset], lines[0][node.col_offset:]
        text = b"\n".join(lines).decode()
        if isinstance(node, ast.expr):
            return f"({text})"
        return dedent(indentation.decode() + text) if indentation.isspace() else text

    def add(self, kind: str, line: int, *, subject: str = "",
            instead: tuple[ast.AST, str] | None = None,
            before: tuple[ast.AST, str] | None = None,
            after: tuple[ast.AST, str] | None = None) -> None:
        """One edit, which may put code in several places."""
        if len(self.edits) == _MOST_EDITS:
            return
        self.edits.append(Edit(kind, self._file, line, subject))
        for table, entry in ((self.instead, instead), (self.before, before), (self.after, after)):
            if entry is not None:
                table[entry[0]].append((len(self.edits), entry[1]))

    def replace(self, kind: str, node: ast.expr | ast.stmt, *texts: str) -> None:
        """An edit for each text."""
        for text in texts:
            self.add(kind, node.lineno, instead=(node, text))
