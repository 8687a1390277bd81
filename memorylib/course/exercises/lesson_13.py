"""The stages and projects of "Build it yourself". A stage's solution is its whole cell."""

from ..answers.model import CodingTask

EXERCISES = {
    "build-count": CodingTask(
        section="Stage 1: shuffle and count",
        hint="""
        Inside the loop, write `first, second = rng.permutation(cards)[:2]`. A picture is known if
        its number is less than `k`. Test the four branches in the order of the table, with `if`
        and `elif`, and add 1 to the right one: `counts["match"] += 1`.
        """,
        solution="""
        ```python
        def count(n, k, tries):
            cards = unseen_cards(n, k)
            counts = {"match": 0, "lucky": 0, "gift": 0, "miss": 0}
            for _ in range(tries):
                first, second = rng.permutation(cards)[:2]
                if first < k:
                    counts["match"] += 1
                elif second == first:
                    counts["lucky"] += 1
                elif second < k:
                    counts["gift"] += 1
                else:
                    counts["miss"] += 1
            return counts


        print(check_count(count))
        ```
        """,
    ),
    "build-chances": CodingTask(
        section="Stage 2: exact chances",
        hint="""
        There are `u = 2 * n - k` unseen cards, and `u - k` of them are new. After a new first
        card, `u - 1` unseen cards are left. One is lucky, `k` are gifts, and all the others are
        misses.
        """,
        solution="""
        ```python
        def chances(n, k):
            u = 2 * n - k
            new = Fraction(u - k, u)
            return {
                "match": Fraction(k, u),
                "lucky": new * Fraction(1, u - 1),
                "gift": new * Fraction(k, u - 1),
                "miss": new * Fraction(u - k - 2, u - 1),
            }


        print(check_chances(chances))
        ```
        """,
    ),
    "build-recursion": CodingTask(
        section="Stage 3: the recursion",
        hint="""
        Both moves begin with the same term: `p["match"] * (1 + value(n - 1, k - 1))`, or 0 if
        `k` is 0. The first card is new with chance `1 - p["match"]`. Add the miss only
        `if p["miss"] > 0`. In `V`, the largest value of a move is
        `max(moves(n, k, V).values())`.
        """,
        solution="""
        ```python
        def moves(n, k, value):
            p = chances(n, k)
            match = p["match"] * (1 + value(n - 1, k - 1)) if k >= 1 else 0
            pair = 1 + value(n - 1, k)
            miss = -p["miss"] * value(n, k + 2) if p["miss"] > 0 else 0
            values = {2: match + p["lucky"] * pair - p["gift"] * pair + miss}
            if k >= 1:
                values[1] = match - (1 - p["match"]) * value(n, k + 1)
            if k >= 2:
                values[0] = 0
            return values


        def V(n, k):
            if k == n:
                return n
            return max(moves(n, k, V).values())


        show.check_solver(V, pairs=5)
        ```
        """,
    ),
    "build-cache": CodingTask(
        section="Stage 4: a cache",
        hint="""
        Copy the three lines of `V`. Change the `V` inside them to `fast_V`, so that the later
        positions use the cache too. Then write `@cache` on the line above `def`, and import it
        at the top of the cell.
        """,
        solution="""
        ```python
        from functools import cache


        @cache
        def fast_V(n, k):
            if k == n:
                return n
            return max(moves(n, k, fast_V).values())


        print(check_cache(fast_V))
        ```
        """,
    ),
    "build-table": CodingTask(
        section="Stage 5: a table",
        hint="""
        Use one loop inside another. The outer loop is `for n in range(top + 1)`, and begins by
        setting `table[n, n]`. The inner loop counts down: `for k in reversed(range(n))`. Give
        `look_up` to `moves`.
        """,
        solution="""
        ```python
        def make_table(top):
            table = np.full((top + 1, top + 1), np.nan)

            def look_up(n, k):
                return table[n, k]

            for n in range(top + 1):
                table[n, n] = n
                for k in reversed(range(n)):
                    table[n, k] = max(moves(n, k, look_up).values())
            return table


        print(check_table(make_table(40)))
        ```
        """,
    ),
    "build-map": CodingTask(
        section="Stage 6: the map",
        hint="""
        With `values = moves(n, k, fast_V)`, the best move is `max(values, key=values.get)`. Store
        it in `grid[k, n]`, because the first number chooses the row. `plt.xlabel("pairs, n")`
        labels an axis.
        """,
        solution="""
        ```python
        import matplotlib.pyplot as plt


        def draw_map(top):
            grid = np.full((top + 1, top + 1), np.nan)
            for n in range(1, top + 1):
                for k in range(n):
                    values = moves(n, k, fast_V)
                    grid[k, n] = max(values, key=values.get)
            image = plt.imshow(grid, origin="lower")
            plt.colorbar(ticks=[0, 1, 2], label="best move")
            plt.xlabel("pairs, n")
            plt.ylabel("known cards, k")
            plt.yticks(range(0, top + 1, 5))
            return image


        print(check_map(draw_map(20)))
        ```
        """,
    ),
    "build-sliders": CodingTask(
        section="Stage 7: the sliders",
        hint="""
        Write a function `update(change)` inside `make_sliders`. It sets `k.max = n.value - 1`,
        finds the best move at `(n.value, k.value)`, and sets `label.value`. Make both sliders call
        it, and call `update(None)` once yourself, so that the label does not start empty.
        """,
        solution="""
        ```python
        def make_sliders():
            n = widgets.IntSlider(12, min=1, max=30, description="pairs n")
            k = widgets.IntSlider(5, min=0, max=29, description="known k")
            label = widgets.Label()

            def update(change):
                k.max = n.value - 1
                values = moves(n.value, k.value, fast_V)
                best = max(values, key=values.get)
                label.value = f"Play the {best}-move. Value: {float(values[best]):.3f}"

            n.observe(update, "value")
            k.observe(update, "value")
            update(None)
            return widgets.VBox([n, k, label])


        print(check_sliders(make_sliders()))
        ```
        """,
    ),
    "project-no-memory": CodingTask(
        section="Stage 3: the recursion",
        hint="""
        Nothing is ever known, so a position is only n. After a miss you are in the same position
        again, and a function that called itself there would never stop. Write the equation on
        paper, with T(n) on both sides, and solve it for T(n) first.
        """,
        solution="""
        A turn takes a pair with chance p = 1/(2n − 1). So T(n) = 1 + p T(n − 1) + (1 − p) T(n),
        which gives T(n) = (2n − 1) + T(n − 1). Start from T(0) = 0. The first n odd numbers add up
        to n², so the game takes **n² turns** on average.
        """,
    ),
    "project-last-pair": CodingTask(
        section="Stage 3: the recursion",
        hint="""
        One line is enough. Whoever takes the last pair would move next, at (0, 0). What value
        should that position have now? And what about the other positions with k = n?
        """,
        solution="""
        Where k = n, **return n + 1** in place of n. That includes (0, 0), which gives the extra
        point to the player who has just taken the last pair. Nothing changes in `moves`. The
        larger decks hardly change, because perfect players nearly always end those games by
        passing, and then nobody takes the last pair.
        """,
    ),
    "project-blind": CodingTask(
        section="Stage 3: the recursion",
        hint="""
        There are two moves: two unseen cards, or one known card and one unseen card. Use `min`,
        because fewer turns are better. Whenever you learn where both cards of a pair lie, count one
        more turn and remove that pair. With k = n the game is no longer certain, so stop only at
        n = 0.
        """,
        solution="""
        Each move takes 1 turn, and then one of these follows. Write T for the turns still to come.

        *Two unseen cards.* Both are partners of known cards: 2 + T(n − 2, k − 2). Only one is:
        1 + T(n − 1, k). They match each other: T(n − 1, k). They are two different new pictures:
        T(n, k + 2).

        *A known card and an unseen card.* They match: T(n − 1, k − 1). The unseen card is the
        partner of another known card: 1 + T(n − 1, k − 1). It is new: T(n, k + 1).

        A new game takes **2n − 1 turns** on average, for every deck that we have tried.
        """,
    ),
    "project-joker": CodingTask(
        section="Stage 3: the recursion",
        hint="""
        Add a third number to the position: `seen` is 1 once the joker has been seen, and 0 before.
        Leave the joker out of k. Now there are 2n − k + 1 − seen unseen cards. Choose the second
        card *after* you see the first, so use `max` once for a new picture and once for the joker.
        Stop only at n = 0.
        """,
        solution="""
        Write J(n, k, seen) for the value. A match, a lucky match, a gift and a miss lead where they
        did before, and `seen` stays the same. There are three new things.

        *The joker is the second card.* That is worth −J(n, k + 1, 1).

        *The joker is the first card.* If k ≥ 1 you may turn a known card: −J(n, k, 1). Or turn an
        unseen card. Each of k cards is a gift, worth −1 − J(n − 1, k − 1, 1). Each of the others
        is worth −J(n, k + 1, 1).

        *The joker has been seen.* Then the 1-move needs only k + seen ≥ 1, and a pass needs only
        k + seen ≥ 2.

        From 7 pairs to 20, the joker **changes who is ahead**: go first when n is even.
        """,
    ),
}
