import json

import pytest
from screens import control, page

from memorylib import show
from memorylib.course.work import journal, storage
from memorylib.display.panels.tallies import LABELS


def type_in(panel, label, text):
    box = control(panel, label)
    for end in range(len(text) + 1):
        box.value = text[:end]


def tallies(panel):
    return [int(control(panel, label).value or 0) for label in LABELS.values()]


def test_the_verdict_follows_each_key():
    panel = show.class_experiment(2)
    for name, count in {"first": 50, "second": 49, "draws": 1}.items():
        type_in(panel, LABELS[name], str(count))
    assert "50unusual33.3%33.324 to 43" in page(panel) and "impossible" in page(panel)
    type_in(panel, "First player won", "25")
    assert "25usual" in page(panel) and "Our 75 games" in page(panel)
    assert tallies(panel) == [25, 49, 1] and control(panel, "Draws").continuous_update


def test_each_game_keeps_its_tallies_side_by_side_and_they_are_there_tomorrow(tmp_path):
    journal.use(journal.Journal(storage.InFolder(tmp_path)))
    panel = show.class_experiment(2)
    panel.controls["n"].value = 3
    assert not list(tmp_path.iterdir())
    type_in(panel, "First player won", "11")
    panel.controls["strategy"].value = "play perfectly"
    assert tallies(panel) == [0, 0, 0]
    type_in(panel, "Draws", "4")
    show.class_experiment(26).controls["n"].value = 2
    written = (tmp_path / journal.FILE).read_bytes()

    journal.use(journal.Journal(storage.InFolder(tmp_path)))
    panel = show.class_experiment(2)
    assert "3always gamble11 (100%)0 (0%)0 (0%)3play perfectly0 (0%)0 (0%)4 (100%)" in page(panel)
    panel.controls["n"].value = 3
    assert tallies(panel) == [11, 0, 0]
    assert (tmp_path / journal.FILE).read_bytes() == written


@pytest.mark.parametrize("text", ["4.5", "4,5", "-3", "1e3", "1.000", "100001", "ten", "1 2"])
def test_what_is_not_a_count_is_named_and_gets_no_verdict_today_or_tomorrow(text):
    panel = show.class_experiment()
    type_in(panel, "Second player won", "9")
    type_in(panel, "Draws", text)
    for shown in (panel, show.class_experiment()):
        assert control(shown, "Draws").value == text
        assert f"“Draws” says “{text}”" in page(shown) and "usual" not in page(shown)


def test_no_number_is_silently_changed():
    panel = show.class_experiment(26)
    type_in(panel, "Draws", "2500")
    assert "Our 2,500 games with 26 pairs" in page(panel) and panel.controls["n"].value == 26
    (deck := show.class_experiment().controls["n"]).value = 36
    assert (deck.value, deck.max) == (36, 52)
    with pytest.raises(ValueError, match="from 1 to 52"):
        show.class_experiment(53)


@pytest.mark.parametrize("stored", [True, 4.5, -1, [1], {"a": 1}, "<b>", 10**400])
def test_a_stored_tally_of_any_type_stays_text(stored, tmp_path):
    games = {"2 pairs, always gamble": {"first": stored}, "other": {}, "3 pairs, new": {"draws": 1}}
    (tmp_path / journal.FILE).write_text(json.dumps({"format": 1, "tallies": games}))
    journal.use(journal.Journal(storage.InFolder(tmp_path)))
    assert "Type a whole number of games" in page(show.class_experiment())


def test_the_reader_is_told_when_tallies_cannot_be_kept(tmp_path):
    (tmp_path / journal.FILE).write_text('{"format": 99}')
    journal.use(journal.Journal(storage.InFolder(tmp_path)))
    panel = show.class_experiment()
    type_in(panel, "First player won", "12")
    assert "not being saved" in page(panel) and "Our 12 games" in page(panel)
