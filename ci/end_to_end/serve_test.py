"""`hangjury serve`: students check their work over HTTP."""

import contextlib
import http.client
import os
import socket
import subprocess

import pytest
from browser import chromium, texts
from examples import find_example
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


def test_curl_sends_a_form_and_is_told_when_it_is_too_large(address, tmp_path):
    def curl(*files):
        fields = [word for file in files for word in ("-F", f"file=@{file}")]
        return subprocess.run(
            ["curl", "-sS", "--noproxy", "*", "-w", "%{http_code}", "-F", "passcode=gallows",
             *fields, f"http://{address}/check"], capture_output=True, text=True, check=True).stdout
    page = curl(RIGHT, RIGHT.with_name("reflection.txt"))
    assert page.endswith("200") and "Your reflection" in page
    (tmp_path / "big.zip").write_bytes(bytes(3 << 20))
    assert curl(tmp_path / "big.zip").endswith("413")


def test_a_client_that_reads_only_after_sending_too_much_gets_its_answer(address):
    assert post(address, "/check?name=a.zip", bytes(20 << 20))[0] == 413


def slow_work():
    """Right work that keeps a worker busy for a second as its class is first loaded."""
    return RIGHT.read_text().replace("private String pattern;", """private String pattern;
        static { if (System.getProperty("slept") == null) try {
            System.setProperty("slept", ""); Thread.sleep(1000);
        } catch (Exception stopped) {} }""")


def test_an_upload_whose_client_has_gone_leaves_the_queue(address):
    def upload(ticket):
        body = slow_work().encode()
        client = socket.create_connection(address.split(":"))
        head = (f"POST /check?name={RIGHT.name} HTTP/1.1\r\nHost: x\r\nX-Ticket: {ticket}\r\n"
                f"X-Passcode: gallows\r\nContent-Length: {len(body)}\r\n\r\n")
        client.sendall(head.encode() + body)
        return client

    def place(ticket):
        with contextlib.closing(http.client.HTTPConnection(address, timeout=60)) as connection:
            connection.request("GET", f"/place?ticket={ticket}")
            return int(connection.getresponse().read())

    wait = WebDriverWait(None, 30, poll_frequency=0.01)
    with upload("first"), upload("leaves") as leaves, upload("stays") as stays:
        wait.until(lambda _: place("stays") == 2)
        leaves.close()
        assert (place("leaves"), place("stays")) == (0, 1)
        assert stays.recv(100).startswith(b"HTTP/1.1 200")


class Page:
    """The upload page, as a student uses it."""

    def __init__(self, browser):
        self.browser = browser

    def until(self, selector, words=""):
        WebDriverWait(self.browser, 60, poll_frequency=0.05).until(
            lambda _: any(words in text for text in texts(self.browser, selector)))
        return texts(self.browser, selector)[0]

    def type(self, name, keys):
        self.browser.find_element("id", name).send_keys(str(keys))

    def press(self, label):
        self.browser.find_element("xpath", f"//*[text()='{label}']").click()

    def paste(self, code):
        self.browser.execute_script(
            "const box = document.querySelector('textarea'); box.closest('details').open = true;"
            "box.value = arguments[0]; box.dispatchEvent(new Event('input'));", code)

    def network(self, **conditions):
        self.browser.set_network_conditions(**{"latency": 0, "throughput": 1 << 30, **conditions})


@pytest.fixture(scope="module")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture
def locked(browser, address):
    page = Page(browser)
    page.network()
    browser.switch_to.new_window("tab")
    browser.get(f"http://{address}/")
    yield page
    assert not [one for one in browser.get_log("browser")
                if one["source"] in ("security", "javascript")]


@pytest.fixture
def page(locked):
    locked.browser.execute_script("sessionStorage.setItem('passcode', 'gallows')")
    locked.browser.refresh()
    return locked


def test_a_wrong_passcode_is_called_wrong_and_a_reload_forgets_nothing(locked):
    assert "reflection.txt" in locked.until("#upload p", "HangmanManager.java")
    locked.type("files", f"{RIGHT.with_name('reflection.txt')}\n{RIGHT}")
    assert "wrong" not in locked.until("#status", "passcode")
    locked.type("passcode", "šibenica\n")
    locked.until("#status", "That passcode is wrong.")
    locked.type("passcode", "gallows\n")
    locked.until("#feedback", "Your reflection")
    locked.paste("class HangmanManager { pasted }")
    locked.browser.refresh()
    locked.until("#status", "cleared your last check (")
    locked.press("Check this code")
    locked.until("#feedback", "{ pasted }")


def test_pasted_code_is_what_is_sent_while_the_passcode_is_asked_for(locked):
    locked.type("files", RIGHT)
    locked.until("#locked")
    locked.paste("class HangmanManager { pasted }")
    locked.type("passcode", "gallows")
    locked.press("Check this code")
    assert "{ pasted }" in locked.until("#feedback", "Pasted code")


def test_a_file_that_comes_during_a_check_replaces_it(page, tmp_path):
    page.network(latency=300)
    (tmp_path / RIGHT.name).write_text(slow_work())
    page.type("files", tmp_path / RIGHT.name)
    page.until("#busy")
    page.browser.execute_script("""
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File(["class HangmanManager { dropped }"], "Dropped.java"));
        document.dispatchEvent(new DragEvent("drop", {dataTransfer}));""")
    assert "{ dropped }" in page.until("#feedback", "Your code")


def test_a_dropped_connection_leaves_no_old_feedback_and_keeps_the_code(page):
    page.paste("class HangmanManager { first }")
    page.press("Check this code")
    page.until("#feedback", "{ first }")
    page.paste("class HangmanManager { second }")
    page.network(offline=True)
    page.press("Check again")
    page.until("#status", "could not be reached")
    assert not any(texts(page.browser, "#feedback"))
    page.network()
    page.press("Check this code")
    page.until("#feedback", "{ second }")


def test_check_again_never_shows_feedback_on_a_file_that_has_since_changed(page, tmp_path):
    work = tmp_path / RIGHT.name
    work.write_text("class HangmanManager { first }")
    page.type("files", work)
    page.until("#feedback .score", "Check again")
    page.press("Check again")
    page.until("#feedback", "{ first }")
    work.write_text("class HangmanManager { the second }")
    os.utime(work, (1e9, 1e9))
    page.press("Check again")
    page.until("#status", "Your files have changed")
    assert not any(texts(page.browser, "#feedback"))


@pytest.mark.parametrize("example, language", [
    ("java/right", "Java"), ("python/right", "Python"), ("cpp/right-bitmask", "C++")])
def test_right_code_that_is_pasted_has_nothing_to_fix(page, example, language):
    code, = (text for name, text in find_example(example).files.items() if "anager" in name)
    page.paste(code)
    page.press("Check this code")
    assert "You sent no reflection" in page.until("#feedback .score", "not final")
    assert page.until(".kicker").endswith(language) and not texts(page.browser, "#fix")
    page.browser.find_element("link text", "Your code").click()
    assert texts(page.browser, "#feedback :target h2") == ["Your code"]


def test_work_that_would_be_held_is_told_what_to_mend(page):
    page.paste("public class HangmanManager { private HangmanManager(long a) {} }")
    page.press("Check this code")
    assert "decide" not in page.until("#feedback", "mend this before you hand it in")
