from memorylib.game.exact import checkpoints


def test_going_back_starts_from_the_nearest_checkpoint():
    computed = []
    table = checkpoints.Rows(0, lambda n, below: computed.append(n) or below + n)
    assert table[1000] == 500500
    computed.clear()
    assert table[430] == 430 * 431 // 2
    assert len(computed) < checkpoints.CHECKPOINT_EVERY
