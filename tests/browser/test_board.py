"""The board in JupyterLab, by mouse and by keyboard."""

from playwright.sync_api import expect


def test_a_whole_game_by_clicks_with_the_computer_moving_by_itself(run):
    board = run('show.board(deal="ABAB")')
    status, cards = board.locator(".ml-status"), board.locator(".ml-card")
    cards.nth(0).click()
    cards.nth(1).click()
    expect(status).to_contain_text("no match")
    expect(board.locator(".ml-up")).to_have_count(2)
    expect(status).to_contain_text("The computer turns")
    expect(status).to_contain_text("The computer wins!")
    expect(board).to_contain_text("Review: skill or luck?")
    expect(board.locator(".ml-taken")).to_have_count(4)


def test_a_whole_game_by_keys(run, page):
    board = run('show.board(deal="AABBCC", opponent="nobody")')
    status = board.locator(".ml-status")
    board.locator(".ml-card").first.focus()
    for key in ("Enter", "Tab", "Space"):
        page.keyboard.press(key)
    expect(status).to_contain_text("Pairs: 1")
    box = board.get_by_label("Card number")
    for number in "3456":
        box.fill(number)
        box.press("Enter")
        expect(box).to_have_value("")
    expect(status).to_contain_text("All found, in 3 turns.")


def test_a_stalemate_against_the_computer(run):
    board = run("show.board(n=5, k=4, marks=True)")
    expect(board.locator(".ml-known")).to_have_count(4)
    board.get_by_role("button", name="Pass").click()
    expect(board.locator(".ml-status")).to_contain_text("stalemate. It is a draw.")
    expect(board).to_contain_text("Every choice was a best one")


def test_a_burst_of_clicks_turns_two_cards_and_no_more(run):
    board = run('show.board(deal="ABCDABCD", opponent="a friend")')
    status, cards = board.locator(".ml-status"), board.locator(".ml-card")
    board.get_by_label("Pace").select_option("wait for Next")
    cards.evaluate_all(
        "all => { for (let i = 0; i < 5; i++) all.forEach(c => { c.click(); c.click() }) }"
    )
    board.get_by_label("Mark known cards").check()  # answered only after all the clicks
    expect(status).to_contain_text("n = 4, k = 2")
    expect(status).to_contain_text("Player 1 turns A (card 1) and B (card 2): no match")
    board.get_by_role("button", name="Next").click()
    expect(status).to_contain_text("Player 2’s turn")
    for place in (0, 4, 1, 5, 2, 6, 3, 7):
        cards.nth(place).dblclick()
    expect(status).to_contain_text("Player 2 wins!")
    expect(status).to_contain_text("Player 2: 4")
