"""A generated term, against a count that is kept as the class works, without any marking code."""

import random
from collections import defaultdict

import pytest
from classes import DAY, NOON, hand_in, table, wrong, zipped

from memorylib.course.exercises import EXERCISES
from memorylib.course.homework.packs import Pack, Sheet
from memorylib.course.lessonfiles.index import index

STUDENTS, WEEKS = range(1, 31), range(10)
OUT_OF = {1: 5, 2: 4, 3: 6, 4: 8, 5: 6}
LESSON = next(entry for entry in index() if entry.file.startswith("02-"))


class Term:
    """Two levels at once, absentees, second devices, second hand-ins, and fresh starts."""

    def __init__(self, seed):
        self.chance, self.clock = random.Random(seed), 0
        self.devices = defaultdict(dict)  # {code: its answers}
        self.fresh = dict.fromkeys(STUDENTS, 0)
        self.zips = defaultdict(dict)
        self.count = {}  # {(student, work, question): (mark, right at once, tries)}
        self.out_of = {"Lesson 2": len(LESSON.exercises)}
        for week in WEEKS:
            for student in STUDENTS:
                self.clock = NOON + (7 * week + self.chance.randrange(5)) * DAY
                if week == 0 or self.chance.random() > 0.1:
                    self.homework(week, student)

    def enter(self, code, name, **entry):
        self.clock += 1
        self.devices[code][name] = entry | {"at": self.clock}

    def hand_in(self, week, student, code):
        # 29 and 30 are both called Sam. Some sign in more than one way on their usual device.
        name = "Sam" if student > 28 else f"Student {student}"
        if student <= 3 and week % 3 and not code.endswith("phone"):
            name = self.chance.choice([name.upper(), f"{name} (7b)"])
        files = self.zips[f"week {week}.zip"]
        files[f"{student}/{len(files)}.json"] = hand_in(name, self.devices[code], id=code)

    def answer(self, code, kept_as, right, mistaken, is_choice):
        verdicts = self.chance.choices(
            [[True], [False, True], [False], [True, False]], [9, 4, 3, 1]
        )[0]
        self.enter(code, kept_as, tries=[right if it else mistaken for it in verdicts])
        return int(verdicts[0 if is_choice else -1]), int(verdicts[0]), len(verdicts)

    def homework(self, week, student):
        if 3 < student <= 12 and self.chance.random() < 0.5:
            self.fresh[student] += 1
        usual = f"{student}-{self.fresh[student]}"
        pack = Pack(1 + (week + 2 * (student % 3 == 1)) % 5, 1000 + week)
        sheet, used = Sheet(pack, (student + week) % 30 + 1), [usual]
        self.out_of[str(pack)] = OUT_OF[pack.level]
        if week == 4:
            for name in self.chance.sample(LESSON.exercises, 3):
                right, mistaken = EXERCISES[name].target, [*EXERCISES[name].replies][0]
                result = self.answer(usual, name, str(right), str(mistaken), False)
                self.count[student, "Lesson 2", name] = result
        self.enter(usual, "homework", sheet=str(sheet))
        for number, ask in sheet.asks:
            if number == 3 and self.chance.random() < 0.2:
                self.hand_in(week, student, usual)
            if number == 4 and self.chance.random() < 0.2:
                used.append(f"{student}-phone")
                self.enter(used[-1], "homework", sheet=str(sheet))
            if ask.exercise and (number in (1, 4) or self.chance.random() < 0.9):
                self.count[student, str(pack), number] = self.answer(
                    used[-1], sheet.kept_as(ask), ask.answer, wrong(ask), ask.exercise.options
                )
        if self.chance.random() < 0.1:  # helps a friend with one question, and comes back
            friends = Sheet(pack, 31)
            self.enter(usual, friends.kept_as(friends.asks[0][1]), tries=["0"])
            self.enter(usual, "homework", sheet=str(sheet))
        for code in used:
            self.hand_in(week, student, code)


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2])
def test_a_term_gives_thirty_rows_and_every_cell_equals_the_count(marks, seed):
    term = Term(seed)
    rows = marks({name: zipped(files) for name, files in term.zips.items()})
    assert len(rows) == len(STUDENTS)

    answers = [row for row in table("Answers") if row["tries"]]
    found = {
        (int(row["file"].split("/")[2]), row["work"], row["question"]): (row["mark"], row["tries"])
        for row in answers
    }
    assert len(answers) == len(found)
    assert found == {key: (mark, tries) for key, (mark, _, tries) in term.count.items()}

    in_order = list(dict.fromkeys(student for student, _, _ in found))
    for place, sheet in enumerate(["Marks", "Right at once"]):
        totals = defaultdict(int)
        for (student, work, _), result in term.count.items():
            totals[student, work] += result[place]
        for student, row in zip(in_order, table(sheet), strict=True):
            name, _ = row.pop("name"), row.pop("note")
            assert name.lower().removesuffix(" (7b)") in (f"student {student}", "sam")
            assert row == {
                f"{work} (out of {most})": totals.get((student, work))
                for work, most in term.out_of.items()
            }
    weeks = [int(name[2:6]) for name in rows[0] if name[0].isdigit()]
    assert weeks == sorted(weeks, reverse=True)
