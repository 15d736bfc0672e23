"""Makes mutants of Java source: copies with one small change each."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

SWAPS = {
    " < ": [" <= ", " > "], " <= ": [" < "], " > ": [" >= ", " < "], " >= ": [" > "],
    " == ": [" != ", " <= ", " >= "], " != ": [" == "], " && ": [" || "], " || ": [" && "],
    " + ": [" - "], " - ": [" + "], " * ": [" + "], " += ": [" = ", " -= "], "++": ["--"],
    "--": ["++", " -= 2"], "(!": ["("], "true": ["false"], "false": ["true"],
    "TreeSet": ["HashSet", "LinkedHashSet"], "TreeMap": ["HashMap", "LinkedHashMap"],
    "new TreeSet<>()": ["new TreeSet<>(java.util.Collections.reverseOrder())", "null"],
    "new TreeMap<>()": ["new TreeMap<>(java.util.Collections.reverseOrder())"],
    "IllegalArgumentException": ["IllegalStateException"],
    "IllegalStateException": ["IllegalArgumentException", "RuntimeException"],
    ".max(": [".min("], ".first()": [".last()"], ".add(": [".remove("],
    "private ": ["private static "],
}
LITERAL_SWAPS = {'"-"': ['"_"', '""'], '" -"': ['"-"', '"- "'], '" "': ['""', '"  "'],
                 '""': ['" "'], "'-'": ["'_'", "'~'"], "' '": ["'-'"]}
LITERAL = re.compile(r'"(?:\\.|[^"\\])*"|\'(?:\\.|[^\'\\])\'')
NUMBER = re.compile(r"\b\d+\b")
CONDITION = re.compile(r"(?:if|while) \((.*)\) \{")
RETURNED = re.compile(r"return (.*);")
FIELD = re.compile(r"\s*private [^(=]*[=;]")


@dataclass(frozen=True)
class Mutant:
    file: str
    line: int
    before: str
    after: str
    text: str  # the whole file


def _replaced(line: str, start: int, end: int, new: str) -> str:
    return line[:start] + new + line[end:]


def variations(line: str) -> Iterator[str]:
    """Each way to change one line of code."""
    # Blanking the literals keeps operators from being found inside them.
    code = LITERAL.sub(lambda literal: "\0" * len(literal[0]), line)
    for old, news in SWAPS.items():
        if old == "private " and not FIELD.match(code):
            continue
        for match in re.finditer(re.escape(old), code):
            yield from (_replaced(line, *match.span(), new) for new in news)
    for match in LITERAL.finditer(line):
        yield from (_replaced(line, *match.span(), new) for new in LITERAL_SWAPS.get(match[0], []))
    for match in NUMBER.finditer(code):
        yield from (_replaced(line, *match.span(), str(int(match[0]) + step)) for step in (1, -1))
    if condition := CONDITION.search(code):
        negated = f"!({line[condition.start(1):condition.end(1)]})"
        yield from (_replaced(line, *condition.span(1), new) for new in ("true", "false", negated))
    if returned := RETURNED.search(code):
        value = line[returned.start(1):returned.end(1)]
        for new in ("null", "0", f"({value}) + 1", f"new java.util.TreeSet<>({value})"):
            yield _replaced(line, *returned.span(1), new)
    if code.rstrip().endswith(";") and not returned and not FIELD.match(code):
        yield ""


def mutants_of(file: str, text: str) -> Iterator[Mutant]:
    """Many will not compile; the grader finds out which."""
    lines = text.split("\n")
    for index, line in enumerate(lines):
        if line.lstrip().startswith(("import ", "//", "/*", "*")):
            continue
        for changed in dict.fromkeys(variations(line)):
            if changed != line:
                whole = "\n".join([*lines[:index], changed, *lines[index + 1:]])
                yield Mutant(file, index + 1, line.strip(), changed.strip(), whole)
