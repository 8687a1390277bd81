"""Pictures and widgets for the lessons."""

from .common.notation import percent
from .display.panels.board import board
from .display.panels.derivations import derivations
from .display.panels.drill import drill
from .display.panels.experiment import class_experiment
from .display.panels.explore import Choice, Slider, explore
from .display.panels.guess import guess
from .display.panels.handing_in import hand_in
from .display.panels.homework import homework
from .display.panels.how_far import progress
from .display.panels.questions import check, fill_in, open_question, question
from .display.panels.replay import replay
from .display.panels.solver_check import check_solver
from .display.panels.stepping import step_through
from .display.pictures.cards import cards
from .display.pictures.chain import markov_chain
from .display.pictures.charts import chart
from .display.pictures.distributions import compare
from .display.pictures.figures import described
from .display.pictures.maps import chance_map, move_map
from .display.pictures.markup import table
from .display.pictures.trees import solitaire_tree, tree

__all__ = [
    "Choice",
    "Slider",
    "board",
    "cards",
    "chance_map",
    "chart",
    "check",
    "check_solver",
    "class_experiment",
    "compare",
    "derivations",
    "described",
    "drill",
    "explore",
    "fill_in",
    "guess",
    "hand_in",
    "homework",
    "markov_chain",
    "move_map",
    "open_question",
    "percent",
    "progress",
    "question",
    "replay",
    "solitaire_tree",
    "step_through",
    "table",
    "tree",
]
