"""A multiple-choice prediction that is saved, and a later reply to the option chosen.

In work that is marked "class", as while a page is presented, it takes a show of hands. Its entry
there is {"hands": {option: the count as typed}, "closed": whether the vote is over}.
"""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from ...common.checks import quoted
from ...course.work.journal import journal
from ..pictures.marks import BLUE, ORANGE
from ..pictures.markup import Html, callout, folded
from ..pictures.prose import prose
from .controls import Control, answer_box, button, column, mark_chosen, row
from .panel import Screen
from .remembering import Remembering
from .tallies import LONGEST, count

HOW_TO_VOTE = "Count the hands. Type each number, or press an answer to add 1."


class Guess(Remembering):
    """A question with a button for each option. Nothing is revealed until one is pressed."""

    def __init__(
        self, question: str, replies: Mapping[str, str], answer: str, again: bool = False
    ) -> None:
        self._question, self._replies, self._answer = question, replies, answer
        self._heading, self._screen = Screen(), Screen(at_least=40)
        self._asked = callout(f"Back to your guess. {question}" if again else question, BLUE)
        self._buttons = {option: button(option, partial(self._pick, option)) for option in replies}
        self._skip = button("Skip", partial(self._pick, None))
        self._row = row(*self._buttons.values(), self._skip)
        self._boxes: dict[str, Control] = {}  # made for the first show of hands
        self._begin(self._heading.control, self._row, self._screen.control)

    def reveal(self, replies: Mapping[str, str], answer: str = "") -> "Guess":
        """Return the same guess for a later cell, now with {option: reply} and the answer."""
        if not isinstance(replies, Mapping) or not set(replies) <= set(self._replies):
            raise ValueError(
                f"replies must be {{option: reply}}, for the options {list(self._replies)}; "
                f"got {quoted(replies)}"
            )
        texts = {option: str(replies.get(option, "")) for option in self._replies}
        return Guess(self._question, texts, str(answer), again=True)

    def _pick(self, choice: str | None) -> None:
        journal().note("guesses", self._question, choice=choice)
        self._recall_all()

    def _draw(self) -> None:
        if journal().work().get("class"):
            self._draw_vote()
        else:
            self._draw_choice()

    def _draw_choice(self) -> None:
        self._row.set(children=(*self._buttons.values(), self._skip))
        choice = journal().entry("guesses", self._question).get("choice", False)
        decided = choice is None or choice in self._replies
        for option, made in self._buttons.items():
            mark_chosen(made, option == choice)
        self._heading.show(self._asked if decided else callout(self._question, BLUE))
        self._skip.set(visible=not decided)
        self._hold_back(not decided)
        self._screen.show(self._response(choice) if decided else [])

    def _response(self, choice: str | None) -> list[Html]:
        said = "You skipped the guess." if choice is None else f"You said **{choice}**."
        reply = " ".join(self._replies[choice].split()) if choice else ""
        if not (reply or self._answer):
            reply = "Read on, and see."
        return [prose(part, BLUE) for part in (f"{said} {reply}", self._answer) if part]

    # A show of hands

    @property
    def _hands(self) -> dict[str, str]:
        hands = journal().entry("guesses", self._question).get("hands", {})
        return {option: hands.get(option, "") for option in self._replies}

    def _vote(self, hands: Mapping[str, str], closed: bool = False) -> None:
        hands = self._hands | dict(hands)
        closed = closed and None not in map(count, hands.values())
        journal().note("guesses", self._question, hands=hands, closed=closed)
        self._recall_all()

    def _typed(self, option: str) -> None:
        self._vote({option: self._boxes[option].value[: LONGEST + 1]})

    def _add_hand(self, option: str) -> None:
        self._vote({option: str((count(self._hands[option]) or 0) + 1)})

    def _make_ballot(self) -> None:
        self._boxes = {
            o: answer_box(f"Hands for {o}", "", partial(self._typed, o), lambda *_: None)
            for o in self._replies
        }
        lines = [row(box, button(o, partial(self._add_hand, o))) for o, box in self._boxes.items()]
        close = button("Close the vote", partial(self._vote, {}, closed=True), "primary")
        close.set(look=("ml-close", "ml-once"))
        self._ballot = column(*lines, close)
        self._ballot.set(look=("ml-hands",))
        self._reopen = button("Change the vote", partial(self._vote, {}))
        self._reopen.set(look=("ml-once",))

    def _draw_vote(self) -> None:
        if not self._boxes:
            self._make_ballot()
        closed = bool(journal().entry("guesses", self._question).get("closed"))
        counts = {option: count(text) for option, text in self._hands.items()}
        for option, text in self._hands.items():
            self._boxes[option].set(value=text)
        self._heading.show(callout(self._question, BLUE))
        self._row.set(children=(self._reopen if closed else self._ballot,))
        self._hold_back(not closed)
        if closed:
            result = _result({o: n for o, n in counts.items() if n}, self._replies, self._answer)
            self._heading.show([callout(self._question, BLUE), result])
            self._screen.show([])
        elif unread := [option for option, n in counts.items() if n is None]:
            said = f"For “{unread[0]}”, type the number of hands as a whole number, such as 12."
            self._screen.show(callout(said, ORANGE))
        else:
            self._screen.show(HOW_TO_VOTE)

    def _still(self) -> tuple[str, Any]:
        shown = [self._asked, "     ".join(f"☐ {option}" for option in self._replies)]
        if self._answer:
            shown.append(folded("The answer", prose(self._answer), "ml-solution"))
        return "have your guess kept and answered", shown


def _result(votes: Mapping[str, int], replies: Mapping[str, str], answer: str) -> Html:
    """Return what a class chose, the reply to each option that has `votes`, and the answer."""
    total, most = sum(votes.values()), max(votes.values(), default=0)
    leaders = [f"**{option}**" for option in votes if votes[option] == most]
    said = "Nobody voted."
    if len(leaders) == 1:
        said = f"The class chose {leaders[0]}."
    elif leaders:
        said = f"The vote is a tie between {', '.join(leaders[:-1])} and {leaders[-1]}."
    lines = [prose(said if answer or any(replies[o] for o in votes) else f"{said} We will see.")]
    for option in sorted(votes, key=lambda option: -votes[option]):
        words = prose(
            f"**{option}** ({votes[option]} of {total}). {' '.join(replies[option].split())}"
        )
        bar = f'<progress aria-hidden="true" max="{total}" value="{votes[option]}"></progress>'
        lines.append(Html(f'<div class="ml-votes">{bar}{words.html}</div>'))
    lines += [prose(answer, BLUE)] if answer else []
    return Html("".join(line.html for line in lines))


def guess(question: str, options: Sequence[str] | Mapping[str, str], *, answer: str = "") -> Guess:
    """Return a question with a button for each option. The reader's guess is kept.

    `options` is a list, or {option: the reply to it}. `answer` shows after any guess, or a skip.
    Where the lesson comes to the answer later, give both to the guess's `reveal` there.

    >>> panel = guess("First or second?", {"first": "Most people do.", "second": "Right."})
    >>> panel.widget.children[1].children[0].click()
    >>> "You said <b>first</b>. Most people do." in panel.widget.children[2].value
    True
    """
    if not isinstance(options, list | tuple | Mapping) or not options:
        raise TypeError(f'options must be a list such as ["yes", "no"]; got {quoted(options)}')
    replies = options if isinstance(options, Mapping) else dict.fromkeys(options, "")
    return Guess(str(question), {str(o): str(reply) for o, reply in replies.items()}, str(answer))
