"""A goal is an object, but a reader who treats it as its name is never wrong."""

import copy
import json
import pickle
from dataclasses import asdict, replace

import pytest

import memorylib as ml

each_goal = pytest.mark.parametrize("name", ["lead", "win", "race"])


@each_goal
def test_a_goal_equals_hashes_and_prints_as_its_name(name):
    rules = ml.Rules(goal=name)
    goal = rules.goal
    assert goal == name and {name: "found"}[goal] == "found"
    assert (str(goal), f"{goal}", repr(goal)) == (name, name, repr(name))
    assert json.loads(json.dumps(asdict(rules)))["goal"] == name


@each_goal
@pytest.mark.parametrize(
    "copied",
    [copy.copy, copy.deepcopy, lambda rules: pickle.loads(pickle.dumps(rules))],
    ids=["copy", "deepcopy", "pickle"],
)
def test_a_copied_rule_set_is_the_same_game(name, copied):
    rules = ml.Rules(goal=name)
    twin = copied(rules)
    assert twin == rules and hash(twin) == hash(rules) and copied(rules.goal) == name
    # Asked of the rule set itself, because an equal one would only find a cached value.
    assert (twin.finished(2, (2, 0)), twin.winner(3, (1, 0))) == (
        (True, None) if name == "race" else (False, 0)
    )


def test_replace_takes_a_goal_by_its_name():
    assert str(ml.value(3, rules=replace(ml.CLASSIC, goal="win"))) == "7/15"
    assert replace(ml.TODDLER, goal="race").finished(2, (2, 0))
    with pytest.raises(ValueError, match='"lead", "win" or "race"'):
        replace(ml.CLASSIC, goal="Win")
