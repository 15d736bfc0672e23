"""An outside project builds against the installed package."""

import os
import pathlib
import subprocess

import pytest

from program import PROGRAM, ROOT

BUILD = pathlib.Path(os.environ.get("HANGJURY_BUILD", PROGRAM.parent))


def succeed(*command):
    result = subprocess.run(command, capture_output=True, text=True, timeout=600)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.mark.skipif(not (BUILD / "CMakeCache.txt").exists(), reason="needs the build folder")
def test_the_installed_package_judges_an_outside_class_and_holds_no_solution(tmp_path):
    prefix, build = tmp_path / "prefix", tmp_path / "build"
    succeed("cmake", "--install", BUILD, "--component", "conformance", "--prefix", prefix)
    for path in prefix.rglob("*"):
        if path.is_file() and path.suffix != ".a":
            assert path.suffix in (".h", ".cmake")
            assert "class HangmanManager" not in path.read_text()
            assert str(ROOT) not in path.read_text()
    succeed("cmake", "-G", "Ninja", "-S", ROOT / "ci/conformance_example", "-B", build,
            f"-DCMAKE_PREFIX_PATH={prefix}")
    succeed("cmake", "--build", build)
    output = succeed(build / "consumer_test")
    assert "OK ] Bitmask/HangmanConformance/0.TieBreak" in output
    assert "OK ] Bitmask/HangmanConformance/0.TranscriptHandout" in output
    assert "SKIPPED" not in output
