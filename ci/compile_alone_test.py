import json

import pytest
from compile_alone import problems

LENDER = """#include <fcntl.h>
#include "cell.h"
static int helper() { return 1; }
int lender() { return helper(); }
"""


def problems_of(root, borrower, header=""):
    """Of a unity build in which `borrower` follows a file that includes more."""
    files = {"cell.h": "#pragma once\nstruct Cell {};\nint size(Cell cell);\n", "own.h": header,
             "lender.cpp": LENDER, "borrower.cpp": '#include "own.h"\n' + borrower,
             "Unity/unity.cxx": f'#include "{root}/lender.cpp"\n#include "{root}/borrower.cpp"\n'}
    (root / "Unity").mkdir()
    for name, text in files.items():
        (root / name).write_text(text)
    entry = {"file": f"{root}/Unity/unity.cxx", "command": "g++ -o unity.o -c Unity/unity.cxx"}
    (root / "compile_commands.json").write_text(json.dumps([entry]))
    return problems(root, root)


@pytest.mark.parametrize("borrower, header, culprit", [
    ("void f() { Cell cell; }", "", "borrower.cpp"),
    ("void f() { Cell cell; }", "struct Cell;", "borrower.cpp"),
    ("int f() { return helper(); }", "", "borrower.cpp"),
    ("int f() { return O_RDONLY; }", "", "borrower.cpp"),
    ("int f() { return size({}); }", "int size(int a, int b);", "borrower.cpp"),
    ("", "Cell made();", "own.h"),
])
def test_a_borrowed_name_is_found(tmp_path, borrower, header, culprit):
    [problem] = problems_of(tmp_path, borrower, header)
    assert problem.startswith(f"{tmp_path / culprit} does not compile alone")


def test_a_file_that_only_seems_to_borrow_is_cleared_by_the_compiler(tmp_path):
    assert problems_of(tmp_path, "void f(Cell* cell);", "struct Cell;\n") == []
