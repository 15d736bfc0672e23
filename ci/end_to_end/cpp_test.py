"""C++ submissions: the shapes they come in, what the compiler may do, and the snippets."""

import subprocess

import pytest

from program import ROOT, check, finding, outside_run, with_status

RIGHT = ROOT / "submissions/cpp/right"
HEADER = (RIGHT / "HangmanManager.h").read_text()
BODY = (RIGHT / "HangmanManager.cpp").read_text().replace('#include "HangmanManager.h"', "")
GUESS = "  guesses_.insert(guess);"


def lone_file(folder, *edits):
    """Writes the right example as one edited .cpp file, and returns its path."""
    text = HEADER + BODY
    for old, new in edits:
        assert old in text
        text = text.replace(old, new)
    path = folder / "HangmanManager.cpp"
    path.write_text(text)
    return path


def line_of(path, text):
    return next(n for n, line in enumerate(path.read_text().splitlines(), 1) if text in line)


def test_a_mistyped_member_is_named_and_the_rest_is_judged(tmp_path):
    card = check(lone_file(
        tmp_path, ("int guessesLeft() const { return guessesLeft_; }", "void guessesLeft() {}"),
        ("vector<std::string>& dictionary", "set<std::string>& dictionary"),
        ("vector<string>& dictionary", "set<string>& dictionary")))
    assert with_status(card, "fail") == {"interface"}
    message = finding(card, "interface")["message"]
    assert "Found `void guessesLeft()`; wanted `int guessesLeft()`." in message
    assert "Found `HangmanManager(const std::set<std::string>& dictionary" in message
    assert finding(card, "pattern-format")["status"] == "pass"


def test_an_accessor_that_returns_a_map_fails_the_interface_and_still_builds(tmp_path):
    card = check(lone_file(tmp_path, (
        "const std::set<char>& guesses() const { return guesses_; }",
        "std::map<char, bool> guesses() const { return {}; }"),
        ("#include <set>", "#include <set>\n#include <map>")), "--only", "build")
    assert card["status"] == "graded" and with_status(card, "fail") == {"interface"}


def test_an_open_brace_is_reported_in_the_students_own_file(tmp_path):
    card = check(lone_file(tmp_path, ("  return result;\n}", "  return result;")))
    compiles = finding(card, "compiles")
    assert compiles["detail"].startswith("HangmanManager.cpp:")
    assert "expected '}'" in compiles["detail"]
    assert "hangjury" not in compiles["detail"]


@pytest.mark.parametrize("source", [
    '#include "/dev/zero"',
    '#include __FILE__\n#include __FILE__',
    "template <long n> struct T { T<2 * n>* a = new T<2 * n>; T<2 * n + 1> b; }; T<1> t;",
    "constexpr long f(int n) { return n ? f(n - 1) + f(n - 1) + __builtin_is_constant_evaluated()"
    " : 1; } constexpr long x = [] { long s = 0; for (;;) s += f(9); return s; }();",
], ids=["endless-file", "recursive-include", "template", "constexpr"])
def test_the_compiler_gives_up_on_endless_work(tmp_path, source):
    (tmp_path / "HangmanManager.h").write_text(f"{source}\nclass HangmanManager {{}};\n")
    card = check(tmp_path)
    assert card["status"] == "not-built"


def test_a_file_of_someone_elses_is_not_shown_even_without_confinement(tmp_path):
    secret = tmp_path / "secret.txt"
    secret.write_text("hunter2 is the password;\n")
    (tmp_path / "work").mkdir()
    path = lone_file(tmp_path / "work", ("#include <set>", f'#include "{secret}"\n#include <set>'))
    card = check(path, env={"HANGJURY_SANDBOX_WITHOUT": "identity,landlock,bubblewrap"})
    assert card["status"] == "not-built"
    assert "hunter2" not in str(card)


def test_a_crash_reads_the_same_in_every_run(tmp_path):
    path = lone_file(tmp_path, (GUESS, GUESS + "\n  if (guess == 'b') *(int*)(long)&free = 1;"))
    card = check(path, "--only", "runs-cleanly")
    crash = finding(card, "runs-cleanly")
    assert "segmentation fault" in crash["message"]
    assert crash["locations"][0]["line"] == line_of(path, "&free")
    assert outside_run(card) == outside_run(check(path, "--only", "runs-cleanly"))


def test_thorough_finds_the_use_of_freed_memory(tmp_path):
    path = lone_file(tmp_path, (GUESS, GUESS + "\n  int* p = new int;\n  delete p;\n  *p = 1;"))
    crash = finding(check(path, "--thorough", "--only", "runs-cleanly"), "runs-cleanly")
    assert "memory that had been freed" in crash["message"]
    assert crash["locations"][0]["line"] == line_of(path, "*p = 1")


def test_snippets_compile_and_show_the_bugs(tmp_path):
    path = lone_file(
        tmp_path, ("size() > words_", "size() >= words_"), ("return found;", "return found + 1;"),
        ("const std::set<char>& guesses()", "std::set<char> guesses()"),
        ('pattern_ = "-";', 'pattern_ = "-";\n  const_cast<vector<string>&>(dictionary).clear();'),
        ('throw logic_error("no word is possible");', ""))
    card = check(path)
    shown = ["tie-break", "record-count", "sets-stored", "pattern-empty", "dictionary-untouched"]
    examples = [finding(card, name)["counterexample"] for name in shown]
    blocks = "".join(f"{{\n{one['snippet']}\n}}\nstd::cout << '|';\n" for one in examples)
    main = tmp_path / "main.cpp"
    main.write_text(f"#include <iostream>\n{path.read_text()}\nint main() {{\n{blocks}}}\n")
    subprocess.run(["g++", "-std=c++17", main, "-o", tmp_path / "main"], check=True)
    printed = subprocess.run([tmp_path / "main"], capture_output=True, text=True, check=True)
    tie, count, stored, empty, dictionary = (text.strip() for text in printed.stdout.split("|")[:5])
    assert f"[{', '.join(tie.split())}]" == examples[0]["actual"]
    assert count == examples[1]["actual"]
    assert stored == "false"
    assert empty == examples[3]["actual"]
    assert dictionary == ""
