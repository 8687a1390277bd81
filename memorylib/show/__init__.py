"""Pictures and widgets for the lessons."""

from .chain import markov_chain
from .charts import chart
from .deck import cards
from .explorer import Choice, Slider, explore
from .maps import chance_map, move_map
from .markup import percent, table
from .opener import derivations
from .trees import solitaire_tree, tree

__all__ = [
    "Choice",
    "Slider",
    "cards",
    "chance_map",
    "chart",
    "derivations",
    "explore",
    "markov_chain",
    "move_map",
    "percent",
    "solitaire_tree",
    "table",
    "tree",
]
