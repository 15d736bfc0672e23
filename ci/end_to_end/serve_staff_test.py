"""`hangjury serve RESULTS`: staff mark in a browser."""

import fcntl
import shutil
import subprocess

import pytest
from browser import chromium
from marking import MARKUP, SAVE, Assistant, Network, ask, entry, graded_class, mark
from program import PROGRAM, run
from selenium.webdriver import ActionChains, Keys


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    return graded_class(tmp_path_factory.mktemp("course"))


@pytest.fixture(scope="module")
def browser():
    with chromium() as shared:
        yield shared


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


@pytest.fixture
def ann(browser, links):
    """She has Kim's work open. Whatever she does, no text may become markup."""
    with Network(links[0]) as network:
        assistant = Assistant(browser, network, links[1])
        assistant.open("kim")
        yield assistant
        assert not browser.find_elements("css selector", "img")
        browser.execute_script("localStorage.clear()")
        browser.get("about:blank")
        network.shutdown()
    assert not [one for one in browser.get_log("browser")
                if one["source"] in ("security", "javascript")]


def test_nothing_is_reachable_without_a_link(results, links):
    ann, bob = links
    assert run("serve", results, "--revoke", "bob").returncode == 0
    assert ask(bob + "queue")[0] == 403
    assert ask(ann + "report/feedback/..%2Frecords%2Fstaff%2Fann")[0] == 404
    assert ask(ann + "marks", "[]", Origin="http://other.example")[0] == 403
    assert ask(ann + "queue")[0] == 200


def test_the_reports_agree_with_the_browser(results, links):
    ann, bob = links
    assert mark(ann, "kim", check="total", points="7") == 200
    assert mark(bob, "mo", check="total", points="2") == 200
    served = ask(ann + "report/gradebook.csv")[1]
    assert "mo,B,2" in served
    assert run("report", results).returncode == 0
    assert (results / "gradebook.csv").read_bytes().decode() == served


def test_marks_that_contradict_nothing_all_stand(ann):
    mark(ann.colleague, "kim", check="comments", comment="Neat.")
    ann.press("12")
    assert ann.saved("kim") == ["bob comments Neat.", "ann comments no-header",
                                "ann comments wordy"]
    ann.sees(".selected", "7/10")
    assert not ann.text(".refused")


def test_a_conflict_stays_with_its_text_until_it_is_dealt_with(ann):
    mark(ann.colleague, "kim", check="comments", points="9")
    ann.press(f"g6\t{MARKUP}{SAVE}n1")
    assert ann.saved("lee") == ["ann comments no-header"]
    ann.browser.refresh()
    for words in ("Kim A", MARKUP, "comments: 9 (bob)"):
        ann.sees(".refused", words)
    ann.click("Replace theirs")
    assert ann.saved("kim") == [f"ann comments 6 {MARKUP}"]


def test_line_comments_outlast_every_change_of_points(ann):
    for line, comment, deduction in (("1//", "First", "no-header"), ("2import", "Second", "wordy")):
        ann.click(line)
        ann.press(comment)
        ann.browser.find_element("id", "points").send_keys(deduction + "\n")
        ann.sees("#sources", comment)
    ann.sees(".selected", "7/10")
    ann.press("10g4\n")
    assert sorted(ann.saved("kim")) == ["ann comments 4",
                                        "ann comments First HangmanManager.java:1",
                                        "ann comments Second HangmanManager.java:2"]


def test_keys_never_wait_for_a_slow_server(ann):
    ann.network.delay = 0.3
    ann.press(f"2cfunny names{SAVE}n1u1jd")
    assert ann.saved("kim") == ["ann comments wordy", "ann comments funny names"]
    assert ann.saved("lee") == ["ann comments no-header", "ann tie-break dismiss"]


def test_enter_does_not_end_a_comment(ann):
    ann.press(f"cGood.\nfun, 2 do{SAVE}")
    assert ann.saved("kim") == ["ann comments Good.\nfun, 2 do"]


def test_going_back_finds_students_who_have_left_the_queue_by_being_marked(ann):
    ann.browser.find_element("id", "unmarked").click()
    ann.press("1n1n")
    ann.sees("#count", "2 of 4 marked")
    ann.browser.refresh()
    ann.sees("#name", "Pat D")
    ann.press("pp2n2")
    for student in ("kim", "lee"):
        assert ann.saved(student) == ["ann comments no-header", "ann comments wordy"]


def test_marking_keys_say_when_there_is_nothing_to_mark(ann):
    ann.open("mo")
    for key in "f1":
        ann.press(key)
        assert "Mo C has no manual items" in ann.text("#status") and not ann.text("#recent li")


def test_a_waiting_undo_names_its_target(ann):
    ann.press("1")
    assert ann.saved("kim")
    ann.network.down = True
    ann.press("n2uu")
    ann.sees(".waiting", "Lee B: undo of comments: wordy")
    ann.sees(".waiting", "Kim A: undo of comments: no-header")
    assert not ann.text("[aria-pressed=true]")
    ann.network.down = False
    assert ann.saved("kim") == ann.saved("lee") == []


def test_marks_keep_their_students_while_the_server_is_down_or_busy(ann, results):
    ann.network.down = True
    ann.press("1n2")
    ann.sees("#trouble", "cannot be reached. 2 changes wait")
    assert ann.text("#name") == "Lee B" and MARKUP not in ann.text("#sources")
    with open(results / "records/hangjury.lock") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        ann.network.down = False
        ann.browser.refresh()
        ann.sees("#trouble", "being graded or redrawn. 2 changes wait")
    assert ann.saved("kim") == ["ann comments no-header"]
    assert ann.saved("lee") == ["ann comments wordy"]


def test_an_action_whose_answer_is_cut_off_is_saved_once(ann):
    for keys, marks in (("a-3\n", 1), ("1", 2), ("u", 1)):
        ann.network.answers_to_cut = 1
        ann.press(keys)
        assert ann.saved("kim") == ["ann adjust -3", "ann comments no-header"][:marks]
        assert ann.network.answers_to_cut == 0 and not ann.text(".refused")


def test_undo_takes_back_only_ones_own_last_action(ann):
    ann.press("g7\n0")
    assert ann.saved("kim") == ["ann comments 10"]
    mark(ann.colleague, "kim", check="adjust", points="1")
    mark(ann.colleague, "lee", check="comments", points="9")
    ann.press("ng3\nu")
    ann.sees("#recent", "Lee B: Undid comments: 3, which had not been saved")
    assert ann.saved("kim") == ["ann comments 10", "bob adjust 1"]
    ann.browser.refresh()
    ann.sees("#name", "Lee B")
    ann.press("u")
    ann.sees("#recent", "Kim A: Undid comments: 10 (ann). Restored comments: 7 (ann)")
    assert ann.saved("kim") == ["ann comments 7", "bob adjust 1"]
    assert ann.saved("lee") == ["bob comments 9"] and ann.text("#name") == "Lee B"


def test_a_colleagues_deduction_is_taken_back_only_on_purpose(ann):
    mark(ann.colleague, "lee", check="comments", points="wordy")
    ann.open("lee")
    ann.press("2")
    assert ann.saved("lee") == ["bob comments wordy"]
    ann.click("Take it back")
    assert ann.saved("lee") == ["ann comments 10"]
    ann.press("1")
    assert ann.saved("lee")
    mark(ann.colleague, "lee", check="comments", points="no-header")
    ann.browser.refresh()
    ann.sees("#marks", "(bob)")
    ann.press("1")
    ann.sees("#recent", "it still counts, since bob applied it too")


def test_the_closed_list_of_students_takes_no_key(ann):
    ann.browser.execute_script("document.getElementById('students').focus()")
    ann.press("r" + Keys.ESCAPE + "f")
    assert ann.saved("kim") == ["ann comments 10"] and ann.text("#name") == "Kim A"


@pytest.mark.parametrize("start, keys", [("unmarked", Keys.TAB + "fu"), ("students", "Lu")])
def test_a_name_typed_into_the_list_of_students_runs_no_shortcut(ann, start, keys):
    ann.press("1")
    ann.browser.execute_script(f"document.getElementById('{start}').focus()")
    ann.press(keys)
    ann.sees("#status", "Choose from the list")
    assert len(ann.saved("kim")) == 1 and "Undid" not in ann.text("#recent")


def test_escape_keeps_a_comment_and_new_points_say_that_the_old_comment_stays(ann):
    ann.press("g6\tToo few" + Keys.ESCAPE)
    ann.press("a1\n")
    ann.click("Discard")
    ann.press("u")
    assert ann.saved("kim") == ["ann adjust 1"]
    ann.click("Edit")
    ann.press("\n0")
    ann.sees("#recent", "It replaces comments: 6 (ann). The student still sees “Too few”")


def test_a_reload_keeps_a_comment_that_is_being_typed(ann):
    ann.press("cHalf a sente")
    ann.browser.refresh()
    ann.sees("body", "Half a sente")
    assert ann.saved("kim") == []


def test_a_double_click_removes_one_mark(ann):
    ann.press("12")
    assert len(ann.saved("kim")) == 2
    ann.browser.execute_script("document.querySelector('.mark').scrollIntoView()")
    first = ann.browser.find_element("css selector", ".mark button")
    ActionChains(ann.browser).double_click(first).perform()
    assert ann.saved("kim") == ["ann comments wordy"]


def test_a_slip_is_caught_before_it_is_saved(ann):
    ann.press("g120\n\n")
    ann.sees("#doubt", "120 is far beyond the maximum of 10")
    ann.press(Keys.BACKSPACE + "\tGood\t999\n")
    ann.sees("#doubt", "no line 999")
    ann.press(Keys.BACKSPACE * 2 + "\n")
    ann.sees("#doubt", "12 is more than the maximum of 10")
    ann.click("Cancel")
    ann.click("Edit")
    ann.press(Keys.END + Keys.BACKSPACE * 2 + "7\n")
    assert ann.saved("kim") == ["ann comments 7 Good 9"] and not ann.text(".refused")


def test_everyone_with_a_mistake_is_named_and_gets_it_at_their_own_line(ann):
    lines = [entry(ann.colleague, one)["grade"]["mistakes"][0]["line"] for one in ("kim", "lee")]
    assert lines[0] != lines[1]
    ann.network.delay = 0.3
    ann.press("je3\tSee the handout")
    ann.sees("#alike", f"It goes to Kim A at {lines[0]}; Lee B at {lines[1]}")
    ann.press(SAVE)
    for student, line in zip(("kim", "lee"), lines):
        assert ann.saved(student) == ["ann tie-break 3", f"ann tie-break See the handout {line}"]


def test_a_cancelled_mark_for_everyone_comes_back_for_everyone(ann):
    ann.press("je3\tSee the handout" + Keys.ESCAPE)
    ann.click("Edit")
    ann.sees("#alike", "Lee B")
    ann.press(SAVE)
    assert "ann tie-break 3" in ann.saved("lee")


def test_everyone_says_from_the_start_whose_points_stand_and_dismisses_for_all(ann):
    ann.press("jg1\ne")
    ann.sees("#alike", "only a comment goes to Kim A")
    ann.press("3\n")
    ann.sees("#recent", "Lee B: tie-break: 3, but the earlier points stand for Kim A")
    assert ann.saved("kim") == ["ann tie-break 1"]
    ann.press("edismiss")
    ann.sees("#alike", "It goes to Kim A")
    ann.press("\n")
    assert ann.saved("kim") == ann.saved("lee") == ["ann tie-break dismiss"]


def test_a_total_says_what_lateness_leaves_of_it(ann):
    mark(ann.colleague, "lee", check="submitted", points="2027-02-05 10:00")
    ann.open("lee")
    ann.press("t")
    ann.sees("#unit", "before adjustments and a late penalty of 10%")
    ann.network.answers_to_cut = 1
    ann.press("20\n")
    ann.sees("#recent", "penalty) to 18, after losing 2 for lateness.")
    ann.press("0")
    ann.sees("#recent", "comments: 10. No grade changed.")


def test_the_whole_class_loses_points_only_on_purpose(ann):
    mark(ann.colleague, "lee", check="total", points="20")
    ann.press("a-3\t\t ")
    ann.click("Save for all")
    ann.sees(".refused", "Lowers Lee B from 20 to 17.")
    assert ann.saved("lee") == ["bob total 20"]
    ann.click("Save it anyway")
    ann.sees("#recent", "Lowers Lee B from 20 to 17.")
    ann.press("u")
    ann.sees("#recent", "Takes Lee B from 17 to 20.")


def test_going_back_under_an_open_form_keeps_the_address_on_its_student(ann):
    ann.browser.execute_script("location.hash = 'lee'")
    ann.sees("#name", "Lee B")
    ann.press("g")
    ann.browser.back()
    ann.until(lambda: ann.browser.current_url.endswith("#lee"))
    ann.press("4\n")
    assert ann.saved("lee") == ["ann comments 4"]


def test_undo_takes_back_what_it_names_though_another_tab_has_marked_since(ann):
    ann.press("1")
    assert ann.saved("kim")
    mark(ann.network.link, "lee", check="comments", points="9")
    ann.press("u")
    assert ann.saved("kim") == [] and ann.saved("lee") == ["ann comments 9"]


def test_a_dismissed_finding_stays_in_view_while_it_takes_the_keys(ann):
    ann.press("jd")
    ann.sees(".selected", "Settled")
    assert "tie-break" in ann.text(".selected")
    ann.press("k")
    ann.until(lambda: "Settled" not in ann.text("#subjects"))


def test_the_list_of_marks_says_which_points_a_dismissal_has_made_lapse(ann):
    mark(ann.colleague, "kim", check="tie-break", points="3")
    mark(ann.colleague, "*", check="tie-break", points="dismiss")
    ann.browser.refresh()
    ann.sees(".mark", "tie-break: 3 (bob) It changes no score now.")
    assert "count instead" not in ann.text(".mark")


def test_dismissing_for_the_whole_class_removes_what_the_finding_explains(ann):
    assert "transcripts" in ann.browser.page_source
    ann.press("0jgdismiss\t\t\t ")
    ann.click("Save for all 4")
    assert ann.saved("lee") == ["ann tie-break dismiss"]
    ann.sees(".selected", "Settled")
    assert len(ann.browser.find_elements("css selector", ".subject:not(.selected)")) == 1
    score, maximum = ann.text("#score").split("/")
    page = ask(ann.browser.find_element("id", "own-page").get_attribute("href"))[1]
    assert score == maximum and "FAIL" not in page and "Pending" not in page


def test_held_work_opens_with_what_must_be_decided(ann):
    ann.open("pat")
    assert ann.text("#score") == "No grade yet: needs a total"
    ann.press("f")
    ann.sees("#notices", "A mark that does not count yet")
    assert "Remove" not in ann.text("#notices")
    ann.click("Accept, for a grade of 10/")
    ann.press(f"oSee me{SAVE}")
    ann.sees("#score", "10/")
    page = ask(ann.colleague + "report/feedback/pat.html")[1]
    assert "Pending" not in page and "See me" not in page
    assert "<code>Comments</code>" in page

    ann.open("ray")
    ann.sees("#other-files", f"My laptop broke. {MARKUP}")
    assert "--" not in ann.text("#notices")
    ann.click("Give a partner's grade")
    ann.press("pat\n")
    ann.sees("#notices", "the grade and the page of Pat D")
    ann.sees("#score", "10/")
    ann.press("rkim\n")
    ann.sees("#score", "No grade yet: needs the partner's grade")


def test_a_hand_in_time_is_given_and_a_doubtful_mark_confirmed(ann, results):
    (results / "overrides/sheet.csv").write_text(
        "student,check,points,comment\nlee,submitted,2027-02-20 10:00,\nlee,comments,7,5\n")
    ann.open("lee")
    ann.sees("#notices", "16 days late")
    ann.sees("#notices", "The mark is comments: 7")
    assert ".csv" not in ann.text("#notices")
    ann.click("Confirm the mark")
    ann.click("Give the hand-in time")
    ann.press("2027-02-05 10:00\n")
    ann.click("Replace theirs")
    ann.sees("#lines", "Late by 1 day (10%)")
    assert not ann.text("#notices") and "/" in ann.text("#score")


def test_the_code_scrolls_at_once_and_a_reload_keeps_the_section(ann):
    ann.press(Keys.PAGE_DOWN)
    ann.until(lambda: ann.browser.find_element("id", "work").get_property("scrollTop") > 0)
    ann.browser.find_element("css selector", "#section [value=B]").click()
    ann.browser.refresh()
    ann.sees("#count", "0 of 2 marked")
    ann.press("n")
    assert ann.text("#name") == "Pat D"


def test_the_name_and_score_stay_in_view_on_a_phone(ann):
    def in_view(name):
        return ann.browser.execute_script(
            "const {x, y, right} = document.getElementById(arguments[0]).getBoundingClientRect();"
            "return right <= innerWidth && document.elementFromPoint(x + 9, y + 9)?.id", name)

    ann.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
        "width": 420, "height": 700, "deviceScaleFactor": 1, "mobile": True})
    try:
        ann.press(Keys.END)
        ann.until(lambda: in_view("identity") != "identity")
        assert [in_view("name"), in_view("score")] == ["name", "score"]
        ann.press("n")
        ann.until(lambda: in_view("identity") == "identity")
    finally:
        ann.browser.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})
