import re

import pytest
import sympy
from arithmetic import evaluate
from cases import RULE_SETS, WIN, options, positions
from sympy import Rational as R

import memorylib as ml

X = sympy.Symbol("X")


def test_the_worked_example_comes_in_the_posts_order_and_x_cancels():
    steps = ml.explain(3, 1, move=2, after_new_card=True, unknown={(2, 1): X})
    assert [(c.counting, c.cards, c.expression) for c in steps.cases] == [
        ("2/4", ("B", "C"), -3),
        ("1/4", ("B", "B"), 1 + X),
        ("1/4", ("B", "A"), -1 - X),
    ]
    assert steps.expression == steps.value == R(-3, 2)
    assert "(2/4)(−3) + (1/4)(1 + X) + (1/4)(−1 − X)\nX cancels" in str(steps)
    assert steps.open(2).value == R(2, 3)


def test_an_unknown_that_does_not_cancel_stays():
    steps = ml.explain(4, 2, move=2, after_new_card=True, unknown={(3, 2): "X"})
    assert steps.expression == R(-9, 5) - X / 5
    assert "= −9/5 − (1/5)X\nThe computer finds that X = 1/3" in str(steps)


@pytest.mark.parametrize("rules", RULE_SETS, ids=repr)
def test_every_written_sum_comes_to_the_moves_value(rules):
    for p in positions(5, rules):
        for new_card in (False, True)[: 1 + (p.k < p.n)]:
            asked = {"after_new_card": new_card, **options(p)}
            for move, value in ml.move_values(p.n, p.k, **asked).items():
                written = re.search("added up: (.*)", str(ml.explain(p.n, p.k, move, **asked)))[1]
                assert (
                    evaluate(
                        written.replace("V", f"({ml.value(p.n, p.k, rules=rules)})")
                        if rules.memory is not None
                        else written
                    )
                    == value
                )


@pytest.mark.parametrize("rules", [ml.CLASSIC, ml.SURVIVOR, WIN], ids=repr)
def test_every_case_opens_down_to_the_end_of_the_game(rules):
    def endings(steps):
        total = 0
        for number, case in enumerate(steps.cases, 1):
            if case.after is None:
                with pytest.raises(ValueError, match="ends the game"):
                    steps.open(number)
                total += case.chance
            else:
                inside = steps.open(number)
                assert inside.value == ml.value(case.after.n, case.after.k, **options(case.after))
                assert len(inside.faces) == case.after.n
                total += case.chance * endings(inside)
        return total

    assert endings(ml.explain(5, rules=rules)) == 1


def test_an_opened_case_keeps_the_players_and_the_cards_names():
    inside = ml.explain(3, 1, move=1, after_new_card=True).open(1)
    assert "They play the 2-move" in str(inside)
    assert inside.open(1).cases[0].cards == ("B", "B")  # the As have gone


def test_a_full_memory_shows_its_equation_being_solved():
    text = str(ml.explain(2, rules=ml.Rules(memory=0)))
    for line in ("V = 2/3 − (2/3)V", "(5/3)V = 2/3", "V = 2/5"):
        assert line in text


def test_a_derivation_is_typeset_for_a_notebook():
    steps = ml.explain(3, 1, move=2, after_new_card=True)
    assert r"\frac{2}{4}" in steps._repr_latex_()
    assert "border-bottom" in steps._repr_html_() and "\\" not in steps._repr_html_()


def test_a_derivation_for_a_huge_deck_stays_short():
    steps = ml.explain(1000, 333)
    assert steps.value == ml.value(1000, 333) and len(str(steps)) < 1500


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: ml.explain(3, 1, move=0), r"legal moves are \[1, 2\]"),
        (lambda: ml.explain(3, 2, move=0, after_new_card=True), "once a new card shows"),
        (lambda: ml.explain(0), "game is over"),
        (lambda: ml.explain(3, 1).open(0), "from 1 to 2"),
        (lambda: ml.explain(3, 1, unknown={(9, 9): "X"}), "no case leads"),
        (lambda: ml.explain(3, 1, 2, unknown={(2, 1): "X", (2, 0): "X"}), "its own name"),
        (lambda: ml.explain(5, 1, 2, rules=WIN, score=(1, 0), unknown={(4, 1): "X"}), "two scores"),
    ],
)
def test_a_bad_request_names_its_cause(call, words):
    with pytest.raises(ValueError, match=words):
        call()
