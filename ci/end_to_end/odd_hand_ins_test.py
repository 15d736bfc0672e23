"""Hand-ins that hold no usable class get a plain verdict, and never a low grade by themselves."""

import pytest
from program import RIGHT, check, finding

SOURCE = (RIGHT / "HangmanManager.java").read_text()


def check_source(folder, text, *options, name="HangmanManager.java", encoding="utf-8"):
    (folder / name).write_text(text, encoding)
    return check(folder, *options)


@pytest.mark.parametrize("text, encoding, words", [
    ("import java.util.*;\n", "utf-8", "holds no class"),
    ("package java;\n" + SOURCE, "utf-8", "keeps the package name"),
    ('class HangmanManager { String done = "成功"; }', "big5", "not saved as UTF-8"),
], ids=["no-class", "java-package", "big5"])
def test_what_cannot_be_built_is_explained(tmp_path, text, encoding, words):
    card = check_source(tmp_path, text, "--only", "compiles", encoding=encoding)
    assert card["status"] == "not-built"
    assert words in card["message"] + finding(card, "compiles")["detail"]


@pytest.mark.parametrize("name, text, words", [
    ("HangmanManager.java", SOURCE.replace("public class", "public abstract class"), "is abstract"),
    ("ChristmasHangman.java", "public interface ChristmasHangman {}", "is an interface"),
    ("hangman_manager.py",
     "import abc\nclass HangmanManager(abc.ABC):\n  @abc.abstractmethod\n  def words(self): ...\n",
     "is abstract"),
], ids=["java", "classic", "python"])
def test_a_class_of_which_no_object_can_be_made_is_held(tmp_path, name, text, words):
    card = check_source(tmp_path, text, name=name)
    assert words in finding(card, "interface")["message"]
    assert [referral["held"] for referral in card["referrals"]] == [True]


def test_a_static_nested_class_costs_only_the_interface(tmp_path):
    nested = SOURCE.replace("public class", "public class Main { public static class") + "}"
    card = check_source(tmp_path, nested, name="Main.java")
    failed = {one["id"] for one in card["checks"] if one["status"] in ("fail", "blocked")}
    assert failed == {"interface", "reflection"} and not card["referrals"]
