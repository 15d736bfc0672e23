from mutants import mutants_of, variations


def test_operators_constants_and_conditions_are_changed():
    changed = set(variations("if (a < 1) {"))
    assert {"if (a <= 1) {", "if (a < 2) {", "if (false) {", "if (!(a < 1)) {"} <= changed


def test_strings_and_comments_are_left_alone():
    assert set(variations('fail("a < 1");')) == {""}
    assert list(mutants_of("A.java", "// a < 1")) == []


def test_a_mutant_differs_in_one_line():
    mutant = next(mutants_of("A.java", "{\n  n++;\n}"))
    assert (mutant.line, mutant.text) == (2, "{\n  n--;\n}")
