"""`hangjury serve RESULTS`: staff mark in a browser."""

import contextlib
import fcntl
import http.client
import json
import shutil
import subprocess
import urllib.parse
import uuid

import pytest
from browser import chromium, texts
from class_runs import QUICK, RIGHT_SOURCE, grade, hand_in
from program import PROGRAM, run
from selenium.webdriver import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

RUBRIC = """
[manual.comments]
title = "Comments"
points = 10
deductions.no-header = { points = 2, comment = "The class needs a comment." }
deductions.wordy = { points = 1, comment = "Say less." }
"""
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    """Two students with no reflection, and one who handed in nothing."""
    course = tmp_path_factory.mktemp("course")
    for name in ("kim", "lee"):
        hand_in(course / "download", name, f"// {MARKUP}\n{RIGHT_SOURCE}")
    (course / "rubric.toml").write_text(RUBRIC)
    (course / "roster.csv").write_text("name,login,section\nKim A,kim,A\nLee B,lee,B\nMo C,mo,B\n")
    grade(course / "download", course / "results", *QUICK, "--jobs", "1",
          "--rubric", course / "rubric.toml", "--roster", course / "roster.csv")
    assert run("serve", course / "results", "--invite", "ann", "--invite", "bob").returncode == 0
    return course / "results"


@pytest.fixture
def results(graded, tmp_path):
    return shutil.copytree(graded, tmp_path / "results")


@pytest.fixture
def links(results):
    with subprocess.Popen([PROGRAM, "serve", results, "--port", "0"], text=True,
                          stdout=subprocess.PIPE) as server:
        try:
            yield [server.stdout.readline().split()[-1] for _ in ("ann", "bob")]
        finally:
            server.kill()


def ask(link, body=None, **headers):
    address = urllib.parse.urlsplit(link)
    with contextlib.closing(http.client.HTTPConnection(address.netloc, timeout=60)) as connection:
        connection.request("POST" if body else "GET", link.split(address.netloc)[1], body, headers)
        answer = connection.getresponse()
        return answer.status, answer.read().decode(errors="replace")


def entry(link, student):
    return json.loads(ask(f"{link}student?id={student}")[1])["entry"]


def mark(link, seen, replacing=False, **row):
    remove = [one["key"] for one in seen["rows"] if replacing]
    edit = {"student": seen["id"], "version": seen["version"], "remove": remove, "add": [row]}
    return ask(link + "marks", json.dumps({"id": str(uuid.uuid4()), "edits": [edit]}))[0]


@contextlib.contextmanager
def locked(results):
    with open(results / "records/hangjury.lock") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def test_nothing_is_reachable_without_a_link(results, links):
    ann, bob = links
    site = ann.rsplit("/", 2)[0]
    assert run("serve", results, "--revoke", "bob").returncode == 0
    for link in (site + "/", site + "/report/index.html", site + "//queue", bob, bob + "queue"):
        assert ask(link)[0] == 403
    for path in ("records/log.jsonl", "feedback/..%2Frecords%2Fstaff%2Fann", "feedback/.."):
        assert ask(f"{ann}report/{path}")[0] == 404
    assert ask(ann + "queue", Host="other.example")[0] == 403
    assert ask(ann + "marks", "[]", Origin="http://other.example")[0] == 403
    assert ask(ann + "marks", "[" * 1000)[0] == 400
    assert ask(ann + "queue")[0] == 200


def test_a_conflict_is_refused_and_the_reports_agree_with_the_browser(results, links):
    ann, bob = links
    seen = entry(bob, "kim")
    assert mark(ann, seen, check="total", points="7") == 200
    assert mark(bob, seen, check="total", points="4") == 409
    assert mark(bob, entry(bob, "kim"), replacing=True, check="total", points="4") == 200
    assert mark(ann, entry(ann, "mo"), check="total", points="2") == 200
    served = ask(ann + "report/gradebook.csv")[1]
    assert "kim,A,22" in served and "mo,B,2" in served  # Kim's 4 of 20, scaled to 110.
    assert run("report", results).returncode == 0
    assert (results / "gradebook.csv").read_bytes().decode() == served


def test_an_assistant_marks_by_keyboard(results, links):
    def saved():
        queue = json.loads(ask(links[0] + "queue")[1])["entries"]
        return [(one["id"], row["check"], row["points"], row["line"])
                for one in queue for row in one["rows"]]

    with chromium() as browser:
        def press(keys):
            ActionChains(browser).send_keys(keys).perform()

        def await_text(selector, text):
            WebDriverWait(browser, 30, poll_frequency=0.1).until(
                lambda _: text in "".join(texts(browser, selector)))

        browser.get(links[0])
        await_text("#work", MARKUP)
        with locked(results):
            press("12nf")
            await_text("#status", "3 changes wait")
            assert not saved()
        await_text("#count", "2 of 2 marked")
        marks = [("kim", "comments", "no-header wordy", ""), ("lee", "comments", "10", "")]
        assert saved() == marks

        browser.find_element("css selector", ".line").click()
        press(MARKUP + "\n")
        await_text(".remark", MARKUP)
        marks.append(("lee", "comments", "", "HangmanManager.java:1"))
        press("je")
        await_text("#question", "all 2")
        press("dismiss\n")
        await_text("#marks", "dismiss")
        dismissed = [(who, "reflection", "dismiss", "") for who in ("kim", "lee")]
        assert sorted(saved()) == sorted(marks + dismissed)
        press("u")
        await_text("#subjects", "reflection")
        assert saved() == marks
        assert not browser.find_elements("css selector", "img")
        assert not [one for one in browser.get_log("browser")
                    if one["source"] in ("security", "javascript")]
