"""The board in JupyterLab: by mouse, keyboard and touch, with keys.js and without."""

import re
from importlib.resources import files

from playwright.sync_api import expect

# What is too small, clipped or outside the board, as a list of complaints.
ILLEGIBLE = """board => {
    const edge = board.getBoundingClientRect(), found = [];
    const texts = document.createTreeWalker(board, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const text = texts.currentNode, part = text.parentElement, range = new Range();
        if (!text.data.trim() || !part.checkVisibility({opacityProperty: true})) continue;
        range.selectNode(text);
        const ink = range.getBoundingClientRect();
        const room = part.closest('button, .ml-score, .ml-news, .ml-line')?.getBoundingClientRect();
        const inside = box => ink.left >= box.left - 1 && ink.right <= box.right + 1
            && ink.top >= box.top - 2 && ink.bottom <= box.bottom + 2;
        if (parseFloat(getComputedStyle(part).fontSize) < 12) found.push('small: ' + text.data);
        if (!inside(edge) || (room && !inside(room))) found.push('clipped: ' + text.data);
    }
    return found;
}"""
NO_CARD_IS_TURNING = "!document.querySelector('.ml-felt').getAnimations({subtree: true}).length"


def load_keys(page):
    page.add_script_tag(content=(files("memorylib.display.panels") / "keys.js").read_text("utf-8"))


def wait_for_next(board):
    board.get_by_role("button", name="Settings").click()
    board.get_by_label("Pace").select_option("wait for Next")


def test_a_whole_game_by_clicks_with_the_computer_moving_by_itself(run):
    board = run('show.board(deal="ABAB")')
    status, cards = board.locator(".ml-status"), board.locator(".ml-card")
    expect(board.get_by_label("Opponent")).to_be_hidden()
    cards.nth(0).click()
    cards.nth(1).click()
    expect(status).to_contain_text("no match")
    expect(board.locator(".ml-up")).to_have_count(2)
    expect(status).to_contain_text("The computer turns")
    expect(status).to_contain_text("Game over. The computer wins!")
    expect(board).to_contain_text("You lost 0–2")
    expect(board.locator(".ml-taken")).to_have_count(4)


def test_a_whole_game_by_keys_with_no_script(run, page):
    if page.evaluate("window.memorylibKeys"):  # from an earlier test
        page.goto("about:blank")
    board = run('show.board(deal="AABBCC", opponent="nobody")')
    status = board.locator(".ml-status")
    board.locator(".ml-card").first.focus()
    for key in ("Enter", "Tab", "Space"):
        page.keyboard.press(key)
    expect(status).to_contain_text("Pairs: 1")
    box = board.get_by_label("Card number")
    for numbers in ("3", "4", "5 6"):
        box.fill(numbers)
        box.press("Enter")
        expect(box).to_have_value("")
    expect(status).to_contain_text("All found, in 3 turns.")


def test_the_keys_stay_on_the_board_and_quick_typing_turns_each_card(run, page):
    board = run('show.board(deal="ABCDEFABCDEF", opponent="nobody")')
    status, cards = board.locator(".ml-status"), board.locator(".ml-card")
    load_keys(page)
    load_keys(page)  # twice does no harm
    cards.first.focus()
    for key, place in [
        *(("ArrowUp", 0), ("ArrowRight", 1), ("ArrowDown", 7), ("ArrowDown", 7)),
        *(("ArrowLeft", 6), ("End", 11), ("Home", 0)),
    ]:
        page.keyboard.press(key)
        expect(cards.nth(place)).to_be_focused()
    numbers = [1, 2, 2, 8, 1, 7, 12, 6, 3, 9, 10, 4, 11, 5]
    page.keyboard.type("".join(f"{number}\n" for number in numbers))
    expect(status).to_contain_text("All found, in 7 turns.")
    page.keyboard.type("99\n")
    expect(status).to_contain_text("Type a number from 1 to 12")


def test_keys_after_a_click_on_the_felt_or_with_a_button_in_focus_go_to_the_box(run, page):
    board = run('show.board(deal="ABCDEFABCDEF", opponent="a friend")')
    status = board.locator(".ml-status")
    load_keys(page)
    board.locator(".ml-about").click()
    page.keyboard.type("3\n5\n")
    expect(status).to_contain_text("(card 3) and E (card 5)")
    board.get_by_role("button", name="New game").focus()
    page.keyboard.type("pass\n")
    expect(status).to_contain_text("Player 2 passes")
    board.locator(".ml-card").first.focus()
    page.keyboard.type("coach\n")
    board.get_by_role("button", name="Hide the coach").press("Enter")
    expect(board.get_by_role("button", name="Ask the coach")).to_be_focused()
    expect(board.locator(".ml-up")).to_have_count(0)


def test_a_stalemate_against_the_computer(run):
    board = run("show.board(n=5, k=4, marks=True, goal='lead')")
    expect(board.locator(".ml-known")).to_have_count(4)
    board.get_by_role("button", name="Pass").click()
    expect(board.locator(".ml-status")).to_contain_text("stalemate. It is a draw.")
    expect(board).to_contain_text("Every choice was a best one")


def test_a_burst_of_double_clicks_plays_each_card_once_and_in_order(run):
    board = run('show.board(deal="ABCDABCD", opponent="a friend")')
    board.locator(".ml-card").last.wait_for()
    board.locator(".ml-card").evaluate_all(
        "all => [0, 1, 0, 4, 1, 5, 2, 6, 3, 7].forEach(i => { all[i].click(); all[i].click() })"
    )
    expect(board.locator(".ml-status")).to_contain_text("Player 2: 4")
    expect(board).to_contain_text("Player 1 lost 0–4")
    board.get_by_role("button", name="Show Player 2’s side").click()
    expect(board).to_contain_text("Player 2 won 4–0")


def test_the_largest_deck_is_legible_and_keeps_its_height_on_every_screen(run, page):
    output = run("show.board(n=26, k=25, marks=True, seed=1)")
    board, table = output.locator(".ml-board"), output.locator(".ml-table")
    status, unseen = board.locator(".ml-status"), board.locator(".ml-card:not(.ml-faced)")
    wait_for_next(board)
    for width, height in ((1366, 768), (1024, 768), (390, 844)):
        if width < 600:
            page.evaluate("jupyterapp.shell.collapseLeft()")
        page.set_viewport_size({"width": width, "height": height})
        board.get_by_role("button", name="New game").tap()
        expect(status).to_contain_text("Your turn")
        unseen.first.tap(trial=True)  # waits until the layout is still
        tall = board.bounding_box()["height"]
        assert table.bounding_box()["height"] < height - (160 if width > 600 else 0)
        for card, words in (
            (board.locator(".ml-known").first, "Pick a second card"),
            (board.locator(".ml-known").last, "no match"),
            (unseen.last, "not your turn"),
        ):
            card.tap()
            expect(status).to_contain_text(words)
            page.wait_for_function(NO_CARD_IS_TURNING)
            assert board.evaluate(ILLEGIBLE) == []
            assert board.bounding_box()["height"] == tall


def test_a_long_search_can_be_stopped_and_the_game_goes_on_meanwhile(run):
    board = run('show.board("toddler", n=26)')
    board.get_by_role("button", name="Ask the coach").click()
    expect(board).to_contain_text(
        re.compile("Finding the value of every choice.*To stop, press Stop.")
    )
    board.locator(".ml-card").first.click()
    expect(board.locator(".ml-status")).to_contain_text("Pick a second card")
    board.get_by_role("button", name="Stop").click()
    expect(board).to_contain_text("Stopped.")


def test_the_end_key_takes_k_to_its_top_as_it_is_now(run, page):
    panel = run(
        "show.explore(lambda n, k: f'({n}, {k})', n=show.Slider('n', 1, 20, start=5),"
        " k=show.Slider('k', 0, lambda n: n))"
    )
    load_keys(page)
    n, k = panel.locator(".noUi-handle").nth(0), panel.locator(".noUi-handle").nth(1)
    n.press("End")
    expect(k).to_have_attribute("aria-valuemax", "20.0")
    k.press("End")
    expect(panel).to_contain_text("(20, 20)")


def test_a_playing_card_shows_its_rank_and_suit_on_white_and_fits_a_phone(run, page):
    board = run('show.board("an ordinary pack", opponent="a friend", seed=1)')
    card = board.locator(".ml-card").last
    card.click()
    expect(card).to_have_accessible_name(re.compile(r"^(\d+|[AJQK]) ?52 ?[♠♥♦♣]"))
    expect(card).to_have_css("background-color", "rgb(255, 253, 247)")
    page.evaluate("jupyterapp.shell.collapseLeft()")
    page.set_viewport_size({"width": 390, "height": 1000})
    card.tap(trial=True)  # waits until the layout is still
    page.wait_for_function(NO_CARD_IS_TURNING)
    assert board.locator(".ml-board").evaluate(ILLEGIBLE) == []
