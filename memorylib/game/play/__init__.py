"""Games with real, shuffled cards: the engine, computer players, the review and simulation."""
