"""What the coach and the review say on the board, held to a search that shares no code."""

import random
import re
from fractions import Fraction
from functools import cache

import pytest
from referee import Referee
from screens import control, page

import memorylib as ml
from memorylib import show
from memorylib.display.panels import slices
from memorylib.game.exact.decks import flips
from memorylib.game.play import coach

referee = cache(Referee)
GAMES = [
    (preset, goal)
    for preset in ("classic", "survivor", "toddler", "face-up")
    for goal in (["race"] if preset == "survivor" else ["win", "lead"])
]
# The first pattern that fits a name says which kind of choice it is.
KINDS = {
    r"^a pass": "pass",
    r"^taking a known pair": "pair",
    r"unseen (card first|second card|card instead|card;)|then an unseen": "unseen",
    r"known (card first|second card|card instead)|another known": "known",
}


def kind_of(name):
    return next(kind for pattern, kind in KINDS.items() if re.search(pattern, name))


def tables(board):
    """The tables below the board as rows of text, less their headings and the derivations."""
    html = board._coaching._screen.control.value.split("<details><summary")
    html = html[0] + "".join(part for part in html[1:] if "Every step" in part)
    return [
        [
            [re.sub("<[^>]*>", "", cell) for cell in re.findall("<td.*?>(.*?)</td>", row)]
            for row in table.split("<tr")[2:]
        ]
        for table in html.split("<table")[1:]
    ]


def reads_as(text, value):
    """Whether a number on the screen is `value`, to the digits shown and with its sign."""
    text = (
        text.replace("−", "-").replace("none this time", "0").split(" ")[0 if "/" in text else -1]
    )
    if "/" in text:
        return Fraction(text) == value
    scale = Fraction(1, 100) if text.endswith("%") else 1
    digits = text.rstrip("%")
    shown, step = Fraction(digits) * scale, Fraction(1, 10 ** len(digits.partition(".")[2])) * scale
    return abs(shown - value) <= step / 2 and (shown == 0) == (value == 0)


def check_the_coach(board, judge, name):
    *_, (_, _, now, _) = judge.watch(board.game)
    values, (rows, *_), text = judge.choices(now), tables(board), page(board)
    top, banked = max(values.values()), now.mine - now.theirs if judge.goal == "lead" else 0
    assert {kind_of(row[0]) for row in rows} == set(values)
    assert rows[0][2] == "★ best"
    for words, number, mark in rows:
        move = re.match(r"the (\d)-move \([a-z ]+: an unseen card;", words)
        value = judge.move(now, int(move[1])) if move else values[kind_of(words)]
        assert reads_as(number, value - banked), (words, number, value)
        assert bool(mark) == (value == top)
        if mark.startswith("a mistake"):
            assert values["pair"] == top
        if kind_of(words) == "pass" and judge.goal != "lead" and value == 0:
            assert "★" not in mark
    whose = "Your" if name == "You" else f"{name}’s"
    assert f"{whose} {'average lead' if judge.goal == 'lead' else 'chance of winning'}" in text
    ending = re.search("A pass(.*?) ends the game with (a win|a loss|a draw|nobody)", text)
    assert bool(ending) == ("pass" in values)
    if ending:
        lead = now.mine - now.theirs
        outcome = "a win" if lead > 0 else "a loss" if lead < 0 else "a draw"
        assert ending[2] == ("nobody" if judge.goal == "race" else outcome)
        assert (ending[1] == " now") == bool(now.passed)


def check_the_review(board, judge, names, side):
    start, steps = judge.review(board.game, side)
    (parts, *mistakes, everything), text = tables(board), page(board)
    costs = [sum(step.cost for step in steps if step.seat == seat) for seat in (side, 1 - side)]
    sums = [start, *costs, sum(step.luck for step in steps)]
    for (_, number), value in zip(parts, [*sums, sum(sums)], strict=True):
        assert reads_as(number, value)
    assert parts[1][0].startswith(names[side]) and costs[0] <= 0 <= costs[1]

    *_, (mover, _, end, _) = judge.watch(board.game)
    mine, theirs = (end.mine, end.theirs) if mover == side else (end.theirs, end.mine)
    if judge.goal == "race" and not judge.won(end.table, mine, theirs):
        assert "Nobody reached the target" in text and "It is a draw" not in text
    elif mine == theirs:
        assert f"{names[side]} drew {mine}–{theirs}" in text and "It is a draw" in text
    else:
        assert f"{names[side]} {'won' if mine > theirs else 'lost'} {mine}–{theirs}" in text
        assert re.search(f"{names[side if mine > theirs else 1 - side]} wins?!", text)

    for (_, who, choice, _, cost, luck, _), step in zip(everything, steps, strict=True):
        assert (who, kind_of(choice)) == (names[step.seat], step.kind)
        assert reads_as(cost, step.cost) and reads_as(luck, step.luck)
    listed = {int(row[0]) - 1: row for row in (mistakes[0] if mistakes else [])}
    assert ("Every choice was a best one" in text) == (not listed)
    for index, step in enumerate(steps):
        if index not in listed:
            assert not step.cost or min(abs(steps[i].cost) for i in listed) >= abs(step.cost)
            continue
        _, mistake, better, effect = listed[index]
        top = max(step.values.values())
        assert mistake.startswith(names[step.seat]) and reads_as(effect, step.cost)
        assert step.values[kind_of(better)] == top and kind_of(better) != step.kind
        assert step.cost or kind_of(better) == "pair"
        if step.moment.first is None:
            assert all(judge.move(step.moment, int(m)) == top for m in re.findall(r"\d", better))
    return steps


@pytest.mark.parametrize("starter", ["you", "opponent"])
@pytest.mark.parametrize("opponent", ["strongest", "remembers 2", "a friend"])
@pytest.mark.parametrize(("preset", "goal"), GAMES)
@pytest.mark.slow
def test_each_sentence_of_the_coach_and_the_review_is_true(preset, goal, opponent, starter):
    dice = random.Random(f"{preset} {goal} {opponent} {starter}")
    board = show.board(preset, goal=goal, opponent=opponent, seed=dice.randrange(1000))
    control(board, "First move").value = starter
    control(board, "Ask the coach").click()
    game, judge = board.game, referee(board.game.rules.extra_turn, goal)
    names = ["Player 1", "Player 2"] if opponent == "a friend" else ["You", "The computer"]
    side, names = (0, names) if starter == "you" else (1, names[::-1])
    while not game.over:
        if names[game.mover] == "The computer":
            control(board, "Next").click()
            continue
        check_the_coach(board, judge, names[game.mover])
        view = game.view()
        pair = (
            view.pairs.get(view.showing.face, ()) if view.showing else sum(view.pairs.values(), ())
        )
        anything = [place for place in range(len(game.deal)) if place not in game.owners]
        if not game.why_no_pass() and dice.random() < (0.4 if view.passed else 0.1):
            board._play(None)
        else:
            board._play(dice.choice((dice.random() < 0.8 and (pair or view.unseen)) or anything))
    steps = check_the_review(board, judge, names, side)
    if opponent == "strongest":
        assert not any(step.cost for step in steps if step.seat != side)
        assert "The computer: a" not in page(board)
    if opponent == "a friend":
        control(board, "Show Player 2’s side").click()
        check_the_review(board, judge, names, 1 - side)


def test_two_behind_the_coach_stars_the_gamble_and_a_pass_is_no_bad_luck():
    board = show.board(n=6, k=5, score=(0, 2))
    control(board, "Ask the coach").click()
    starred = [row[:2] for row in tables(board)[0] if "★" in row[2]]
    assert [(name[:10], value) for name, value in starred] == [("the 2-move", "1/3 ≈ 0.333")]
    for name in ("Pass", "Next", "Next"):
        control(board, name).click()
    parts, mistakes, _ = tables(board)
    assert [number for _, number in parts] == ["33.3%", "−33.3%", "0", "0", "0%"]
    assert mistakes == [["1", "You: a pass", "the 2-move (gamble: an unseen card first)", "−33.3%"]]


@pytest.mark.parametrize("asked", [{"opponent": "plays for the lead"}, {"goal": "lead"}])
def test_a_board_for_the_lead_judges_the_lead_and_says_so(asked):
    board = show.board(n=5, k=4, marks=True, **asked)
    control(board, "Ask the coach").click()
    text = page(board)
    assert "Goal: the largest lead" in text and "Your average lead" in text
    assert "a pass0★ best" in text and "−1/3 ≈ −0.333" in text and text.count("★") == 1
    assert "How to find the value of the 2-move" in text


def test_a_stalemate_in_survivor_is_not_called_a_draw():
    board = show.board("survivor", n=9, k=2, score=(0, 1), opponent="a friend")
    board._play(None)
    board._play(None)
    assert "Nobody reached the target of 5 pairs" in page(board) and "draw" not in page(board)


def test_the_coach_offers_no_pass_that_a_short_memory_forbids():
    board = show.board(deal="ABCDABCD", rules=ml.Rules(memory=1), opponent="a friend")
    control(board, "Card number").value = "1 2 coach"
    assert "these values ignore that" in page(board) and "pass" not in page(board)


def test_alone_the_coach_and_the_review_count_turns():
    board = show.board(deal="ABBA", opponent="nobody")
    control(board, "Ask the coach").click()
    assert tables(board)[0] == [["an unseen card first", "8/3 ≈ 2.667", "★ best"]]
    control(board, "Card number").value = "1 2 3 2 4 1"
    assert [number for _, number in tables(board)[0]] == ["2.667", "0", "+0.333", "3"]


def test_a_long_search_shows_progress_can_be_stopped_and_goes_on(monkeypatch):
    waiting, clock = [], iter(range(10**6))
    monkeypatch.setattr(slices, "later", lambda _, action: not waiting.append(action))
    monkeypatch.setattr(slices, "monotonic", lambda: next(clock) * slices.SLICE_SECONDS / 9)
    board = show.board("toddler", n=8)
    control(board, "Ask the coach").click()
    waiting.pop()()
    assert re.search(r"Finding the value of every choice: [1-9]\d%", page(board))
    control(board, "Stop").click()
    before = flips._value_lying_step.cache_info()
    waiting.pop()()
    assert (
        "Stopped." in page(board) and not waiting and flips._value_lying_step.cache_info() == before
    )
    control(board, "Ask the coach").click()
    while waiting:
        waiting.pop()()
    assert "★ best" in page(board) and control(board, "Stop").layout.display == "none"


@pytest.mark.parametrize("k", [1, 2, 3, 4])
def test_with_26_pairs_the_coach_shows_different_values_differently(k):
    board = show.board(n=26, k=k)
    control(board, "Ask the coach").click()
    shown = [Fraction(value.split()[-1]) for _, value, _ in tables(board)[0]]
    exact = [option.value for option in coach.options(board.game, ml.Rules(goal="win"))]
    assert len(set(shown)) == len(set(exact)) > 1 and shown == sorted(shown, reverse=True)
    assert all(abs(a - b) <= Fraction(1, 2000) for a, b in zip(shown, exact, strict=True))


def test_alone_the_review_names_no_move_and_no_pass():
    board = show.board(deal="ABCABC", opponent="nobody")
    control(board, "Card number").value = "1 2 1 2 3 1 1 4 3 6 2 5"
    text = page(board)
    assert "Review" in text and "an unseen second card" in text and "a known second card" in text
    assert "another known one" in text and not re.search(r"\d-move|[Pp]ass", text)


def test_after_a_known_first_card_at_5_4_the_review_advises_another_known_card():
    board = show.board(deal="ABCDABCDEE", k=4, opponent="a friend", goal="lead")
    control(board, "Card number").value = "1 9 1 5 2 6 3 7 4 8 9 10"
    assert board.game.over
    mistake = tables(board)[1][0]
    assert mistake[:3] == [
        "2",
        "Player 1: a known card, then an unseen one, card 9",
        "a known card, then another known one",
    ]
