"""The mathematics of Memory, in exact fractions.

The words
---------
A card is *known* if it has been seen and is still on the table, and otherwise *unseen*. An unseen
card that matches no known one is *new*. Both players know the same cards.

A *position* (n, k) has n pairs on the table and k known cards, no two alike, so that 2n − k cards
are unseen. The *mover* is the player whose turn it is. A *seat* is a place in the order of play.

A *move* is named for the number of unseen cards that it is willing to turn. The 2-move and the
1-move turn an unseen card, and take the pair if it matches a known one. If it is new, the 2-move
turns another unseen card and the 1-move a known one. The 0-move, a *pass*, turns two known cards.
Two passes in a row are a *stalemate*: the game ends as it stands. Taking a pair earns another turn,
unless the rules say otherwise. They may also set a *memory*: the most cards that stay known.

A *branch* is one way that a move can turn out: its chance, who scores, and the next position.

The *goal* is the largest expected *lead* (the mover's pairs less the opponent's, counting only
those still on the table), or the best chance of winning, with a draw as a half. A position's
*value* is that lead or that chance, for the mover, when both play as well as they can. A *race*
is played to win, and stops once a player has half the pairs.

For a chance of winning nothing is scored on the way, because the score is part of the position.
For the other player, a lead v is −v, and a chance v is 1 − v.

In which order to read
----------------------
The classic game is the first four.

1. `recurrence`      the definition of a value, in three short functions
2. `branches`        what a move can lead to, and with which chance
3. `values`          `ml.value`, `ml.move_values` and `ml.best_moves`
4. `published_rule`  Zwick and Paterson's rule for the best move, which needs no table
5. `fast_tables`     the recurrence unrolled on integers; `checkpoints` stores its rows
6. `strategies/`     players who follow a rule: the chance of each final score, and the best reply
7. `solitaire`       the number of turns for one player, as a `distribution`
8. `decks/`          values card by card, for any deck and for play outside the three moves

`symbols` lets n and k be sympy symbols. Sums run on ints and Fractions, and public functions return
sympy numbers. `Rules`, `Position` and the goals are one folder up, since `play` uses them too.
"""
