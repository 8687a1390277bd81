"""The words of a derivation name the right player, the right score and the right cards."""

import pytest
from cases import WIN

import memorylib as ml


def cases(steps):
    return {case.branch.event: case for case in steps.cases}


def opened(steps, event, move=None):
    return steps.open(list(cases(steps)).index(event) + 1, move)


def gambles(rules=ml.CLASSIC):
    """Your 2-move, and theirs after your miss."""
    yours = ml.explain(6, 1, move=2, rules=rules)
    return yours, opened(yours, "miss", move=2)


def test_the_mover_takes_a_match_and_the_other_player_a_gift():
    for steps, mover, other in zip(gambles(), ("you", "they"), ("they", "you"), strict=True):
        found = cases(steps)
        for event, taker in (("match", mover), ("lucky", mover), ("gift", other)):
            assert f"{taker.capitalize()} take" in found[event].words
            assert found[event].why.startswith(f"{taker.capitalize()} move")
        assert found["miss"].why.startswith(f"{other.capitalize()} move")


def test_two_misses_bring_the_move_back_to_you():
    _, theirs = gambles()
    assert not theirs.yours and not opened(theirs, "match").yours
    assert opened(theirs, "miss").yours


def test_a_score_starts_with_whoever_moves_next():
    found = cases(ml.explain(4, 1, move=2, rules=WIN, score=(2, 0)))
    assert found["match"].why.startswith("You move") and "score 3–0" in found["match"].why
    assert found["gift"].why.startswith("They move") and "score 2–1" in found["gift"].why


@pytest.mark.parametrize(
    ("score", "said"), [((2, 1), "you win"), ((0, 2), "they win"), ((0, 1), "a draw")]
)
def test_the_last_pair_names_the_winner(score, said):
    assert said in ml.explain(1, 1, rules=WIN, score=score).cases[0].why


def test_their_last_pair_names_the_winner_too():
    theirs = opened(ml.explain(2, 1, move=2, rules=WIN, score=(1, 0)), "gift")
    assert "they win" in theirs.cases[0].why


@pytest.mark.parametrize(("event", "left"), [("match", "BCD"), ("gift", "BCD"), ("lucky", "ABD")])
def test_the_pair_that_is_taken_is_the_one_that_goes(event, left):
    assert opened(ml.explain(4, 2, move=2), event).faces == tuple(left)


def test_a_full_memory_forgets_its_oldest_cards():
    steps = ml.explain(5, 2, move=2, rules=ml.Rules(memory=2))
    assert "2 cards forgotten" in cases(steps)["miss"].words
    assert opened(steps, "miss").faces[:2] == cases(steps)["miss"].cards == ("C", "D")


def test_a_readers_unknown_is_never_reused_for_the_position_that_comes_back():
    steps = ml.explain(3, rules=ml.Rules(memory=0), unknown={(2, 0): "V"})
    assert "V" in cases(steps)["lucky"].working and "V" not in cases(steps)["miss"].working


def test_pictures_after_z_start_again_at_a2():
    assert ml.explain(28).faces[25:] == ("Z", "A2", "B2")


def test_a_race_that_stalls_is_not_called_a_draw():
    race = ml.explain(5, 4, move=0, rules=ml.SURVIVOR, score=(0, 1), passed=True)
    assert race.cases[0].why.endswith("nobody reaches the target, which counts as half a win.")
