"""The sandbox as a whole, around a real JVM. Each layer has tests of its own beside its code."""

import os
import pathlib
import shutil
import signal
import subprocess
import sys
import time

import pytest
from examples import find_example
from program import PROGRAM, RIGHT, TIES_GO_LAST, check, outside_run, run, scorecard, with_status

NOBODY = 65534
as_root = pytest.mark.skipif(os.geteuid() != 0, reason="needs root")


@as_root
@pytest.mark.parametrize("without", ["bubblewrap", "landlock"])
def test_an_ordinary_user_with_no_home_is_confined_by_either_layer(without, open_folder):
    program = shutil.copy(PROGRAM, open_folder)
    (open_folder / "secret.txt").write_text("the answers")
    work = find_example("java/reads-outside").write_to(
        open_folder / "work", {"OUTSIDE": str(open_folder)})
    result = subprocess.run(
        [program, "check", work, "--format", "json", "--only", "runs-cleanly"], user=NOBODY,
        group=NOBODY, extra_groups=[], cwd=open_folder, capture_output=True, text=True,
        env={"HOME": "/nonexistent", "PATH": "/usr/bin:/bin", "HANGJURY_SANDBOX_WITHOUT": without})
    card = scorecard(result.stdout)
    if not {"landlock", "bubblewrap"} & set(card["run"]["layers"]):
        pytest.skip("this host lacks the other layer")
    assert with_status(card, "pass") == {"runs-cleanly"}


def test_a_missing_layer_is_said_but_the_check_still_runs():
    poor = {"HANGJURY_SANDBOX_WITHOUT": "landlock,bubblewrap"}
    result = run("check", RIGHT, "--format", "json", "--only", "runs-cleanly", env=poor)
    warnings = scorecard(result.stdout)["run"]["warnings"]
    assert result.returncode == 0 and warnings and warnings[0] in result.stderr
    doctor = run("doctor", env=poor)
    assert doctor.returncode == 1 and "To mend" in doctor.stdout


def descendants(pid):
    found = []
    for children in pathlib.Path(f"/proc/{pid}/task").glob("*/children"):
        for child in children.read_text().split():
            found += [child, *descendants(child)]
    return found


def command_of(pid):
    try:
        return pathlib.Path(f"/proc/{pid}/cmdline").read_text()
    except OSError:
        return ""


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_a_stopped_grader_leaves_no_process_and_no_folder(how, tmp_path, open_folder):
    work = find_example("java/loops-in-constructor").write_to(tmp_path)
    command = ["env", "--default-signal=INT", PROGRAM, "check", work]
    with subprocess.Popen(command, env={"TMPDIR": open_folder}) as grader:
        started = []

        def is_playing():
            try:
                started[:] = descendants(grader.pid)
            except OSError:
                return False
            return any(pathlib.Path(f"/proc/{pid}/cwd/classes").exists() for pid in started)

        eventually(is_playing)
        grader.send_signal(how)
    eventually(lambda: not any(map(command_of, started)) and not any(open_folder.iterdir()))


def test_four_busy_loops_beside_the_grader_change_no_grade():
    calm = check(TIES_GO_LAST)
    spin = "import time\nend = time.time() + 60\nwhile time.time() < end: pass"
    loops = [subprocess.Popen([sys.executable, "-c", spin]) for _ in range(4)]
    try:
        assert outside_run(check(TIES_GO_LAST)) == outside_run(calm)
    finally:
        for loop in loops:
            loop.kill()
            loop.wait()
