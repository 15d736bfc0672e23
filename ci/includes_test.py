from includes import problems


def test_downward_includes_are_fine():
    assert problems({"golden/a.h": '#include "reference/b.h"', "reference/b.h": ""}) == []


def test_an_upward_include_is_refused():
    found = problems({"golden/a.h": "", "reference/b.h": '#include "golden/a.h"'})
    assert found == ["reference/b.h includes golden/a.h, which lies above it"]


def test_a_cycle_between_folders_is_refused():
    found = problems({
        "golden/a.h": "", "golden/a.cpp": '#include "harness/intake/b.h"',
        "harness/intake/b.h": "", "harness/intake/b.cpp": '#include "golden/a.h"'})
    assert found == ["golden/a.cpp includes harness/intake/b.h, which lies above it"]


def test_a_cycle_between_files_is_refused():
    found = problems({"reference/a.h": '#include "reference/b.h"',
                      "reference/b.h": '#include "reference/a.h"'})
    assert len(found) == 1 and "cycle" in found[0]


def test_the_engine_may_include_no_game_and_a_game_no_other():
    for path, name in [("properties/engine/a.h", "properties/evil/b.h"),
                       ("properties/engine/a.h", "reference/classic/b.h"),
                       ("properties/classic/a.h", "properties/evil/b.h")]:
        assert len(problems({path: f'#include "{name}"', name: ""})) == 1, (path, name)
    assert problems({"properties/evil/a.h": '#include "reference/evil/b.h"',
                     "reference/evil/b.h": ""}) == []
