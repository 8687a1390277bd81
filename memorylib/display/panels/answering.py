"""The ways to give an answer: typing it, choosing it, or writing a sentence."""

from collections.abc import Callable
from functools import partial

from ...course.answers.marking import Reply, mark
from ...course.exercises import Exercise
from ...course.homework.counting import counted_tries
from ...course.homework.packs import sheet_of
from ...course.work.journal import LONGEST_TRY, journal
from ..pictures.marks import BLUE, GREEN, ORANGE
from ..pictures.markup import Html, callout
from .controls import Callback, Control, answer_box, button, later, mark_chosen, row
from .panel import Screen

TRIES_LISTED = 5
# ipywidgets sends Enter at once, but may still be holding back the last keys before it. Our plugin
# for JupyterLab sends the text with the Enter. Without that, a check waits this long for the keys.
LAST_KEYS_SECONDS = 0.2


def shown(reply: Reply, offer: str = "") -> Html:
    """Return a reply, in the colour of its verdict."""
    colour = {"right": GREEN, "close": BLUE}.get(reply.verdict, ORANGE)
    return callout(f"{reply.text} {offer}".strip(), colour)


class Typed:
    """A box and its button. What is in the box is saved under `key` as it is typed.

    `submit(text)` is called on Enter or the button, and `edited` after any other change.
    """

    def __init__(
        self,
        key: str,
        label: str,
        submit: Callable[[str], object],
        edited: Callback,
        verb: str = "Check",
        is_answer: bool = False,
    ) -> None:
        self._key, self._is_answer, self._submit, self._after_edit = key, is_answer, submit, edited
        self.box = answer_box(label, "", self._edited, self._entered)
        self.controls = [self.box, button(verb, self._entered, "primary")]
        self.controls[1].set(look=("ml-submit",))
        self._mine = journal().entry("drafts", key).get("text")  # what it began with, or saved last
        self._waiting = 0  # the number of the check that is due; 0 for none
        self._on_its_way: list[str] = []  # entered, though the box's value has yet to arrive

    @property
    def row(self) -> Control:
        """The box beside its button."""
        return row(*self.controls)

    def recall(self, entered: str) -> list[Html]:
        """Show the saved draft, or else the text last `entered`. Return a note on replaced ones."""
        draft = journal().entry("drafts", self._key)
        text = entered if draft.get("text") is None else draft["text"]
        if text != self.box.value[:LONGEST_TRY]:
            self.box.set(value=text)
        return _before("This box held before", draft.get("replaced", []), text)

    def done(self) -> None:
        """Drop the draft, once the text that was entered is saved elsewhere."""
        self._keep(None)

    def _keep(self, text: str | None) -> None:
        if text != journal().entry("drafts", self._key).get("text"):
            journal().keep_draft(self._key, text, mine=self._mine, is_answer=self._is_answer)
        self._mine = text and text[:LONGEST_TRY]

    def _edited(self) -> None:
        text, by_user = self.box.value, self.box.by_user
        entered, self._on_its_way = self._on_its_way, []
        if not by_user:  # a line of code has no Enter to press
            entered = [text]
        for each in entered:
            self._check(each)
        if entered[-1:] != [text]:
            self._keep(text)
            self._after_edit()
            if self._waiting:
                self._entered()

    def _entered(self, text: str | None = None) -> None:
        if text == self.box.value:
            return self._check(self.box.value)
        if text is not None:
            return self._on_its_way.append(text)
        self._waiting = number = self._waiting + 1

        def check() -> None:
            if number == self._waiting:
                self._check(self.box.value)

        return None if later(LAST_KEYS_SECONDS, check) else check()

    def _check(self, text: str) -> None:
        self._waiting = 0
        self._keep(text)
        self._submit(text)


def _before(words: str, texts: list[str], now: str) -> list[Html]:
    others = [text for text in texts if text.strip() not in now][-TRIES_LISTED:]
    return [callout(f"{words}: {';  '.join(others)}", "transparent")] if others else []


class Answer:
    """One exercise's controls and its reply. Every try is kept, and then `changed` is called.

    This class by itself has no controls, as for a task that is answered in a cell of code.
    """

    def __init__(self, name: str, exercise: Exercise | None, changed: Callback) -> None:
        self.name, self.exercise, self._changed = name, exercise, changed
        self.controls: list[Control] = []
        self.screen = Screen(at_least=32 if exercise else None)

    @property
    def tries(self) -> list[str]:
        """All that the reader has tried."""
        return list(journal().entry("answers", self.name).get("tries", []))

    def replies(self) -> list[Reply]:
        """Return the reply to each try."""
        return [mark(self.exercise, text) for text in self.tries] if self.exercise else []

    def draw(self, replies: list[Reply], offer: str) -> None:
        """Show the last try, and the reply to it."""


class Blank(Answer):
    """A box for a number."""

    def __init__(self, name: str, exercise: Exercise, label: str, changed: Callback) -> None:
        super().__init__(name, exercise, changed)
        self._mark = partial(mark, exercise)
        self._typed = Typed(name, label, self._submit, changed, is_answer=True)
        self.controls = self._typed.controls

    def _submit(self, text: str) -> None:
        if text.strip():
            journal().add_try(self.name, text)
            self._typed.done()
        self._changed()
        if not text.strip():
            self.screen.show(shown(self._mark(text)))

    def draw(self, replies: list[Reply], offer: str) -> None:
        *earlier, last = self.tries or [""]
        lost, content = self._typed.recall(last), []
        if replies and self._typed.box.value[:LONGEST_TRY] == last:
            content.append(shown(replies[-1], offer))
            if earlier:
                listed = ";  ".join(earlier[-TRIES_LISTED:])
                content.append(callout(f"You tried before: {listed}", "transparent"))
        self.screen.show(content + lost)


class Options(Answer):
    """A button for each option of a choice."""

    def __init__(self, name: str, exercise: Exercise, changed: Callback) -> None:
        super().__init__(name, exercise, changed)
        self._buttons = {text: button(text, partial(self._pick, text)) for text in exercise.options}
        self.controls = list(self._buttons.values())

    def _pick(self, option: str) -> None:
        journal().add_try(self.name, option)
        self._changed()

    def draw(self, replies: list[Reply], offer: str) -> None:
        tries = self.tries
        for option, made in self._buttons.items():
            mark_chosen(made, [option] == tries[-1:])
        counted = counted_tries(self.exercise, tries) if sheet_of(self.name) else tries
        if counted[-1:] != tries[-1:]:
            offer = f"The mark is for your first choice, “{counted[-1]}”. {offer}"
        self.screen.show(shown(replies[-1], offer) if replies else [])


class Sentence(Answer):
    """A box for words, which are kept as they are typed, and not marked."""

    def __init__(self, name: str, changed: Callback) -> None:
        super().__init__(name, None, changed)
        self._box = answer_box("In a sentence", "", self._keep, lambda *_: None, lines=3)
        self._box.set(style={"width": "760px", "max_width": "96%"}, look=("ml-sentence",))
        self.controls = [self._box]
        self._mine = (self.tries or [""])[-1]

    def _keep(self) -> None:
        journal().keep_sentence(self.name, self._box.value, mine=self._mine)
        self._mine = self._box.value[:LONGEST_TRY]
        self._changed()

    def draw(self, replies: list[Reply], offer: str) -> None:
        *earlier, last = self.tries or [""]
        if last != self._box.value[:LONGEST_TRY]:
            self._box.set(value=last)
        words = "The computer does not mark sentences."
        if len(self._box.value) > LONGEST_TRY:
            words = f"That is long: only the first {LONGEST_TRY} characters are kept."
        note = [callout(words, "transparent")] if last else []
        self.screen.show(note + _before("This box held before", earlier, last))
