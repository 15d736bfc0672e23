"""`hangjury serve`: students check their work over HTTP."""

import contextlib
import http.client
import os
import subprocess

import pytest
from browser import chromium, texts
from program import PROGRAM, ROOT
from selenium.webdriver.support.wait import WebDriverWait

RIGHT = ROOT / "submissions/java/right/HangmanManager.java"
PASSCODE = {"X-Passcode": "gallows"}


@contextlib.contextmanager
def serving(*options):
    with subprocess.Popen([PROGRAM, "serve", "--port", "0", "--jobs", "1", *options], text=True,
                          env={**os.environ, "HANGJURY_PASSCODE": "gallows"},
                          stdout=subprocess.PIPE) as server:
        try:
            yield server.stdout.readline().split("//")[1].strip("/\n")
        finally:
            server.terminate()


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    rubric = tmp_path_factory.mktemp("course") / "rubric.toml"
    rubric.write_text('[visibility]\ntie-break = "hidden"\n')
    with serving("--rubric", rubric) as listening:
        yield listening


def post(address, path, body=b"", headers=PASSCODE):
    with contextlib.closing(http.client.HTTPConnection(address, timeout=60)) as connection:
        connection.request("POST", path, body, headers)
        answer = connection.getresponse()
        return answer.status, answer.read().decode()


def test_a_script_gets_the_page_without_hidden_checks(address):
    status, page = post(address, "/check?name=HangmanManager.java", RIGHT.read_bytes())
    assert status == 200 and "largest-family" in page and "tie-break" not in page


@pytest.mark.parametrize("path, headers, status", [
    ("/check?name=a.java", {}, 401),
    ("/check?name=a.java", {**PASSCODE, "Sec-Fetch-Site": "cross-site"}, 403),
    ("/check?name=a.java", {**PASSCODE, "Origin": "null"}, 403),
    ("/check?name=a.java", {**PASSCODE, "Content-Length": "3000000"}, 413),
    ("/check", PASSCODE, 400),
    ("/check?name=..", PASSCODE, 400),
    ("/check?name=a.java&size=9&name=b.java", PASSCODE, 400),
])
def test_a_bad_request_is_refused(address, path, headers, status):
    assert post(address, path, headers=headers)[0] == status


def test_a_client_that_sends_too_often_is_told_to_wait(address):
    # The count starts afresh each minute, which may happen once among these.
    statuses = [post(address, "/check", headers={"X-Forwarded-For": "ann"})[0] for _ in range(61)]
    assert statuses[:30] == [401] * 30 and 429 in statuses
    assert post(address, "/check", headers={"X-Forwarded-For": "bob"})[0] == 401


def test_a_student_chooses_files_and_gives_the_passcode(address, tmp_path):
    (tmp_path / "reflection.txt").write_text("I learned about maps.")
    with chromium() as browser:
        wait = WebDriverWait(browser, 60, poll_frequency=0.1)
        browser.get(f"http://{address}/")
        browser.find_element("id", "files").send_keys(f"{tmp_path / 'reflection.txt'}\n{RIGHT}")
        wait.until(lambda _: texts(browser, "#locked"))
        browser.find_element("id", "passcode").send_keys("gallows\n")
        wait.until(lambda _: "class HangmanManager" in texts(browser, "#feedback")[0])
        assert not [one for one in browser.get_log("browser") if one["source"] == "security"]
