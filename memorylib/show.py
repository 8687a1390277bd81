"""Pictures and widgets for the lessons."""

from .panels.answer_box import check, hints
from .panels.board import board
from .panels.derivations import derivations
from .panels.drill import drill
from .panels.experiment import class_experiment
from .panels.explore import Choice, Slider, explore
from .panels.guess import guess
from .panels.how_far import progress
from .panels.replay import replay
from .pictures.cards import cards
from .pictures.chain import markov_chain
from .pictures.charts import chart
from .pictures.maps import chance_map, move_map
from .pictures.markup import percent, table
from .pictures.trees import solitaire_tree, tree

__all__ = [
    "Choice",
    "Slider",
    "board",
    "cards",
    "chance_map",
    "chart",
    "check",
    "class_experiment",
    "derivations",
    "drill",
    "explore",
    "guess",
    "hints",
    "markov_chain",
    "move_map",
    "percent",
    "progress",
    "replay",
    "solitaire_tree",
    "table",
    "tree",
]
