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
*value* is that lead or that chance, for the mover, when both play as well as they can. A branch's
*worth* is the same thing, given that the branch happens. A *race* is played to win, and stops once
a player has half the pairs.

The whole theory
----------------
    worth of a branch    = what it scores + the next position's value, seen from the mover's side
    value of a move      = the sum, over its branches, of chance × worth
    value of a position  = the largest value of any move

For a chance of winning nothing is scored on the way, because the score is part of the position.
Seen from the other side, a lead v is −v, and a chance v is 1 − v.

In which order to read
----------------------
1. `branches`        what a move can lead to: the one model, which the rest read or are held to
2. `values`          the three lines above
3. `tables`          the same values for whole decks at once; Zwick and Paterson's recurrence
4. `published_rule`  their rule for the best move, which needs no table
5. `derivation`      one value worked out case by case, with its words from `working`; with
                     `symbols` for n and k, the same cases give the recurrence
6. `strategies`      players who follow a rule; then `outcomes`, the chance of each final score,
                     summed up in `endings`, and `best_reply`, the best play against such a player
                     (skip `seats`, which only checks that a reader's strategy throws no dice)
7. `solitaire`       one player alone: how many turns. Like a final score, that is a `distribution`
8. `flips`           values card by card, for what people do that the three moves leave out, in any
                     deck; `layouts` says what lies on the table
9. `layout_tables`   those values for whole decks at once, trying every flip; `deck` is their door

Sums run on ints and Fractions, and a reader is given sympy numbers. `Rules`, `Position` and the
goals are one folder up, in `rules` and `goals`, because the card engine uses them too.
"""
