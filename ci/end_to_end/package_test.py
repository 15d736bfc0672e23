"""The .deb and the tarball, made from the program's own build folder."""

import os
import pathlib
import re
import subprocess

import pytest

from course_files import files_with_a_solution
from program import PROGRAM, RIGHT, ROOT, run

BUILD = pathlib.Path(os.environ.get("HANGJURY_BUILD", PROGRAM.parent))
pytestmark = pytest.mark.skipif(not (BUILD / "CPackConfig.cmake").exists(),
                                reason="the program is not in a static build's folder")


def output(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                          encoding="utf-8", timeout=600, **options).stdout


def files_in(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    prefix = tmp_path_factory.mktemp("installed")
    output("cmake", "--install", BUILD, "--component", "program", "--prefix", prefix)
    return prefix


def test_both_packages_hold_a_program_that_stands_alone_and_no_solution(installed, tmp_path):
    output(ROOT / "ci/package", "--from", BUILD, tmp_path)
    output("sha256sum", "--check", "SHA256SUMS", cwd=tmp_path)
    (deb,), (tarball,) = tmp_path.glob("*.deb"), tmp_path.glob("*.tar.gz")
    output("dpkg-deb", "--extract", deb, tmp_path / "deb")
    output("tar", "-xzf", tarball, "-C", tmp_path)
    prefix = tmp_path / tarball.name.removesuffix(".tar.gz")

    assert files_in(prefix) == files_in(tmp_path / "deb/usr") == files_in(installed)
    assert not [name for name in files_in(prefix) if name.endswith((".h", ".a", ".cpp", ".java"))]
    assert not files_with_a_solution(prefix)
    assert "openjdk-17-jdk-headless" in output("dpkg-deb", "--field", deb, "Depends")
    assert "statically linked" in output("file", prefix / "bin/hangjury")
    assert "5/5" in output(prefix / "bin/hangjury", "check", RIGHT, "--only", "build", cwd="/")


def test_the_man_page_has_every_option_of_every_command(installed):
    page = output("groff", "-man", "-ww", "-k", "-Tutf8", "-P-cbou", "-rLL=200n",
                  installed / "share/man/man1/hangjury.1")
    assert "warning" not in page
    commands = re.findall(r"^  ([a-z]+)  ", run("--help").stdout, re.MULTILINE)
    assert "check" in commands
    for command in commands:
        section = page.split(f"\n   hangjury {command}")[1].split("\n   hangjury ")[0]
        for option in re.findall(r"^  (?:-\w,)?(--[a-z-]+)", run(command, "--help").stdout, re.M):
            assert option == "--help" or option in section, (command, option)


@pytest.mark.parametrize("line, offers", [
    ("che", "check"), ("check --form", "--format"), ("check --format sa", "sarif"),
    ("check --format = ju", "junit"), ("bundle --rubric x g", "gradescope"),
    ("check --rubric x", ""), ("init java j", "")])
def test_bash_completes(installed, line, offers):
    script = ('source "$0"; COMP_WORDS=(hangjury "$@"); COMP_CWORD=$#; _hangjury;'
              'echo "${COMPREPLY[*]}"')
    assert output("bash", "-c", script, installed / "share/bash-completion/completions/hangjury",
                  *line.split()).strip() == offers


def test_zsh_is_given_the_options_of_the_command(installed):
    script = ('_arguments() { print -rl -- "$@" }; words=(hangjury bundle ""); CURRENT=3;'
              'fpath=($1); autoload _hangjury; _hangjury')
    given = output("zsh", "-fc", script, "-", installed / "share/zsh/site-functions").splitlines()
    assert ":PLATFORM:(gradescope prairielearn autolab)" in given
    assert "--language[Accept only this language]:NAME:(java cpp python)" in given


def test_every_link_in_the_installed_manual_leads_somewhere(installed):
    links = [(page, target) for page in installed.glob("share/doc/hangjury/docs/*.md")
             for target in re.findall(r"[^[]\]\((?!https?:)([^)#]+)", page.read_text())]
    assert links and not [link for link in links if not (link[0].parent / link[1]).exists()]
