"""A class to mark, a network that a test can slow or cut, and an assistant at the marking page."""

import contextlib
import http.client
import http.server
import json
import threading
import time
import urllib.parse
import uuid

from browser import texts
from class_runs import grade, hand_in
from program import TIES_GO_LAST, run
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

RUBRIC = """
name = "Homework 5"
[manual.comments]
title = "Comments"
points = 10
deductions.no-header = { points = 2, comment = "The class needs a comment." }
deductions.wordy = { points = 1, comment = "Say less." }
[late]
due = 2027-02-04T23:59:00-08:00
percent_per_day = 10
max_days = 2
"""
ROSTER = "name,login,section\nKim A,kim,A\nLee B,lee,B\nMo C,mo,B\nPat D,pat,B\nRay E,ray,A\n"
MARKUP = "<img src=x onerror=alert(1)>"
SAVE = "<Ctrl+Enter>"


def graded_class(course):
    """Kim and Lee break ties wrongly, Pat's code does not compile, Ray has none, Mo is absent."""
    download, source = course / "download", (TIES_GO_LAST / "HangmanManager.java").read_text()
    hand_in(download, "kim", f"// {MARKUP}\n{source}")
    hand_in(download, "lee", f"\n\n\n{source}")
    hand_in(download, "pat", "public class HangmanManager { what now }\n")
    (download / "ray").mkdir()
    (download / "ray/sorry.txt").write_text(f"My laptop broke. {MARKUP}")
    (course / "rubric.toml").write_text(RUBRIC)
    (course / "roster.csv").write_text(ROSTER)
    results = course / "results"
    grade(download, results, "--only", "build,tie-break,transcript",
          "--rubric", course / "rubric.toml", "--roster", course / "roster.csv")
    assert run("serve", results, "--invite", "ann", "--invite", "bob").returncode == 0
    return results


def ask(link, body=None, **headers):
    address = urllib.parse.urlsplit(link)
    with contextlib.closing(http.client.HTTPConnection(address.netloc, timeout=60)) as connection:
        connection.request("POST" if body else "GET", link.split(address.netloc)[1], body, headers)
        answer = connection.getresponse()
        return answer.status, answer.read().decode(errors="replace"), answer.getheaders()


def mark(link, student, withdraw=(), **row):
    """Gives a mark as somebody at another browser would, and returns the status."""
    give = [{"student": student, **row}]
    action = {"id": str(uuid.uuid4()), "give": give, "withdraw": list(withdraw)}
    return ask(link + "marks", json.dumps(action))[0]


def entry(link, student):
    return json.loads(ask(f"{link}student?id={student}")[1])["entry"]


class Relay(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        network = self.server
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if network.down:
            return
        time.sleep(network.delay)
        with contextlib.suppress(OSError):
            status, text, headers = ask(network.site + self.path, body, **self.headers)
            if body and network.answers_to_cut > 0:
                network.answers_to_cut -= 1
                return
            self.send_response(status)
            for name, value in headers:
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(text.encode())

    do_POST = do_GET

    def log_message(self, *_):
        pass


class Network(http.server.ThreadingHTTPServer):
    """Stands between the browser and the server. `link` leads through it."""
    delay, down, answers_to_cut = 0.0, False, 0

    def __init__(self, link):
        super().__init__(("127.0.0.1", 0), Relay)
        self.site = link.rsplit("/", 2)[0]
        self.link = link.replace(self.site, f"http://127.0.0.1:{self.server_port}")
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()


class Assistant:
    """Ann at her browser. `colleague` is Bob's link."""

    def __init__(self, browser, network, colleague):
        self.browser, self.network, self.colleague = browser, network, colleague

    def open(self, student):
        self.browser.get(f"{self.network.link}#{student}")
        self.until(lambda: self.text("#identity").startswith(student)
                   and "Reading" not in self.text("#sources"))

    def press(self, keys):
        first, *rest = keys.split(SAVE)
        chain = ActionChains(self.browser, duration=0).send_keys(first)
        for text in rest:
            chain.key_down(Keys.CONTROL).send_keys(Keys.ENTER).key_up(Keys.CONTROL).send_keys(text)
        chain.perform()

    def click(self, words):
        """Clicks the first button, or line of code, that starts with these words."""
        path = f'//*[self::button or @class="line"][starts-with(., "{words}")]'
        self.until(lambda: self.browser.find_element("xpath", path).click() or True)

    def text(self, selector):
        return "\n".join(texts(self.browser, selector))

    def until(self, condition):
        WebDriverWait(self.browser, 20, 0.05, [Exception]).until(lambda _: condition())

    def sees(self, selector, words):
        self.until(lambda: words in self.text(selector))

    def saved(self, student):
        """The marks that the server has, once no action is waiting."""
        self.until(lambda: not self.text(".waiting"))
        return [" ".join(filter(None, map(row.get, ("who", "check", "points", "comment", "line"))))
                for row in entry(self.colleague, student)["rows"]]
