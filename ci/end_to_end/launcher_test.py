"""The launcher, on a copy of itself with stand-ins for the build tools."""

import shutil
import subprocess

import pytest
from program import ROOT

FAKE_CMAKE = """#!/bin/sh
echo "$1" >> "$CALLS"
[ "$1" = --build ] || { touch "$4/build.ninja"; exit; }
[ ! -e "$CALLS.fail" ] || { echo "error: broken"; exit 1; }
sleep 0.3
printf '#!/bin/sh\\necho "$PWD" "$@"\\n' > "$2/hangjury"
chmod +x "$2/hangjury"
"""


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    root = tmp_path / "a checkout"
    for folder in "cmake reference properties golden harness ci bin".split():
        (root / folder).mkdir(parents=True)
    for name in ("hangjury", "ci/install-packages"):
        shutil.copy(ROOT / name, root / name)
    for name in ("CMakeLists.txt", "CMakePresets.json", "ci/packages.txt", "golden/a.cpp"):
        (root / name).touch()
    (root / "bin/cmake").write_text(FAKE_CMAKE)
    (root / "bin/cmake").chmod(0o755)
    monkeypatch.setenv("PATH", f"{root}/bin:/usr/bin:/bin")
    monkeypatch.setenv("CALLS", str(tmp_path / "calls"))
    return root


def launch(root):
    return subprocess.Popen([root / "hangjury", "check", "x y"], cwd="/", text=True,
                            stdout=subprocess.PIPE, stderr=subprocess.PIPE)


def builds(root):
    return (root.parent / "calls").read_text().count("--build")


def test_two_at_once_build_once_and_only_a_change_builds_again(checkout):
    for launcher in [launch(checkout), launch(checkout)]:
        assert launcher.communicate()[0] == "/ check x y\n"
    assert launch(checkout).communicate() == ("/ check x y\n", "")
    assert builds(checkout) == 1
    (checkout / "golden/a.cpp").write_text("changed")
    launch(checkout).communicate()
    assert builds(checkout) == 2


def test_a_failed_build_is_a_grader_fault_and_is_tried_again(checkout):
    (checkout.parent / "calls.fail").touch()
    launcher = launch(checkout)
    assert "error: broken" in launcher.communicate()[1] and launcher.returncode == 3
    (checkout.parent / "calls.fail").unlink()
    assert launch(checkout).communicate()[0] == "/ check x y\n"
