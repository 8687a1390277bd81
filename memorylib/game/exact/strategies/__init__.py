"""Games between fixed strategies: exact chances of each ending, and the best reply to a strategy.

`basic` has the built-in strategies, `seats` validates a user's own, `outcomes` computes the
distribution of final scores, `endings` summarises it, and `best_reply` optimises against one.
"""
