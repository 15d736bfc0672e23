"""`grade` and `report`, as an instructor uses them."""

import io
import shutil
import subprocess
import zipfile

from class_runs import QUICK, RIGHT_SOURCE, cards, grade, hand_in, plain_class, rows
from program import ROOT, TIES_GO_LAST, check, finding, outside_run, run

SAMPLE = ROOT / "submissions/sample-class"
HEADER = "student,check,points,comment\n"


def report(results, *arguments):
    result = run("report", results, *arguments)
    assert result.returncode == 0, result.stderr
    return result.stdout


def gradebook(results):
    return {row["ID"]: row["Evil Hangman (5501)"] for row in rows(results / "gradebook.csv")[1:]}


def test_the_sample_class_goes_from_download_to_gradebook(tmp_path):
    download = shutil.make_archive(tmp_path / "download", "zip", SAMPLE / "download")
    results = tmp_path / "results"
    said = grade(download, results, "--roster", SAMPLE / "roster.csv").stdout
    assert "Canvas" in said and "Ito, Ivy" in said
    table = {row["id"]: row for row in rows(results / "grades.csv")}
    assert [row["status"] for row in table.values()] == (
        ["graded"] * 4 + ["not-built", "graded", "graded", "not-found"])
    assert [key for key, row in table.items() if row["late"] == "yes"] == ["dialloden-4024"]
    assert table["brandtbo-4022"]["tie-break"] == "0"
    grades = gradebook(results)
    assert set(grades) == {"4021", "4022", "4023", "4024", "4026", "4027"}
    assert grades["4021"] == "20"
    assert float(grades["4022"]) == round(float(table["brandtbo-4022"]["score"]) / 5, 2)

    alone = tmp_path / "costacleo-4023"
    alone.mkdir()
    for file in (SAMPLE / "download").glob("costacleo_*"):
        shutil.copy(file, alone / file.name.split("_")[-1])
    assert cards(results)[alone.name] == outside_run(check(alone))
    page = (results / "feedback/costacleo-4023.html").read_text()
    assert "Costa" in page and "brandt" not in page.lower()
    assert (results / "sources/ferrofay-4026/HangmanManager.java").is_file()
    with zipfile.ZipFile(results / "feedback.zip") as archive:
        assert set(archive.namelist()) == {p.name for p in (SAMPLE / "download").glob("*.java")}

    (tmp_path / "download.zip").unlink()
    (results / "overrides/ann.csv").write_text(
        HEADER + "eeklund,total,70,One variable\niito,total,0,Nothing came\n", encoding="utf-16")
    assert "eklundeli-4025: not-built -> 70/100" in report(results)
    assert gradebook(results) == {**grades, "4025": "14", "4029": "0"}
    assert "One variable" in (results / "feedback/eklundeli-4025.html").read_text()

    (results / "overrides/bob.csv").write_text(HEADER + "4025,total,60,\n")
    assert "conflicts with 70 in overrides/ann.csv, line 2" in report(results)
    assert "4025" not in gradebook(results)


def test_a_rerun_grades_only_what_changed(tmp_path):
    download, results = plain_class(tmp_path / "in", 3), tmp_path / "out"
    hand_in(download, "s00", "not Java")
    grade(download, results, *QUICK)
    before = {path: path.read_bytes() for path in results.rglob("*") if path.is_file()}
    again = grade(download, results, *QUICK)
    assert "0 to grade, 3 unchanged" in again.stderr and "Grades changed" not in again.stdout
    assert before == {path: path.read_bytes() for path in before}

    (results / "overrides/ann.csv").write_text(HEADER + "s00,total,0,\ns01,total,7,Kind\n")
    hand_in(download, "s00")
    (download / "s02").rename(tmp_path / "s02")
    rerun = grade(download, results, *QUICK)
    assert "1 to grade, 1 unchanged" in rerun.stderr
    assert "since been replaced" in rerun.stdout and "s01: 5/10 -> 7/10" in rerun.stdout
    assert "No longer in the download" in rerun.stdout
    assert [(row["id"], row["final_score"]) for row in rows(results / "grades.csv")] == [
        ("s00", ""), ("s01", "7")]
    assert set(cards(results)) == {"s00", "s01"}
    assert (results / "withdrawn/s02/scorecard.json").is_file()

    (download / "s01/reflection.txt").write_text("I learnt about maps. " * 10)
    assert "1 to grade" in grade(download, results, *QUICK).stderr


def test_only_changes_to_judging_need_a_rerun(tmp_path):
    download, results = plain_class(tmp_path / "in", 1), tmp_path / "out"
    rubric = tmp_path / "course.toml"
    flags = (*QUICK, "--rubric", rubric)
    rubric.write_text('off = ["reflection"]\n')
    grade(download, results, *flags)

    rubric.write_text('off = ["reflection", "interface"]\n[points]\ncompiles = 30\n')
    assert "rerun" not in report(results, "--rubric", rubric)
    assert "0 to grade" in grade(download, results, *flags).stderr
    alone = outside_run(check(download / "s00", *flags))
    rubric.unlink()
    report(results)
    assert cards(results)["s00"] == alone and alone["score"] == 30

    rubric.write_text("[points]\ncompiles = 30\n")
    assert "Needs a rerun" in report(results, "--rubric", rubric, "--dry-run")
    assert "turned on but never run" in report(results, "--rubric", rubric)
    assert "1 to grade" in grade(download, results, *flags).stderr
    assert finding(cards(results)["s00"], "reflection")["status"] == "fail"

    rubric.write_text("seed = 7\n")
    assert "changes how work is judged" in report(results, "--rubric", rubric)
    assert "changes how work is judged" in report(results)
    assert "1 to grade" in grade(download, results, *flags).stderr


def test_feedback_goes_back_in_the_students_own_zip_and_still_compiles(tmp_path):
    name = "Zoë Roe_7312_assignsubmission_file/work.zip"
    (tmp_path / "in" / name).parent.mkdir(parents=True)
    with zipfile.ZipFile(tmp_path / "in" / name, "w") as archive:
        archive.write(TIES_GO_LAST / "HangmanManager.java", "src/HangmanManager.java")
    results, rubric = tmp_path / "out", tmp_path / "course.toml"
    (results / "overrides").mkdir(parents=True)
    (results / "overrides/ann.csv").write_text(HEADER + "7312,total,,See C:\\users */ \\\n")
    grade(tmp_path / "in", results, "--only", "tie-break")

    def returned():
        with zipfile.ZipFile(results / "feedback.zip") as outer:
            inner = zipfile.ZipFile(io.BytesIO(outer.read(name)))
            return inner.read("src/HangmanManager.java").decode()

    assert "expected [b]" in returned() and "See C:" in returned()
    (tmp_path / "HangmanManager.java").write_text(returned())
    subprocess.run(["javac", "HangmanManager.java"], cwd=tmp_path, check=True)
    rubric.write_text('[visibility]\ndefault = "verdict"\n')
    report(results, "--rubric", rubric)
    assert "tie-break" in returned() and "expected [b]" not in returned()


def test_a_class_may_mix_languages_and_assignments(tmp_path):
    download, results = tmp_path / "in", tmp_path / "out"
    hand_in(download, "=ann")
    shutil.copytree(ROOT / "submissions/python/right", download / "bob")
    shutil.copytree(ROOT / "submissions/classic/right", download / "cy")
    grade(download, results, "--only", "build")
    assert [(row["id"], row["assignment"], row["language"], row["grade"])
            for row in rows(results / "grades.csv")] == [
        ("'=ann", "evil", "java", "100"), ("bob", "evil", "python", "100"),
        ("cy", "classic", "java", "100")]


def test_bad_settings_and_foreign_folders_are_refused_before_anything_is_written(tmp_path):
    download, results = plain_class(tmp_path / "in", 1), tmp_path / "out"
    (tmp_path / "bad.toml").write_text("[points]\ntie-brake = 3\n")
    (tmp_path / "bad.csv").write_text("1,2\n3,4\n")
    for flags in (["--rubric", tmp_path / "bad.toml"], ["--roster", tmp_path / "bad.csv"],
                  ["--only", "nothing"], ["--jobs", "0"]):
        assert grade(download, results, *flags, status=2).stderr.count("hangjury:") == 1
        assert not results.exists()
    results.mkdir()
    (results / "index.html").write_text(RIGHT_SOURCE)
    assert "holds other files" in grade(download, results, status=2).stderr
    assert run("report", results).returncode == 2
    assert [path.name for path in results.iterdir()] == ["index.html"]
