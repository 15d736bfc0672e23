"""What `grade` and `report` bring to a person's notice, and what they make of the answer."""

import shutil

from class_runs import QUICK, cards, grade, hand_in, plain_class, rows
from program import ROOT, check, run

HEADER = "student,check,points,comment\n"
DOUBTFUL = "the grade does not wait for that"


def report(results, *arguments, overrides=None):
    if overrides is not None:
        (results / "overrides/ann.csv").write_text(HEADER + overrides)
    result = run("report", results, *arguments)
    assert result.returncode == 0, result.stderr
    return result.stdout


def column(results, name, file="grades.csv"):
    return [row[name] for row in rows(results / file)]


def test_an_unread_reflection_needs_a_person_until_it_is_marked(tmp_path):
    download, results = plain_class(tmp_path / "in", 2), tmp_path / "out"
    for name in ("writeup.txt", "README.md", "dictionary.txt", "CMakeLists.txt"):
        (download / "s00" / name).write_text("I learnt about maps.")
    (download / "s01/reflection.pdf").write_text("%PDF-1.4")
    said = grade(download, results, *QUICK).stdout
    assert cards(results)["s00"]["notes"] == ["Handed in but not read: writeup.txt."]
    assert f"{DOUBTFUL} (1)" in said and "writeup.txt" in said and "reflection.pdf" in said
    assert column(results, "final_score") == ["5", ""]
    assert (results / "reflections/s01.pdf").read_text() == "%PDF-1.4"
    assert (results / "index.html").read_text().count("needs points for the reflection") == 2
    assert column(results, "late") == ["", ""]

    assert DOUBTFUL not in report(results, overrides="s00,reflection,5,\ns01,reflection,3,\n")
    assert "needs points for the reflection" not in (results / "index.html").read_text()
    full, partial = ((results / f"feedback/s0{n}.html").read_text() for n in (0, 1))
    assert "What to fix" not in full and "0/5" not in full
    assert "What to fix" in partial and "3/5" in partial and "0/5" not in partial


def test_overrides_are_held_when_their_maximum_changes(tmp_path):
    download, results = plain_class(tmp_path / "in", 3), tmp_path / "out"
    grade(download, results, *QUICK)
    rubric = tmp_path / "course.toml"
    rubric.write_text('off = ["reflection"]\n')
    marks = "s00,reflection,3,\ns01,total,4,\ns02,total,,Neat\n"
    said = report(results, "--rubric", rubric, overrides=marks)
    assert "3 for reflection was given out of 5, but the maximum is now 0" in said
    assert "4 for total was given out of 10, but the maximum is now 5" in said
    report(results)
    assert column(results, "final_score") == ["", "", "5"]
    report(results, overrides=marks + "*,confirm,,\n")
    assert column(results, "final_score") == ["8", "4", "5"]


def test_moodle_gets_no_grade_above_its_maximum_and_namesakes_are_told_apart(tmp_path):
    download, results, roster = tmp_path / "in", tmp_path / "out", tmp_path / "sheet.csv"
    for number in (11, 12):
        hand_in(download, f"Jane Doe_{number}_assignsubmission_file")
    roster.write_text("Identifier,Full name,Grade,Maximum Grade\n"
                      "Participant 11,Jane Doe,,20.00\nParticipant 12,Jane Doe,,20.00\n")
    grade(download, results, *QUICK, "--roster", roster)
    assert "Jane Doe: 24 is written as 20" in report(results, overrides="11,total,12,\n")
    assert column(results, "Grade", "gradebook.csv") == ["20", "10"]
    who = (results / "index.html").read_text().split("<summary>Who")[1].split("</ul>")[0]
    assert "<small>jane-doe-11</small>" in who and "<small>jane-doe-12</small>" in who


def test_a_moodle_team_shares_its_grade_and_old_comments_stay_behind(tmp_path):
    download, results, roster = tmp_path / "in", tmp_path / "out", tmp_path / "sheet.csv"
    for team in ("Red_2", "Blue_1"):
        (download / f"{team}_assignsubmission_file").mkdir(parents=True)
    roster.write_text("Identifier,Full name,Group,Grade,Maximum grade,Feedback comments\n"
                      "Participant 1,Ann Ash,Red,,100,- so far so good\n"
                      "Participant 2,Bo Elm,Blue,,100,\nParticipant 3,Cy Fir,Red,,100,\n")
    assert "Held." in grade(download, results, "--roster", roster).stdout
    assert rows(results / "gradebook.csv") == []
    said = report(results, overrides="Cy Fir,total,70,\nBlue,total,40,\n")
    assert "line 2: it names one member, but would count for all of red-2" in said
    assert column(results, "Grade", "gradebook.csv") == ["40"]
    report(results, overrides="Cy Fir,total,70,\nBlue,total,40,\nred-2,confirm,total,\n")
    assert column(results, "Grade", "gradebook.csv") == ["70", "40", "70"]
    assert "Feedback comments" not in rows(results / "gradebook.csv")[0]


def test_a_column_in_doubt_is_asked_for_and_never_guessed(tmp_path):
    download, results, roster = tmp_path / "in", tmp_path / "out", tmp_path / "export.csv"
    download.mkdir()
    (download / "ashann_41_900_note.txt").write_text("Sorry.")
    roster.write_text("Student,ID,Section,Hangman (7),Hangman II (8)\n"
                      "Points Possible,,,10,0\nAnn Ash,41,A,,\n")
    said = grade(download, results, "--roster", roster, status=2).stderr
    assert '--column from: "Hangman (7)", "Hangman II (8)"' in said
    said = grade(download, results, "--roster", roster, "--column", "8", status=2).stderr
    assert "0 points possible" in said
    grade(download, results, "--roster", roster, "--column", "7")
    assert column(results, "Hangman (7)", "gradebook.csv") == ["10"]

    # A folder can keep such a roster from a release that guessed.
    [kept] = results.glob("records/files/*/roster.csv")
    kept.write_text(roster.read_text().replace(",10,", ",0,"))
    assert "There is no gradebook" in report(results)
    assert not (results / "gradebook.csv").exists()


def test_a_blackboard_heading_gives_the_points_possible(tmp_path):
    download, results = plain_class(tmp_path / "in", 1), tmp_path / "out"
    heading, roster = "HW 4 [Total Pts: 20 Score] |12345", tmp_path / "roster.csv"
    roster.write_text(f"Last Name,First Name,Username,{heading}\nDoe,Jane,s00,\n")
    grade(download, results, *QUICK, "--roster", roster, "--column", "HW 4")
    assert column(results, heading, "gradebook.csv") == ["10"]


def test_the_case_of_an_extension_is_no_repair(tmp_path):
    source = ROOT / "submissions/python/right/hangman_manager.py"
    shutil.copy(source, tmp_path / "hangman_manager.PY")
    card = check(tmp_path, "--only", "build")
    assert (card["status"], card["notes"]) == ("graded", [])


def test_rescoring_gives_no_points_for_features_that_nobody_looked_for(tmp_path):
    grade(plain_class(tmp_path / "in", 1), tmp_path / "out", "--only", "style")
    (tmp_path / "new.toml").write_text('[style]\nforbidden = ["StringBuilder"]\n')
    result = run("report", tmp_path / "out", "--rubric", tmp_path / "new.toml")
    assert "never run, so not counted: style-features" in result.stdout
    assert cards(tmp_path / "out")["s00"]["max_score"] == 15
