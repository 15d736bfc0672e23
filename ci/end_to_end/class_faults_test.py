"""`grade` when it is killed, short of room, run twice at once or poorly confined."""

import os
import pty
import shutil
import subprocess

import pytest
from class_runs import QUICK, cards, grade, plain_class, rows, start_grading, wait_until
from program import PROGRAM, run


def assert_complete(results, size):
    assert [card["score"] for card in cards(results).values()] == [5] * size
    assert len(rows(results / "grades.csv")) == size
    assert not list(results.rglob(".draft-*"))


def test_a_killed_run_is_finished_by_the_same_command(tmp_path):
    download, results = plain_class(tmp_path / "in", 10), tmp_path / "out"
    with start_grading(download, results, *QUICK, "--jobs", "1") as killed:
        wait_until(lambda: list(results.glob("scorecards/*.json")))
        killed.kill()
    done = len(cards(results))
    assert done < 10
    unfinished = run("report", results)
    assert unfinished.returncode == 3 and "not graded yet" in unfinished.stdout
    done = len(cards(results))
    assert f"{10 - done} to grade, {done} unchanged" in grade(download, results, *QUICK).stderr
    assert_complete(results, 10)

    next(results.glob("records/verdicts/*")).write_text("")
    assert "1 to grade" in grade(download, results, *QUICK).stderr
    (results / "records/format").write_text("99\n")
    assert "format 99" in grade(download, results, *QUICK, status=2).stderr


def test_a_run_that_filled_the_disk_is_finished_by_the_same_command(tmp_path):
    download, disk = plain_class(tmp_path / "in", 4), tmp_path / "disk"
    disk.mkdir()
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=120k", "tmpfs", disk]).returncode != 0:
        pytest.skip("a tmpfs cannot be mounted here")
    try:
        for size in ("280k", "8m"):
            said = grade(download, disk / "out", *QUICK, "--jobs", "1", status=3).stderr
            assert "No space left" in said and "same command" in said
            assert cards(disk / "out")
            subprocess.run(["mount", "-o", f"remount,size={size}", disk], check=True)
        assert "4 to grade" not in grade(download, disk / "out", *QUICK).stderr
        assert_complete(disk / "out", 4)
    finally:
        subprocess.run(["umount", disk], check=True)


def test_two_runs_at_once_take_turns(tmp_path):
    download, results = plain_class(tmp_path / "in", 2), tmp_path / "out"
    runs = [start_grading(download, results, *QUICK, "--jobs", "1") for _ in range(2)]
    said = "".join(each.communicate(timeout=300)[1] for each in runs)
    assert [each.returncode for each in runs] == [0, 0]
    assert "2 to grade" in said and "0 to grade" in said
    assert_complete(results, 2)


def test_a_fault_of_the_host_is_no_zero_and_is_retried(tmp_path):
    download, results = plain_class(tmp_path / "in", 1), tmp_path / "out"
    grade(download, results, *QUICK)
    [verdict] = results.glob("records/verdicts/*")
    verdict.write_text(verdict.read_text().replace('"graded"', '"grader-error"'))
    assert run("report", results).returncode == 3
    [row] = rows(results / "grades.csv")
    assert (row["status"], row["score"], row["grade"]) == ("grader-error", "", "")
    assert "s00: grader-error -> 5/10" in grade(download, results, *QUICK).stdout


def empty_handed(tmp_path):
    """A class that takes no time to grade."""
    for name in ("ann", "bob"):
        (tmp_path / "in" / name).mkdir(parents=True)
        (tmp_path / "in" / name / "note.txt").write_text("Sorry.")
    return tmp_path / "in"


def test_it_refuses_where_submissions_could_read_each_other(tmp_path):
    download, results = empty_handed(tmp_path), tmp_path / "out"
    poor = {"HANGJURY_SANDBOX_WITHOUT": "landlock,bubblewrap,identity"}
    refused = run("grade", download, "-o", results, env=poor)
    assert refused.returncode == 2 and "--unconfined" in refused.stderr
    assert not results.exists()
    grade(download, results, env=poor)


@pytest.mark.skipif(os.geteuid() != 0, reason="only root gives submissions users of their own")
def test_users_of_their_own_are_enough_for_a_closed_download(tmp_path):
    download, results = empty_handed(tmp_path), tmp_path / "out"
    poor = {"HANGJURY_SANDBOX_WITHOUT": "landlock,bubblewrap"}
    download.chmod(0o755)
    assert "chmod o-rwx" in run("grade", download, "-o", results, env=poor).stderr
    download.chmod(0o750)
    assert run("grade", download, "-o", results, env=poor).returncode == 0
    assert results.stat().st_mode & 0o007 == 0
    (download / "cy").symlink_to(shutil.copytree(download / "ann", tmp_path / "open"))
    assert run("grade", download, "-o", results, env=poor).returncode == 2


def test_a_terminal_gets_a_progress_bar(tmp_path):
    ours, theirs = pty.openpty()
    subprocess.run(
        [PROGRAM, "grade", empty_handed(tmp_path), "-o", tmp_path / "out", "--unconfined"],
        stdout=subprocess.DEVNULL, stderr=theirs, check=True)
    os.close(theirs)
    with open(ours, "rb", buffering=0) as terminal:
        assert b"] 1/2, about 0:" in terminal.read(4096)
