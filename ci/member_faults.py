"""Breaks each member of a right solution in every way, and holds the scores to docs/scoring.md."""

import ast
import re
import tomllib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from classes import ROOT, Example, Files, Scorecard, all_examples, grade, write_class

WAYS = ("stub", "missing", "throwing", "crashing", "recursing", "looping", "exiting", "null")
# A console game calls none of these.
SPARE_ROLES = {"word-count", "already-guessed", "words-of-length"}
# A stub of these still lets the game be played: it shows no guesses, or tells no word.
ROLES_ONLY_SHOWN = {"guesses", "any-word"}
LANGUAGES = ("java", "python", "cpp")
# Each CS314 solution calls one of its spare members itself, so it takes both to try them all.
FURTHER_SOLUTIONS = {"ut-cs314/right-two-passes"}


@dataclass(frozen=True)
class Fault:
    role: str
    way: str
    files: Files

    @property
    def name(self) -> str:
        return f"{self.role}-{self.way}"


def solutions() -> list[Example]:
    """A right solution for each language and each built-in course."""
    return [example for example in all_examples()
            if example.id in FURTHER_SOLUTIONS
            or (example.name == "right" and (example.course or example.language in LANGUAGES))]


def member_names(course: str) -> dict[str, str]:
    """The name of the member that plays each role."""
    rubrics = ROOT / "harness/course/rubrics"
    api = tomllib.loads((rubrics / "evil.toml").read_text())["api"]
    if course:
        api |= tomllib.loads((rubrics / f"named/{course}.toml").read_text())["api"]
    signatures = {role: re.search(r"(\w+)\(", str(value)) for role, value in api.items()}
    return {role: found[1] for role, found in signatures.items() if found}


def java_body(way: str, result: str, call: str) -> str | None:
    empty = {"": "", "void": "", "int": "0", "boolean": "false", "String": '""'}.get(
        result, "new java.util.TreeMap<>()" if "Map" in result else "new java.util.TreeSet<>()")
    stub = f"return {empty};"
    return {
        "stub": stub,
        "throwing": 'throw new UnsupportedOperationException("not written yet");',
        "crashing": f"int[] none = new int[0]; none[0]++; {stub}",
        "recursing": f"{'return' if empty else '' if result else 'new'} {call};",
        "looping": "long start = System.nanoTime(); "
                   f"while (System.nanoTime() - start < 60e9) {{ }} {stub}",
        "exiting": f"System.exit(1); {stub}",
        "null": "return null;" if result[:1].isupper() else None,
    }[way]


def cpp_body(way: str, result: str, call: str) -> str | None:
    value = result.removeprefix("const ").rstrip("&")
    stub = f"static {value} none; return none;" if result else ""
    return {
        "stub": stub,
        "throwing": 'throw "not written yet";',
        "crashing": f"std::raise(SIGSEGV); {stub}",
        "recursing": f"{call}; std::time(nullptr); {stub}",
        "looping": "std::time_t start = std::time(nullptr); "
                   f"while (std::time(nullptr) - start < 60) {{}} {stub}",
        "exiting": "std::exit(1);",
        "null": None,
    }[way]


def with_body(text: str, name: str, way: str,
              body_of: Callable[[str, str, str], str | None]) -> str | None:
    """Java or C++ with the first definition of that name broken; None if it cannot be."""
    opening = "[;{]" if way == "missing" else "{"
    head = re.search(rf"^ *(?:public )?(?!return)((?:[\w:<>,&]+ )*?)(?:\w+::)?{name}\(([^)]*)\)"
                     rf"[^;{{]*({opening})", text, re.MULTILINE)
    if head is None:
        return text
    end, depth = head.end(), int(head[3] == "{")
    while depth:
        depth += {"{": 1, "}": -1}.get(text[end], 0)
        end += 1
    if way == "missing":
        return text[:head.start()].removesuffix("@Override\n") + text[end:]
    arguments = ", ".join(re.findall(r"(\w+)(?:,|$)", head[2]))
    body = body_of(way, head[1].strip(), f"{name}({arguments})")
    return None if body is None else f"{text[:head.end()]} {body} }}{text[end:]}"


def broken_java(text: str, role: str, name: str, way: str) -> str | None:
    if f"{name}(" not in text or " interface " in text:
        return text
    # A constructor that does nothing leaves final fields without a value.
    return with_body(re.sub(r"(?<=private )final ", "", text), name, way, java_body)


def broken_cpp(text: str, role: str, name: str, way: str) -> str | None:
    broken = with_body(text, name, way, cpp_body)
    return broken and "#include <csignal>\n#include <cstdlib>\n#include <ctime>\n" + broken


def broken_python(text: str, role: str, name: str, way: str) -> str | None:
    name = "__init__" if role == "construct" else re.sub("([A-Z])", r"_\1", name).lower()
    # With an abstract method missing, no object could be made at all.
    module = ast.parse(text.replace("@abstractmethod", ""))
    owner = [node for node in module.body if isinstance(node, ast.ClassDef)][-1]
    member = next(node for node in owner.body
                  if isinstance(node, ast.FunctionDef) and node.name == name)
    empty = {"words": "set()", "guesses": "set()", "pattern": "''", "any-word": "''",
             "construct": "None", "start": "None"}.get(role, "[]" if name == "guess" else "0")
    arguments = ", ".join(argument.arg for argument in member.args.args[1:])
    if way == "missing":
        owner.body.remove(member)
    else:
        member.body = ast.parse({
            "stub": f"return {empty}",
            "throwing": "raise NotImplementedError",
            "crashing": "return [][0]",
            "recursing": f"return self.{name}({arguments})",
            "looping": "import time\nstart = time.time()\nwhile time.time() - start < 60: pass",
            "exiting": "raise SystemExit(1)",
            "null": "return None",
        }[way]).body
    return None if way == "null" and empty == "None" else ast.unparse(module)


def defines(solution: Example, role: str, name: str) -> bool:
    """A Java class need not write out a constructor that takes nothing."""
    return role != "construct" or any(f"{name}(" in text or "__init__" in text
                                      for text in solution.files.values())


def faults_of(solution: Example) -> Iterator[Fault]:
    breakers = {".java": broken_java, ".py": broken_python, ".h": broken_cpp, ".cpp": broken_cpp}
    for role, name in member_names(solution.course).items():
        mentions = re.findall(rf"(?<!def ){name}\(", "".join(solution.files.values()))
        if role in SPARE_ROLES and len(mentions) > 1:
            continue
        for way in WAYS:
            files = {file: breakers[Path(file).suffix](text, role, name, way)
                     if Path(file).suffix in breakers else text
                     for file, text in solution.files.items()}
            if None not in files.values() and defines(solution, role, name):
                yield Fault(role, way, {file: text or "" for file, text in files.items()})


def allowed_loss(fault: Fault, card: Scorecard, course: str) -> tuple[float, float]:
    """The least and the most points that the fault may cost."""
    if card["status"] != "graded":
        return 34, card["max_score"]
    if fault.role in SPARE_ROLES:
        return 1, 12
    if fault.role in ROLES_ONLY_SHOWN and fault.way in ("stub", "null"):
        return 1, 75
    # The other courses have no points for style or a reflection, which a broken game still earns.
    most = 90 if course else 75
    if fault.way == "missing":
        most += sum(check["max_score"] for check in card["checks"] if check["id"] == "interface")
    return (45, 70) if fault.name == "record-stub" and not course else (34, most)


def breaches(fault: Fault, cards: Mapping[str, Scorecard], course: str) -> Iterator[str]:
    card = cards[fault.name]
    least, most = allowed_loss(fault, card, course)
    if not least <= round(card["max_score"] - card["score"], 2) <= most:
        yield f"loses {card['max_score'] - card['score']:g}, which is not from {least} to {most}"
    if card["status"] != "graded" and fault.way != "missing":
        yield f"is {card['status']}: {card['message']}"
    if round(sum(check["score"] for check in card["checks"]), 2) != card["score"]:
        yield "is not the sum of its checks"
    stub = cards[f"{fault.role}-stub"]["score"]
    if fault.way != "null" and card["score"] > stub:
        yield f"earns more than a stub, which earns {stub}"
    failed = [check["id"] for check in card["checks"]
              if check["group"] == "behavior" and check["score"] < check["max_score"]]
    if fault.role in SPARE_ROLES and len(failed) > 1:
        yield f"is paid for more than once: {', '.join(failed)}"


def try_faults(solution: Example, faults: list[Fault], folder: Path) -> list[str]:
    """Grades the faults, among which must be the stub of each role. Returns what is wrong."""
    download = write_class(folder / "class", {fault.name: fault.files for fault in faults})
    cards = grade(download, folder / "results", solution.arguments)
    return [f"{solution.language}: {fault.name} scores {cards[fault.name]['score']}, and {breach}"
            for fault in faults for breach in breaches(fault, cards, solution.course)]
