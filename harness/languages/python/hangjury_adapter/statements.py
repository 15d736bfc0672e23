"""Cuts a module into top-level statements, and picks those that the class depends on.

Students put their game, tests and prompts in the same file as the class, often with no __main__
guard. None of that is graded, so it is not run.
"""

from __future__ import annotations

import __future__
import ast
import builtins
import dis
from types import CodeType
from typing import Collection, Iterator

ABANDONED = "__abandoned__"  # The name under which a module finds streams.Abandoned.

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_DEFINITIONS = (*_FUNCTIONS, ast.ClassDef)
_IMPORTS = (ast.Import, ast.ImportFrom)
_UNSEEN_EFFECTS = {"setrecursionlimit", "globals", "exec"}
# The compiler's own names, which would tie all annotated assignments to one another.
_ANNOTATION_STORES = {"__annotations__", "__annotate__", "__conditional_annotations__"}


class Statement:
    """One top-level statement, with the global names that it uses."""

    def __init__(self, node: ast.stmt, file: str, flags: int) -> None:
        self.node = node
        self.code: CodeType = compile(
            ast.Module(body=[node], type_ignores=[]), file, "exec", flags, dont_inherit=True)
        self.essential = False  # Whether it binds a name that the class needs.
        self.binds = _operands(self.code, "STORE_NAME", "STORE_GLOBAL")
        self.reads: set[str] = set()
        self.sets: set[str] = set()  # Through `global`, in its functions.
        for code in _nested(self.code):
            self.reads |= _operands(code, "LOAD_NAME", "LOAD_GLOBAL", "LOAD_FROM_DICT_OR_GLOBALS")
            self.sets |= _operands(code, "STORE_GLOBAL")
        self.calls = {name_in(part.func) for part in ast.walk(node) if isinstance(part, ast.Call)}


def name_in(node: ast.AST) -> str:
    """The last name in `a`, `b.a` or an imported `a`; otherwise empty."""
    if isinstance(node, ast.alias):
        return node.name
    return str(getattr(node, "id", "") or getattr(node, "attr", ""))


def statements_of(tree: ast.Module, file: str) -> list[Statement]:
    """Raises SyntaxError wherever running the file would."""
    whole = compile(tree, file, "exec", dont_inherit=True)
    flags = whole.co_flags & __future__.annotations.compiler_flag
    _let_abandonment_through(tree)
    return [Statement(part, file, flags) for node in tree.body for part in _parts(node, file)]


def select(
    statements: list[Statement], wanted: set[str], class_name: str, own_modules: Collection[str]
) -> list[Statement]:
    """The imports and definitions, and whatever else may give the `wanted` names their values."""
    constant = _constant_names(statements, own_modules)
    imported = {name for one in statements if isinstance(one.node, _IMPORTS) for name in one.binds}
    needed = wanted | (imported - constant)
    chosen: set[Statement] = set()
    reach = {statement: _reach(statement, statements) for statement in statements}
    waiting = [one for one in statements if not _plays(one, reach[one], class_name)]

    def prepares(statement: Statement) -> bool:
        return not isinstance(statement.node, _DEFINITIONS) and any(
            part.sets & needed or (part.reads & needed) - constant
            or part.calls & _UNSEEN_EFFECTS for part in reach[statement])

    for _ in statements:
        found = [one for one in waiting if one.binds & needed or prepares(one)]
        if not found:
            break
        chosen.update(found)
        waiting = [one for one in waiting if one not in chosen]
        for statement in found:
            needed |= statement.reads | statement.binds
    _mark_essential(statements, wanted)
    always = (*_DEFINITIONS, *_IMPORTS)
    return [one for one in statements if one in chosen or isinstance(one.node, always)]


def _mark_essential(statements: list[Statement], wanted: set[str]) -> None:
    for statement in statements:
        star = isinstance(statement.node, ast.ImportFrom) and statement.node.names[0].name == "*"
        if not statement.essential and (star or statement.binds & wanted):
            statement.essential = True
            _mark_essential(statements, statement.reads - wanted)


def _plays(statement: Statement, reach: list[Statement], class_name: str) -> bool:
    """Whether it makes a manager, and is no definition."""
    defines = isinstance(statement.node, _DEFINITIONS) or any(
        isinstance(part, ast.ClassDef) and part.name == class_name
        for part in ast.walk(statement.node))
    callers = [part for part in reach if part is statement or class_name not in part.binds]
    return not defines and any(class_name in part.calls for part in callers)


def _reach(statement: Statement, statements: list[Statement]) -> list[Statement]:
    """The statement, and the functions and classes that running it may enter."""
    reach = [statement]
    for part in reach:
        reach += [other for other in statements if other.binds & part.reads
                  and isinstance(other.node, _DEFINITIONS) and other not in reach]
    return reach


def _constant_names(statements: list[Statement], own_modules: Collection[str]) -> set[str]:
    """Names through which nothing can be changed: literals, functions and libraries."""
    constant = set(vars(builtins))
    variable: set[str] = set()
    for statement in statements:
        node = statement.node
        if isinstance(node, _IMPORTS):
            module = getattr(node, "module", None) or node.names[0].name
            fixed = module not in own_modules and not getattr(node, "level", 0)
        elif isinstance(node, (ast.Assign, ast.AnnAssign)):
            fixed = isinstance(node.value, ast.Constant)
        else:
            fixed = isinstance(node, _FUNCTIONS)
        (constant if fixed else variable).update(statement.binds)
    return constant - variable


def _parts(node: ast.stmt, file: str) -> list[ast.stmt]:
    """One import for each module, so that a missing one takes no other with it."""
    if isinstance(node, ast.ImportFrom) and "/" not in file:
        node.level = 0  # The package that the file was handed in with is gone.
    if isinstance(node, ast.Import) or isinstance(node, ast.ImportFrom) and not (
            node.module or node.level):
        return [ast.copy_location(ast.Import(names=[name]), node) for name in node.names]
    return [node]


def _let_abandonment_through(tree: ast.Module) -> None:
    """A bare `except:` around input() would otherwise keep a prompt asking for ever."""
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.Try) and any(
                one.type is None or name_in(one.type) == "BaseException" for one in node.handlers):
            handler = ast.ExceptHandler(
                type=ast.Name(id=ABANDONED, ctx=ast.Load()), name=None, body=[ast.Raise()])
            node.handlers.insert(0, ast.fix_missing_locations(ast.copy_location(handler, node)))


def _nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _nested(constant)


def _operands(code: CodeType, *operations: str) -> set[str]:
    if {dis.opmap.get(operation) for operation in operations}.isdisjoint(code.co_code[::2]):
        return set()
    names = {one.argval for one in dis.get_instructions(code) if one.opname in operations}
    return names - _ANNOTATION_STORES
