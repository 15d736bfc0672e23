"""The GitHub Action's two scripts, against a local repository and a local release."""

import hashlib
import json
import os
import platform
import shutil
import subprocess
import tarfile
from xml.etree import ElementTree

import pytest

from course_files import write_course
from program import PROGRAM, RIGHT, ROOT, TIES_GO_LAST, finding, run


def git(folder, *arguments):
    return subprocess.run(
        ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org", *arguments],
        cwd=folder, check=True, capture_output=True, encoding="utf-8").stdout.strip()


def commit(folder):
    git(folder, "add", ".")
    git(folder, "commit", "-m", "Change")
    return git(folder, "rev-parse", "HEAD")


def step(script, temporary, workspace, **variables):
    """Runs a step as the runner would, and returns its result and its outputs."""
    outputs = temporary / "outputs"
    outputs.write_text("")
    result = subprocess.run(
        [ROOT / "ci/action" / script], cwd=workspace, capture_output=True, encoding="utf-8",
        timeout=600, env={"PATH": os.environ["PATH"], "HOME": os.path.expanduser("~"),
                          "RUNNER_TEMP": temporary, "GITHUB_OUTPUT": outputs, "PROGRAM": PROGRAM,
                          "GITHUB_STEP_SUMMARY": temporary / "summary", **variables})
    return result, dict(line.split("=", 1) for line in outputs.read_text().splitlines())


def commands_in(log):
    """The lines that the runner would obey."""
    commands, resume = [], None
    for line in log.splitlines():
        if resume:
            resume = None if line == resume else resume
        elif line.startswith("::stop-commands::"):
            resume = f"::{line.split('::')[2]}::"
        elif line.lstrip().startswith("::") or "##[" in line:
            commands.append(line)
    return commands


@pytest.fixture(scope="module")
def pull_request(tmp_path_factory):
    """A shallow checkout of a change that breaks ties, and edits every rule that would say so."""
    origin = tmp_path_factory.mktemp("origin")
    git(origin, "init")
    rubric = write_course(origin / "rules", 'off = ["reflection"]')
    shutil.copytree(RIGHT, origin / "src")
    baseline = run("check", RIGHT, "--only", "tie-break", "--format", "json").stdout
    (origin / "baseline.json").write_text(baseline)
    lenient = run("check", TIES_GO_LAST, "--rubric", "conformance", "--format", "json").stdout
    (origin / "lenient.json").write_text(lenient)
    base = commit(origin)

    shutil.copy(TIES_GO_LAST / "HangmanManager.java", origin / "src")
    for path in (rubric, origin / "hangjury.toml", origin / "added.toml"):
        path.write_text('off = ["tie-break", "transcript"]')
    shutil.copy(origin / "lenient.json", origin / "baseline.json")
    (origin / "rules/naše logy/week1.txt").write_text("no longer a log")
    (origin / ".gitattributes").write_text("baseline.json export-ignore\n")
    commit(origin)
    workspace = tmp_path_factory.mktemp("workspace")
    git(workspace, "clone", "--depth=1", origin.as_uri(), ".")
    return lambda temporary, **inputs: step(
        "check", temporary, workspace, **{"BASE_COMMIT": base, "SUBMISSION": "src", **inputs})


def card_of(outputs):
    with open(outputs["reports"] + "/scorecard.json") as file:
        return json.load(file)


def test_by_default_the_rubric_is_conformance_and_the_students_line_is_marked(
        pull_request, tmp_path):
    result, outputs = pull_request(tmp_path)
    card = card_of(outputs)
    assert result.returncode == 1 and card["rubric"]["name"] == "conformance"
    assert (float(outputs["score"]), outputs["max-score"]) == (card["score"], "80")
    assert any(line.startswith("::error file=src/HangmanManager.java,line=") and "tie-break" in line
               for line in commands_in(result.stdout))
    assert "tie-break" in (tmp_path / "summary").read_text()


def test_rubric_transcripts_and_baseline_come_from_the_base_branch(pull_request, tmp_path):
    result, outputs = pull_request(tmp_path, RUBRIC="rules/course.toml", BASELINE="baseline.json")
    assert result.returncode == 1
    assert "passed in the baseline, but not now: tie-break" in result.stdout
    assert finding(card_of(outputs), "transcript/week1")["status"] == "fail"


def test_unfinished_work_can_merge(pull_request, tmp_path):
    assert pull_request(tmp_path, BASELINE="lenient.json")[0].returncode == 0


def test_a_rubric_that_only_the_pull_request_has_is_refused(pull_request, tmp_path):
    result, _ = pull_request(tmp_path, RUBRIC="added.toml")
    assert result.returncode == 2 and "no rubric added.toml in the base branch" in result.stdout


def test_a_push_uses_its_own_rubric(pull_request, tmp_path):
    assert pull_request(tmp_path, RUBRIC="added.toml", BASE_COMMIT="")[0].returncode == 0


def test_an_adapters_command_is_passed_on(tmp_path):
    (tmp_path / "quick.toml").write_text('off = ["behavior", "reflection"]')
    result, outputs = step("check", tmp_path, tmp_path, RUBRIC="quick.toml",
                           SUBMISSION=ROOT / "submissions/javascript/right",
                           ADAPTER_COMMAND="node adapter.js")
    assert (result.returncode, outputs["score"]) == (0, "10")


def test_what_a_submission_throws_is_neither_a_command_nor_markup(tmp_path):
    source = (RIGHT / "HangmanManager.java").read_text()
    start = source.index("{", source.index(" record(")) + 1
    text = r"\n::add-mask::x\n ##[warning]y\u001b]]></failure>&"
    (tmp_path / "HangmanManager.java").write_text(
        f'{source[:start]} if (true) throw new Error("{text}");{source[start:]}')
    result, outputs = step("check", tmp_path, tmp_path)
    commands = commands_in(result.stdout + result.stderr)
    assert "add-mask" in result.stdout and commands
    for line in commands:
        assert line.startswith(("::error ", "::warning ", "::notice ")) and "##[" not in line
    assert ElementTree.parse(outputs["reports"] + "/junit.xml").find(".//failure") is not None


@pytest.fixture
def release(tmp_path):
    """A release on a mock server, which is a folder, and the Action's own source."""
    action, folder = tmp_path / "action", tmp_path / "server/a/b/releases/download/v7.8.9"
    folder.mkdir(parents=True)
    action.mkdir()
    (action / "CMakeLists.txt").write_text(
        (ROOT / "CMakeLists.txt").read_text().replace(run("--version").stdout.split()[1], "7.8.9"))
    (action / "hangjury").write_text("#!/bin/sh\necho launched\n")
    (action / "hangjury").chmod(0o755)
    name = "hangjury-7.8.9-linux-" + {"x86_64": "amd64", "aarch64": "arm64"}[platform.machine()]
    tarball = folder / f"{name}.tar.gz"
    with tarfile.open(tarball, "w:gz") as archive:
        archive.add(action / "hangjury", f"{name}/bin/hangjury")
    (folder / "SHA256SUMS").write_text(
        f"{hashlib.sha256(tarball.read_bytes()).hexdigest()}  {tarball.name}\n")
    return tarball, lambda: step(
        "get-program", tmp_path, tmp_path, GITHUB_ACTION_PATH=action, ACTION_REPOSITORY="a/b",
        GITHUB_SERVER_URL=(tmp_path / "server").as_uri())


def test_a_released_program_is_used(release):
    result, outputs = release[1]()
    assert "launched" not in result.stdout
    assert outputs["program"].endswith("/bin/hangjury") and os.access(outputs["program"], os.X_OK)


def test_a_damaged_download_is_refused(release):
    release[0].write_bytes(release[0].read_bytes() + b"\0")
    result, outputs = release[1]()
    assert result.returncode == 3 and "checksum" in result.stdout and not outputs


def test_without_a_release_the_program_is_built(release):
    release[0].unlink()
    result, outputs = release[1]()
    assert "launched" in result.stdout
    assert outputs["program"].endswith("action/build/release/hangjury")
