import pytest
from examples import ExampleError, all_examples, find_example

HEAD = 'about = "b"\nbase = "right"\nfails = ["tie-break"]\n'


def with_patch(root, text):
    (root / "java/right").mkdir(parents=True)
    (root / "java/right/expected.toml").write_text('about = "a"\nfails = []\n')
    (root / "java/right/A.java").write_text("one two two")
    (root / "java/right/B.java").write_text("one")
    (root / "java/faulty").mkdir()
    (root / "java/faulty/bug.toml").write_text(HEAD + text)
    return root


def test_every_patch_applies_and_gives_a_submission_of_its_own():
    examples = all_examples()
    contents = {tuple(example.files.items()) for example in examples}
    assert len(contents) == len(examples) > 100


def test_an_example_is_written_patched_and_filled_in_without_its_expectations(tmp_path):
    root = with_patch(tmp_path, '[[edit]]\nfile = "A.java"\nfind = "one"\nreplace = "@PORT@"\n')
    folder = find_example("bug", root).write_to(tmp_path / "out", {"PORT": "80"})
    written = {path.name: path.read_text() for path in folder.iterdir()}
    assert written == {"A.java": "80 two two", "B.java": "one"}


@pytest.mark.parametrize(
    "text, message",
    [
        ('[[edit]]\nfind = "one"\nreplace = ""', "occurs 2 times"),
        ('[[edit]]\nfind = "two"\nreplace = ""', "occurs 2 times"),
        ('[[edit]]\nfind = "three"\nreplace = ""', "occurs 0 times"),
        ('[[edit]]\nfind = "one"', "missing key replace"),
        ("say = []\nedit = []", "unknown key say"),
        ("[[", "bug.toml"),
    ],
)
def test_a_malformed_patch_is_refused(tmp_path, text, message):
    with pytest.raises(ExampleError, match=message):
        all_examples(with_patch(tmp_path, text))


@pytest.mark.parametrize("own, arguments", [("", ("--seed", "1")), ("arguments = []\n", ())])
def test_a_patch_has_the_arguments_of_its_base_unless_it_gives_its_own(tmp_path, own, arguments):
    root = with_patch(tmp_path, own + "edit = []\n")
    with (root / "java/right/expected.toml").open("a") as expected:
        expected.write('arguments = ["--seed", "1"]\n')
    assert find_example("bug", root).arguments == arguments
