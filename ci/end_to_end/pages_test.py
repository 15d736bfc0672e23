"""The student's page and the class report, in a real browser."""

import contextlib
import shutil

import pytest
from selenium.webdriver import ActionChains, Keys

import program
from browser import chromium, requests, texts
from class_runs import grade, hand_in

HOSTILE = "</script></title><img src=x onerror=window.owned=1>"
HOSTILE_NAME = "<img src=x onerror=owned=1> \"'&"
EMPTY_HANDED = 50
NAMES = "#roll tbody th a"


def write_class(folder):
    for name, work in [("Núñez", program.TIES_GO_LAST), (HOSTILE_NAME, program.TIES_GO_LAST),
                       ("O’Brien", program.RIGHT),
                       ("Zoe", program.ROOT / "submissions/java/starter")]:
        shutil.copytree(work, folder / name, ignore=shutil.ignore_patterns("expected.toml"))
    source = folder / HOSTILE_NAME / "HangmanManager.java"
    source.write_text(source.read_text().replace(
        "return guesses;", f'throw new RuntimeException("{HOSTILE}");'))
    (folder / HOSTILE_NAME / "reflection.txt").write_text(HOSTILE)
    for number in range(EMPTY_HANDED):
        (folder / f"empty{number}").mkdir()
        (folder / f"empty{number}/notes.txt").write_text("I will hand it in tomorrow.")


def press(browser, *keys):
    ActionChains(browser).send_keys(*keys).perform()


def tab_to(browser, selector):
    """Reaches an element with the Tab key alone; each stop on the way must show its focus."""
    for _ in range(120):
        press(browser, Keys.TAB)
        outline, arrived = browser.execute_script(
            "const one = document.activeElement;"
            "return [getComputedStyle(one).outlineStyle, one.matches(arguments[0])]", selector)
        assert outline != "none"
        if arrived:
            return
    pytest.fail(f"Tab never reaches {selector}")


def fits_a_phone(browser):
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
        "width": 360, "height": 700, "deviceScaleFactor": 1, "mobile": True})
    width = browser.execute_script("return document.documentElement.scrollWidth")
    browser.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})
    return width <= 360


@contextlib.contextmanager
def visiting(browser, page):
    """Opens a page, which must stay quiet, offline and free of anything a student wrote."""
    browser.get("about:blank")
    requests(browser)
    browser.get(page.as_uri())
    yield
    assert browser.execute_script("return [window.owned, document.images.length]") == [None, 0]
    assert fits_a_phone(browser)
    assert browser.get_log("browser") == []
    assert {address.split("?")[0] for address in requests(browser)} == {page.as_uri()}


def search_by_keyboard(browser):
    assert len(texts(browser, NAMES)) == 50
    press(browser, "/", "NUNEZ ties")
    assert texts(browser, NAMES) == ["Núñez"]
    assert texts(browser, "#matches") == [f"1 of {EMPTY_HANDED + 4}"]
    press(browser, Keys.ESCAPE, "<img")
    assert texts(browser, NAMES) == [HOSTILE_NAME]
    press(browser, Keys.ESCAPE)
    tab_to(browser, "#show-all")
    press(browser, Keys.ENTER)
    assert len(texts(browser, NAMES)) == EMPTY_HANDED + 4


def search_as_staff_would(browser):
    for query, found in [("o'brien", ["O’Brien"]), ("Section A", ["Núñez"]),
                         ("section b zoe", ["Zoe"]), ("held empty7", ["empty7"]), ("held zoe", [])]:
        press(browser, "/", query)
        assert texts(browser, NAMES) == found
        press(browser, Keys.ESCAPE, Keys.TAB)
    assert texts(browser, "h1") == ["Homework 5"]
    assert "No grade yet: needs a total" in texts(browser, "#roll .tag")


def sort_by_keyboard(browser):
    press(browser, "/")
    tab_to(browser, "[data-key=score] button")
    press(browser, Keys.ENTER)
    rising = texts(browser, NAMES)[:4]
    assert (rising[0], rising[3]) == ("Zoe", "O’Brien")
    assert texts(browser, "[aria-sort=ascending]") == ["Score"]
    press(browser, Keys.SPACE)
    assert texts(browser, NAMES)[:4] == rising[::-1]
    assert texts(browser, "[aria-sort=descending]") == ["Score"]


def follow_a_mistake_by_keyboard(browser):
    assert texts(browser, ".mistake h3")[0].endswith("the last of tied families")
    assert "1 student: they have not begun" in texts(browser, ".mistake h3")
    tab_to(browser, ".present")
    press(browser, Keys.ENTER)
    assert texts(browser, "#slide .families .word") == ["b", "a"]
    assert "Núñez" not in texts(browser, "#slide")[0]
    press(browser, Keys.ARROW_RIGHT)
    assert texts(browser, "#slide h3") == texts(browser, ".mistake h3")[1:2]
    press(browser, Keys.ESCAPE)
    assert texts(browser, "#slide") == []
    browser.execute_script("document.querySelector('.mistake [data-set]').focus()")
    press(browser, Keys.ENTER)
    assert "Núñez" in texts(browser, NAMES) and "O’Brien" not in texts(browser, NAMES)
    press(browser, Keys.ENTER)
    assert len(texts(browser, NAMES)) == 50


def go_back_to_the_same_table(browser):
    browser.execute_script("document.querySelector('.mistake [data-set]').click()")
    for _ in range(2):
        browser.find_element("css selector", "[data-key=score] button").click()
    press(browser, "/", "tied tie-break")
    browser.find_element("css selector", ".who summary").click()
    shown = ("#matches", "#clear-set", "[aria-sort=descending]", NAMES, ".who[open] a")
    before = [texts(browser, selector) for selector in shown]
    assert all(before)
    browser.find_element("css selector", NAMES).click()
    for step in (browser.back, browser.refresh):
        step()
        assert [texts(browser, selector) for selector in shown] == before
        assert browser.find_element("id", "search").get_attribute("value") == "tied tie-break"


def test_the_class_report_works_by_keyboard_and_keeps_hostile_text_as_text(tmp_path):
    """One test, so that the class is graded once however the tests are shared out."""
    write_class(tmp_path / "class")
    results = tmp_path / "results"
    (tmp_path / "rubric.toml").write_text('name = "Homework 5"')
    (tmp_path / "roster.csv").write_text("name,section\nNúñez,A\nZoe,B\n")
    graded = program.run("grade", tmp_path / "class", "-o", results, "--unconfined",
                         "--rubric", tmp_path / "rubric.toml", "--roster", tmp_path / "roster.csv")
    assert graded.returncode == 0, graded.stderr
    with chromium() as browser:
        for use in (search_by_keyboard, search_as_staff_would, sort_by_keyboard,
                    follow_a_mistake_by_keyboard):
            with visiting(browser, results / "index.html"):
                use(browser)
        go_back_to_the_same_table(browser)
        browser.get((results / "index.html").as_uri())
        press(browser, "/", "onerror")
        browser.find_element("css selector", NAMES).click()
        assert texts(browser, "h1") == [HOSTILE_NAME]
        assert texts(browser, "blockquote") == [HOSTILE]
        assert HOSTILE in texts(browser, "#fix")[0] and HOSTILE in texts(browser, "#code")[0]
        assert "Núñez" not in browser.page_source
        assert browser.execute_script("return document.images.length") == 0


@pytest.mark.parametrize("rule, heading", [
    ('["last"]', "keep the first of tied families"),
    ('["most", "first"]', "ignore how many letters a tied family reveals"),
])
def test_a_mistakes_heading_fits_the_courses_own_tie_rule(tmp_path, rule, heading):
    """The work keeps the first pattern, which is right under the usual rule."""
    hand_in(tmp_path / "class", "kim")
    (tmp_path / "rubric.toml").write_text(f"[contract]\ntie_rule = {rule}")
    grade(tmp_path / "class", tmp_path / "results", "--only", "tie-break",
          "--rubric", tmp_path / "rubric.toml")
    assert f"</b>: they {heading}</h3>" in (tmp_path / "results/index.html").read_text()


def test_check_draws_the_page_and_its_policy_admits_no_other_script(tmp_path):
    page = tmp_path / "page.html"
    program.run("check", program.TIES_GO_LAST, "--only", "tie-break",
                "--format", "html", "-o", page)
    source = (program.TIES_GO_LAST / "HangmanManager.java").read_text()
    with chromium() as browser:
        with visiting(browser, page):
            assert texts(browser, ".line code") == source.splitlines()
            assert texts(browser, ".families .good .word") == ["b"]
            tab_to(browser, ".place a")
            press(browser, Keys.ENTER)
            assert ">= largest" in texts(browser, ".line:target")[0]
            assert "tie-break" in texts(browser, ".line:target + .remark")[0]
        page.write_text(page.read_text().replace("<main>", "<main><script>owned = 1</script>"))
        browser.refresh()
        assert browser.execute_script("return window.owned") is None
        assert "Content Security Policy" in str(browser.get_log("browser"))
