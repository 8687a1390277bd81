"""A class, from the setting of homework to its marks: one student in a notebook, two on pages."""

import re
import shutil
from zipfile import ZipFile

from classes import table
from launched import jupyter_context
from playwright.sync_api import expect
from reader import DESKTOP, PATIENCE, PHONE, wake

from memorylib import cli
from memorylib.course.homework.packs import Pack, Sheet
from tools.browser import launched

PACK = Pack(2, 4821)


def right(number):
    return [ask.answer for part in Sheet(PACK, number).parts for ask in part.asks]


def do_homework(page, number, tries, name):
    """Open a sheet, make some (question, answer, sign of the reply) tries, and hand in."""
    page.get_by_label("Your sheet’s number").press_sequentially(f"{number}\n")
    for question, typed, sign in tries:
        box = page.get_by_label("Your answer").nth(question)
        box.fill(typed)
        box.press("Enter")
        expect(box.locator("xpath=../../..").get_by_role("status").first).to_contain_text(sign)
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Hand in").click()
    with page.expect_download() as download:
        page.get_by_role("link", name=re.compile(r"^Save memory.*\.json$")).click()
    return download.value.suggested_filename, download.value.path().read_bytes()


def test_work_is_set_done_in_three_browsers_handed_in_and_marked(browser, new_reader, tmp_path):
    flags = ["--students", "3", "--level", "2", "--seed", "4821"]
    assert cli.main(["homework", str(tmp_path / "pack"), *flags]) == 0
    (folder := tmp_path / "lessons").mkdir()
    shutil.copy(tmp_path / "pack/for-students/homework-2-4821.ipynb", folder)
    with launched(folder) as lab, jupyter_context(browser, **DESKTOP) as context:
        context.set_default_timeout(PATIENCE)
        lab.enter(notebook := context.new_page())
        tries = [(question, typed, "✓") for question, typed in enumerate(right(1))]
        files = [do_homework(notebook, "1", tries, "Zoë")]

    page = wake(new_reader(), "11-homework.html")
    tries = [(0, "1", "✗"), (0, right(2)[0], "✓"), (2, right(1)[2], "✗")]  # the last is Zoë's
    files.append(do_homework(page, "2-4821-2", tries, "=1+1"))
    page.close()
    phone = wake(new_reader(**PHONE), "11-homework.html")
    files.append(do_homework(phone, "2 4821 3", [(3, "-5/9", "✓")], "Zoë"))
    assert phone.evaluate("document.documentElement.scrollWidth <= innerWidth")

    with ZipFile(tmp_path / "class.zip", "w") as archive:
        for number, (name, content) in enumerate(files):
            archive.writestr(f"Homework/{number}/{name}", content)
    assert cli.main(["mark", str(tmp_path / "class.zip"), "--out", str(tmp_path)]) == 0
    rows = table(file=tmp_path / "marks.xlsx")
    marks = sorted((row["name"], row[f"{PACK} (out of 4)"]) for row in rows)
    assert marks == [("=1+1", 1), ("Zoë", 1), ("Zoë", 4)]


def test_the_rule_of_level_4_waits_for_question_5_and_is_there_on_the_next_visit(new_reader):
    page = wake(new_reader(**PHONE), "11-homework.html")
    page.get_by_label("Your sheet’s number").press_sequentially("4-4821-1\n")
    go_on, rule = page.get_by_role("button", name="Show the rule"), page.get_by_text("Line 2")
    expect(go_on).to_be_disabled()
    page.get_by_label("In a sentence").fill("It is even.")
    expect(go_on).to_be_enabled()
    expect(rule).to_have_count(0)
    go_on.click()
    expect(rule).to_be_visible()
    wake(page, "11-homework.html")
    expect(rule).to_be_visible()
