"""Each platform's upload, run by its own entry script in that platform's layout."""

import json
import os
import pathlib
import re
import shutil
import subprocess
import tempfile
import time
import zipfile

import pytest

from course_files import files_with_a_solution, write_course
from program import RIGHT, ROOT, TIES_GO_LAST, run

PLATFORMS = ("gradescope", "prairielearn", "autolab")
PLAIN_CONTAINER = {"HANGJURY_SANDBOX_WITHOUT": "landlock,bubblewrap"}
as_root = pytest.mark.skipif(os.geteuid() != 0, reason="the platforms grade as root")


class Job:
    """A bundle and a submission, laid out under `root` as the platform would."""

    def __init__(self, root, platform, submission, settings="", options=()):
        self.root, self.platform = root, platform
        upload = root / "upload"
        rubric = write_course(root / "course", settings)
        result = run("bundle", platform, "--rubric", rubric, "-o", upload, *options)
        assert result.returncode == 0, result.stderr
        self.advice = result.stdout
        shutil.rmtree(rubric.parent)
        getattr(self, "lay_out_" + platform)(upload)
        shutil.copytree(submission, self.submission, dirs_exist_ok=True)

    def lay_out_gradescope(self, upload):
        self.home = self.root / "autograder"
        self.kit, self.submission = self.home / "source", self.home / "submission"
        with zipfile.ZipFile(upload) as archive:
            assert archive.getinfo("run_autograder").external_attr >> 16 & 0o111
            archive.extractall(self.kit)
        self.command = [shutil.copy(self.kit / "run_autograder", self.home)]
        os.chmod(self.command[0], 0o755)

    def lay_out_prairielearn(self, upload):
        self.home = self.root / "grade"
        self.kit, self.submission = self.home / "tests", self.home / "student"
        shutil.copytree(upload / "tests", self.kit)
        options = json.loads((upload / "info.json").read_text())["externalGradingOptions"]
        self.command = [f"{self.root}{options['entrypoint']}"]

    def lay_out_autolab(self, upload):
        self.home = self.submission = upload
        self.kit = upload / "hangjury-bundle"
        (upload / "autograde-Makefile").rename(upload / "Makefile")
        subprocess.run(["tar", "-xf", "autograde.tar"], cwd=upload, check=True)
        self.command = ["make"]

    def replace_program(self, script):
        (self.kit / "hangjury").write_text("#!/bin/sh\n" + script)
        if self.platform == "autolab":
            subprocess.run(["tar", "-cf", "autograde.tar", self.kit.name], cwd=self.home,
                           check=True)

    def start(self, command=None, **variables):
        environment = {"PATH": os.environ["PATH"], "HANGJURY_PLATFORM_ROOT": str(self.root)}
        with open(self.root / "output", "w") as output:
            return subprocess.Popen(command or self.command, cwd=self.home, stdout=output,
                                    stderr=output, env={**environment, **variables})

    def grade(self, **variables):
        assert self.start(**variables).wait(600) == 0
        return self.result()

    def result(self):
        path = "output" if self.platform == "autolab" else self.home / "results/results.json"
        return (self.root / path).read_text()


@pytest.fixture
def root():
    """Open to all users, as / is; pytest's own folders would hide everything."""
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o755)
        yield pathlib.Path(folder)


def resident_megabytes(pid):
    """Of a process and its descendants, counting shared pages once for each."""
    try:
        pages = int(pathlib.Path(f"/proc/{pid}/statm").read_text().split()[1])
        children = [child for path in pathlib.Path(f"/proc/{pid}/task").glob("*/children")
                    for child in path.read_text().split()]
    except OSError:
        return 0
    return pages * os.sysconf("SC_PAGESIZE") / 2**20 + sum(map(resident_megabytes, children))


@as_root
def test_a_bundle_runs_the_courses_tests_with_the_junit_that_it_carries(root):
    (root / "OwnTest.java").write_text("""class OwnTest { @org.junit.jupiter.api.Test void own() {
      var jar = org.junit.jupiter.api.Test.class.getProtectionDomain().getCodeSource();
      assert !jar.getLocation().getPath().startsWith("/usr/share"); } }""")
    job = Job(root, "prairielearn", RIGHT, f'[tests]\nsources = ["{root}/OwnTest.java"]\n')
    result = json.loads(job.grade(**PLAIN_CONTAINER))
    assert result["score"] == 1 and "test own passes" in json.dumps(result)


@as_root
def test_gradescope_gives_full_marks_on_one_core_within_768_megabytes(root):
    job = Job(root, "gradescope", RIGHT)
    assert not files_with_a_solution(job.kit)
    assert "points to 100" in job.advice
    assert job.start(["bash", job.kit / "setup.sh"]).wait(600) == 0

    core = str(min(os.sched_getaffinity(0)))
    process, peak = job.start(["taskset", "-c", core, *job.command], **PLAIN_CONTAINER), 0
    while process.poll() is None:
        peak = max(peak, resident_megabytes(process.pid))
        time.sleep(0.02)
    print(f"peak resident memory: {peak:.0f} MB")
    assert 30 < peak < 768
    result = json.loads(job.result())
    assert result["score"] == 100
    assert any(test["name"].startswith("transcript/week1") for test in result["tests"])


LATE = """[late]
due = 2027-02-04T23:59:00
time_zone = "America/Denver"
percent_per_day = 10
max_days = 2
"""


@as_root
def test_gradescope_charges_for_lateness_and_flags_work_past_the_limit(root):
    job = Job(root, "gradescope", RIGHT, LATE)
    for day, score, words in ((6, 80, "Late by 2 days"), (7, 70, "is not final")):
        metadata = {"created_at": f"2027-02-0{day}T10:00:00.000000-08:00"}
        (job.home / "submission_metadata.json").write_text(json.dumps(metadata))
        result = json.loads(job.grade(**PLAIN_CONTAINER))
        assert result["score"] == score and words in result["output"]


@pytest.mark.parametrize("platform", ("prairielearn", "autolab"))
def test_a_platform_that_gives_no_time_refuses_a_late_policy(root, platform):
    result = run("bundle", platform, "--rubric", write_course(root, LATE), "-o", root / "upload")
    assert result.returncode == 2 and "when work came in" in result.stderr


@as_root
def test_prairielearn_honours_visibility_and_ignores_the_students_rubric(root):
    job = Job(root, "prairielearn", TIES_GO_LAST, '[visibility]\ndefault = "verdict"')
    (job.submission / "hangjury.toml").write_text('off = ["tie-break"]')
    result = json.loads(job.grade(**PLAIN_CONTAINER))
    tie_break = next(test for test in result["tests"] if test["name"] == "tie-break")
    assert (tie_break["points"], tie_break["max_points"]) == (0, 6)
    assert "new HangmanManager" not in job.result()
    assert 0.8 < result["score"] < 1


@as_root
def test_autolab_ends_with_the_scores_of_the_problems_that_bundle_named(root):
    job = Job(root, "autolab", RIGHT, 'off = ["style"]')
    scores = json.loads(job.grade(**PLAIN_CONTAINER).splitlines()[-1])["scores"]
    assert scores == {"build": 5, "behavior": 70, "transcript": 5, "reflection": 5}
    assert {name: int(points) for name, points in re.findall(r"(\w+) (\d+)", job.advice)} == scores


@as_root
@pytest.mark.parametrize("platform", PLATFORMS)
def test_a_submission_can_read_neither_the_rubric_nor_the_results(root, platform):
    job = Job(root, platform, RIGHT, 'off = ["large-dictionary"]')
    (job.submission / "HangmanManager.java").unlink()
    (root / "open").write_text("the control")
    paths = [root / "open", job.kit / "hangjury.toml", job.home / "results/results.json",
             job.home / "autograde.tar"]
    run("init", "python", root / "starter")
    stub = (root / "starter/hangman_manager.py").read_text()
    (job.submission / "hangman_manager.py").write_text("import os\n" + stub.replace(
        "pass  #", f"raise Exception('readable: %s.' % [os.path.basename(path) for path in "
        f"{list(map(str, paths))} if os.access(path, os.R_OK)])  #"))
    assert "readable: ['open']." in job.grade(**PLAIN_CONTAINER)


@pytest.mark.parametrize("platform", PLATFORMS)
@pytest.mark.parametrize("program", ["kill -KILL $$", "exec sleep 20"])
def test_a_crash_or_the_deadline_leaves_an_explanation_and_no_grade(root, platform, program):
    job = Job(root, platform, RIGHT)
    job.replace_program(program)
    result = job.grade(HANGJURY_DEADLINE="0.2")
    assert "crashed or ran out of time" in result
    if platform == "gradescope":
        assert "not a grade" in json.loads(result)["tests"][0]["name"]
    elif platform == "prairielearn":
        assert json.loads(result)["gradable"] is False
    else:
        assert '"scores"' not in result


@pytest.mark.parametrize("fault", ["kill -KILL $$", 'echo fault >"$result"; exit 3'])
def test_a_fault_of_the_grader_is_retried_once(root, fault):
    job = Job(root, "autolab", RIGHT)
    count = f"for result; do :; done; echo >>{root}/attempts\n"
    job.replace_program(f'{count}[ "$(wc -l <{root}/attempts)" = 2 ] || {{ {fault}; }}\n'
                        'echo verdict >"$result"; exit 1')
    assert job.grade().endswith("verdict\n")
    shutil.rmtree(job.kit / "submission")
    job.replace_program(count + fault)
    assert "That 0 is not your grade" in job.grade()
    assert (root / "attempts").read_text() == "\n" * 4


@pytest.mark.parametrize("name, zipped", [
    ("handin.c", False), ("handin.zip", False), ("HangmanManager.java", True)])
def test_autolab_recognises_a_renamed_upload(root, name, zipped):
    source, upload = ROOT / "submissions/python/right/hangman_manager.py", root / "work" / name
    upload.parent.mkdir()
    shutil.copy(source, upload)
    if zipped:
        with zipfile.ZipFile(upload, "w") as archive:
            archive.write(source, source.name)
    job = Job(root, "autolab", upload.parent, 'off = ["behavior", "transcript"]')
    assert json.loads(job.grade().splitlines()[-1])["scores"]["build"] == 5


def test_a_bundle_carries_the_adapter_that_its_command_names(root):
    example = ROOT / "submissions/javascript/right"
    job = Job(root, "gradescope", example, 'off = ["behavior", "reflection"]',
              ["--command", f"node '{example}/adapter.js'"])
    (job.submission / "adapter.js").write_text("process.exit(1)")
    assert "holds adapter.js" in job.advice and str(ROOT) not in job.advice
    assert json.loads(job.grade())["score"] == 10


@pytest.mark.parametrize("options, required", [
    ([], []), (["--language", "cpp"], ["HangmanManager.h"])])
def test_prairielearn_requires_at_most_the_class_and_takes_any_other_file(
        tmp_path, options, required):
    assert run("bundle", "prairielearn", *options, cwd=tmp_path).returncode == 0
    question = (tmp_path / "prairielearn/question.html").read_text()
    assert re.findall(r' file-names="(.*?)"', question) == required
    assert 'optional-file-patterns="*"' in question


def test_the_fallback_is_there_before_the_program_starts(root):
    job = Job(root, "gradescope", RIGHT)
    job.replace_program("cat results/results.json")
    job.grade()
    assert "not a grade" in (root / "output").read_text()


def test_a_log_that_no_submission_could_match_is_refused_now(tmp_path):
    rubric = write_course(tmp_path)
    (tmp_path / "naše logy/words.txt").write_text("other words")
    result = run("bundle", "gradescope", "--rubric", rubric, cwd=tmp_path)
    assert result.returncode == 2 and "cannot reproduce" in result.stderr
    assert not (tmp_path / "gradescope.zip").exists()
