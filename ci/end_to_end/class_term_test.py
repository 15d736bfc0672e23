"""One term: manual items, lateness, regrades, fixes, hidden checks and near-copies."""

import json
import shutil
import zipfile

from class_runs import grade, rows
from program import ROOT, run

SOURCE = (ROOT / "submissions/python/right/hangman_manager.py").read_text()
BROKEN = SOURCE.replace("):", ")", 1)
HEADER = "student,check,points,comment\n"
RUBRIC = """
[late]
due = 2027-02-04T23:59:00-08:00
percent_per_day = 10
[manual.comments]
points = 5
"""


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def finals(results):
    return [row["final_score"] for row in rows(results / "grades.csv")]


def test_marks_lateness_a_fix_and_a_regrade_all_survive_a_rerun(tmp_path):
    download, results = tmp_path / "in", tmp_path / "out"
    for prefix, text in [("ann_1_1", SOURCE), ("bo_LATE_2_2", SOURCE), ("cy_3_3", BROKEN),
                         ("di_4_4", BROKEN)]:
        write(download / f"{prefix}_hangman_manager.py", text)
    roster = write(tmp_path / "roster.csv", "Student,ID,SIS Login ID,Section\n"
                   "Ann,1,a,A\nBo,2,b,A\nCy,3,c,B\nDi,4,dee,B\nEd,5,e,B\n")
    flags = ("--only", "build", "--rubric", write(tmp_path / "course.toml", RUBRIC))
    said = grade(download, results, *flags, "--roster", roster).stdout
    assert "charged twice" in said and "marked late, but has no hand-in time" in said
    assert finals(results) == [""] * 4
    assert "<strong>Pending" in (results / "feedback/ann-1.html").read_text()
    assert rows(results / "similar.csv")[0]["percent"] == "100"

    bad = write(tmp_path / "bad.csv", "student,submitted\nb,03/04/2027 10:00\n")
    assert "bad.csv, line 2" in run("report", results, "--times", bad).stderr
    times = write(tmp_path / "times.csv",
                  "student,submitted\nb,2027-02-06 09:00\ndee,2027-02-04 09:00\n")
    stranger = write(tmp_path / "slip/dea/hangman_manager.py", SOURCE).parents[1]
    assert "nobody in this class" in grade(stranger, results, "--add", status=2).stderr
    write(tmp_path / "more/dee/hangman_manager.py", SOURCE + "# Mended.\n")
    write(results / "fixes/cy-3/hangman_manager.py", SOURCE)
    added = grade(tmp_path / "more", results, "--add", "--times", times)
    assert "2 to grade" in added.stderr and "rerun" not in added.stdout
    assert "send them their pages (1):\n  di-4\n" in added.stdout
    assert (results / "attempts/di-4/1/sources/hangman_manager.py").read_text() == BROKEN
    for section in "ab":
        sheet = results / f"overrides/marking-{section}.csv"
        sheet.write_text(sheet.read_text().replace(",comments,,", ",comments,5,"))
    write(results / "overrides/kim.csv", HEADER + "c,adjust,-10%,A colon\ne,total,0,\n")
    before = {path: path.read_bytes() for path in results.rglob("*") if path.is_file()}
    assert "cy-3: 5/10, held -> 9/10 (" in grade(download, results, "--dry-run").stdout
    assert "Final score: 9/10" in run("history", results, "c").stdout
    assert before == {path: path.read_bytes() for path in results.rglob("*") if path.is_file()}
    grade(download, results)
    assert finals(results) == ["10", "8", "9", "10", "0"]
    assert "Changed by staff" in (results / "feedback/cy-3.html").read_text()
    with zipfile.ZipFile(results / "feedback.zip") as archive:
        assert "Final score: 8/10" in archive.read("bo_LATE_2_2_hangman_manager.py").decode()

    write(results / "overrides/kim.csv", HEADER + "e,partner,a,\na,note,,Seen before\n")
    assert "Ed (e): 0/105 -> 10/10" in run("report", results).stdout
    assert [row["decided_by"] for row in rows(results / "grades.csv")][-1] == "marking-a, kim"
    assert "class" in (page := (results / "feedback/e.html").read_text()) and "Seen" not in page
    history = run("history", results, "c").stdout
    assert 'adjust -10%, by kim, is no longer in its file: "A colon"' in history

    (results / "similar.csv").unlink()
    without_tool = run("report", results, env={"PATH": str(tmp_path)})
    assert without_tool.returncode == 0 and "similarity-tester" in without_tool.stdout


def test_a_folder_can_add_a_canvas_student_who_had_handed_in_nothing(tmp_path):
    download = write(tmp_path / "in/ann_1_1_hangman_manager.py", SOURCE).parent
    roster = write(tmp_path / "roster.csv", "Student,ID,SIS Login ID\nAnn,1,a\nEd,5,ed\n")
    grade(download, tmp_path / "out", "--only", "build", "--roster", roster)
    more = write(tmp_path / "more/ed/hangman_manager.py", SOURCE).parents[1]
    grade(more, tmp_path / "out", "--only", "build", "--add")
    assert [row["ID"] for row in rows(tmp_path / "out/gradebook.csv")][-2:] == ["1", "5"]


def test_no_format_or_exit_status_tells_of_a_hidden_check(tmp_path):
    work = write(tmp_path / "work/hangman_manager.py", SOURCE).parent
    rubric = write(tmp_path / "course.toml", '[visibility]\nreflection = "hidden"\n')
    formats = ("text", "json", "junit", "sarif", "markdown", "html", "gradescope")
    outputs = [part for name in formats for part in ("--format", name, "-o", tmp_path / name)]
    checked = run("check", work, "--only", "build,reflection", "--rubric", rubric, *outputs)
    assert checked.returncode == 0
    # The scorecard's field for the student's own text is not the check.
    written = {name: (tmp_path / name).read_text().replace('"reflection": null', "")
               for name in formats}
    assert [name for name in formats if "reflection" in written[name]] == ["gradescope"]
    assert json.loads((tmp_path / "json").read_text())["max_score"] == 5
    gradescope = json.loads((tmp_path / "gradescope").read_text())
    assert gradescope["tests"][-1]["visibility"] == "after_due_date"
    assert "5/10" not in gradescope["output"]
    refused = run("bundle", "autolab", "--rubric", rubric, "-o", tmp_path / "upload")
    assert refused.returncode == 2 and "hides `reflection`" in refused.stderr


def test_every_comment_for_a_student_reaches_their_page_under_its_own_heading(tmp_path):
    download = write(tmp_path / "in/ann/hangman_manager.py", SOURCE).parents[1]
    roster = write(tmp_path / "roster.csv", "id,name\nann,Ann\nbo,Bo\ncy,Cy\n")
    write(tmp_path / "out/overrides/marks.csv",
          "student,check,points,comment\nann,submitted,2027-02-04 20:00Z,By your email.\n"
          "bo,partner,ann,You were a pair.\ncy,total,0,Come and see me.\n")
    grade(download, tmp_path / "out", "--only", "build", "--roster", roster)
    pages = {path.stem: path.read_text() for path in (tmp_path / "out/feedback").iterdir()}
    assert "hand-in time" in pages["ann"] and "a pair" not in pages["ann"]
    assert "You were a pair." in pages["bo"] and "Come and see me." in pages["cy"]


def test_a_partner_is_told_whose_work_was_graded_and_keeps_no_page_under_an_old_id(tmp_path):
    download = write(tmp_path / "in/ann_1_1_hangman_manager.py", SOURCE).parent
    results = tmp_path / "out"
    roster = write(tmp_path / "roster.csv", "Student,ID,SIS Login ID\nAnn Ash,1,a\nBo,2,b\n")
    write(results / "overrides/kim.csv", HEADER + "b,partner,a,\n")
    grade(download, results, "--only", "build", "--roster", roster)
    assert "<bdi>Ann Ash</bdi> handed in" in (results / "feedback/b.html").read_text()
    write(download / "bo_2_2_hangman_manager.py", BROKEN)
    write(results / "overrides/kim.csv", HEADER + "bo-2,partner,ann-1,\n")
    grade(download, results)
    assert {page.stem for page in (results / "feedback").iterdir()} == {"ann-1", "bo-2"}
    with zipfile.ZipFile(results / "feedback.zip") as archive:
        assert "your partner, Ann Ash" in archive.read("bo_2_2_hangman_manager.py").decode()


def test_work_that_is_only_listed_is_not_called_held_while_it_waits_for_marks(tmp_path):
    download = write(tmp_path / "in/ann/hangman_manager.py", SOURCE).parents[1]
    write(download / "ann/notes.docx", "Not readable.")
    said = grade(download, tmp_path / "out", "--only", "build,reflection",
                 "--rubric", write(tmp_path / "course.toml", RUBRIC)).stdout
    assert "Listed." in said and "Held." not in said and "Held until their manual" in said


def test_an_older_moodle_zip_that_is_graded_after_a_newer_one_is_held(tmp_path):
    def final_after(day):
        with zipfile.ZipFile(tmp_path / f"{day}.zip", "w") as archive:
            name = "Ann Lee_7312_assignsubmission_file/hangman_manager.py"
            archive.writestr(zipfile.ZipInfo(name, (2027, 2, day, 9, 0, 0)), f"{SOURCE}# {day}\n")
        said = grade(tmp_path / f"{day}.zip", tmp_path / "out", "--only", "build").stdout
        return finals(tmp_path / "out")[0], "older download" in " ".join(said.split())

    assert [final_after(day) for day in (5, 3, 5)] == [("5", False), ("", True), ("5", False)]


def test_an_earlier_attempt_counts_again_once_its_folder_is_added(tmp_path):
    results = tmp_path / "out"
    for text in (SOURCE, BROKEN):
        write(tmp_path / "in/ann/hangman_manager.py", text)
        grade(tmp_path / "in", results, "--only", "build")
    assert finals(results) == [""]
    shutil.copytree(results / "attempts/ann/1", tmp_path / "regrades/ann")
    grade(tmp_path / "regrades", results, "--add")
    assert finals(results) == ["5"]
