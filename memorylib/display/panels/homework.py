"""A student's own sheet of homework, opened by its number."""

from typing import Any

from ...common.notation import listed
from ...course.answers.marking import mark
from ...course.homework.counting import counted_tries
from ...course.homework.packs import TITLES, Pack, Sheet, examples, pack_called, sheet_called
from ...course.homework.parts import Ask, Block, Example, Note, TextTable
from ...course.work.journal import journal
from ..pictures.cards import cards
from ..pictures.marks import BLUE, GREY, ORANGE
from ..pictures.markup import Html, callout, markup, table
from ..pictures.prose import prose
from .answering import Typed
from .controls import Control, button, column
from .panel import Screen
from .questions import Question
from .remembering import Remembering

# {level: the question whose answer is in the rule below it}. On paper, the rule is on the back.
BEFORE_THE_RULE = {4: 5, 5: 3}


def _showing(*content: Any) -> Control:
    screen = Screen(spoken=False)
    screen.show(list(content))
    return screen.control


def _block(block: Block) -> Html:
    if isinstance(block, TextTable):
        return table(*block)
    return prose(f"**{block.label}:** {block.words}" if isinstance(block, Note) else block)


def _section(heading: str, row: str, blocks: tuple[Block, ...]) -> list[Any]:
    return [prose(f"**{heading}**"), *([cards(row)] if row else []), *map(_block, blocks)]


def _example(example: Example) -> Html:
    """Return an example beside a grey line, which sets it apart from the questions."""
    content = _section(example.heading, example.cards, example.blocks)
    style = f"margin:10px 0;padding-left:10px;border-left:4px solid {GREY};max-width:760px"
    return Html(f'<div style="{style}">{markup(content)}</div>', holds=tuple(content))


def _tries(sheet: Sheet, ask: Ask) -> list[str]:
    tries = journal().entry("answers", sheet.kept_as(ask)).get("tries", [])
    return counted_tries(ask.exercise, [text for text in tries if text.strip()])


def _left(sheet: Sheet) -> list[int]:
    """Return the questions that are blank, or where another try could still earn the mark."""

    def is_done(ask: Ask) -> bool:
        if (tries := _tries(sheet, ask)) and ask.exercise and not ask.exercise.options:
            return mark(ask.exercise, tries[-1]).verdict == "right"
        return bool(tries)

    return [number for number, ask in sheet.asks if not is_done(ask)]


def _so_far(sheet: Sheet) -> str:
    if not (left := _left(sheet)):
        return f"Sheet {sheet} is finished, and ready to hand in."
    return f"Still to do on sheet {sheet}: question{'s' if left[1:] else ''} {listed(left)}."


class Homework(Remembering):
    """A box for a sheet's number, and below it that sheet."""

    def __init__(self, pack: Pack | None) -> None:
        self._pack, self._key = pack, f"homework-{pack}" if pack else "homework"
        self._number = Typed(
            f"sheet of {self._key}",
            "Your sheet’s number",
            self._open,
            self._edited,
            "Open my sheet",
        )
        self._said, self._sheet, self._tally = Screen(), column(), Screen()
        self._shown, self._questions, self._rest = "", list[Question](), list[Control]()
        self._go_on, self._below = button("Show the rule", self._show_the_rule), column()
        self._begin(self._number.row, self._said.control, self._sheet, self._tally.control)

    def _edited(self) -> None:
        self._said.show([])
        self._recall_all()

    def _open(self, text: str) -> None:
        try:
            sheet = sheet_called(text, self._pack)
        except ValueError as error:
            self._said.show(callout(f"There is no such sheet: {error}.", ORANGE))
        else:
            self._said.show([])
            journal().note("answers", self._key, sheet=str(sheet))
            self._number.done()
            self._recall_all()

    def _chosen(self) -> Sheet | None:
        try:
            return sheet_called(str(journal().entry("answers", self._key).get("sheet", "")))
        except ValueError:
            return None

    def finished_sheet(self) -> str:
        return str(sheet) if (sheet := self._chosen()) and not _left(sheet) else ""

    def _draw(self) -> None:
        chosen = str(sheet) if (sheet := self._chosen()) else ""
        self._tally.show(callout(_so_far(sheet), BLUE) if sheet else [])
        self._number.recall(chosen)
        if chosen != self._shown:
            self._shown, self._questions, self._rest = chosen, [], []
            self._sheet.set(children=self._laid_out(sheet) if sheet else ())
        if sheet and (last := BEFORE_THE_RULE.get(sheet.pack.level)):
            answered, *later = (_tries(sheet, ask) for _, ask in sheet.asks[last - 1 :])
            self._go_on.set(enabled=bool(answered))
            if any(later) or journal().entry("guesses", f"rule of {sheet}"):
                self._below.set(children=tuple(self._rest))

    def _show_the_rule(self) -> None:
        journal().note("guesses", f"rule of {self._shown}", choice=None)
        self._recall_all()

    def _laid_out(self, sheet: Sheet) -> tuple[Control, ...]:
        """Return the sheet's controls. Those that must wait for an answer go in `_rest`."""
        title = prose(f"**Sheet {sheet}: {TITLES[sheet.pack.level]}**")
        controls = first = [_showing(title, prose(sheet.pack.opening))]
        for letter, part, asks in sheet.numbered():
            above = map(_example, examples(sheet.pack.level).get(letter, ()))
            section = _section(f"Part {letter}. {part.situation}", part.cards, part.told)
            controls.append(_showing(*above, *section))
            for number, ask in asks:
                words = f"**{number}.** {ask.words}"
                if ask.exercise and ask.exercise.options:
                    words += " **Only your first choice counts for the mark.**"
                asked = {"Your answer": (sheet.kept_as(ask), ask.exercise)}
                self._questions.append(Question(asked, ask.hint, "", words))
                controls.append(self._questions[-1].root)
                if number == BEFORE_THE_RULE.get(sheet.pack.level):
                    wait = f"The sheet goes on with a rule. Answer question {number} first."
                    self._below.set(children=(_showing(prose(wait)), self._go_on))
                    first.append(self._below)
                    controls = self._rest
        return tuple(first)

    def _still(self) -> tuple[str, Any]:
        return "give your sheet’s number and see its questions", []


def homework(pack: str | None = None) -> Homework:
    """Return a box that opens any sheet by its number. With a `pack` of "2-4821", 7 means 2-4821-7.

    >>> panel = homework("1-4821")
    >>> panel.widget.children[0].children[0].value = "7"
    >>> "Sheet 1-4821-7" in panel.widget.children[2].children[0].value
    True
    """
    return Homework(None if pack is None else pack_called(pack))
