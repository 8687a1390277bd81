"""Pictures and widgets for the lessons."""

from .asking import check, guess
from .chain import markov_chain
from .charts import chart
from .classroom import class_experiment
from .deck import cards
from .drilling import drill
from .explorer import Choice, Slider, explore
from .maps import chance_map, move_map
from .markup import percent, table
from .opener import derivations
from .playing import board
from .replaying import replay
from .trees import solitaire_tree, tree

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
    "markov_chain",
    "move_map",
    "percent",
    "replay",
    "solitaire_tree",
    "table",
    "tree",
]
