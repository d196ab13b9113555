import random

import pytest


@pytest.fixture
def wander():
    """Positions along seeded random play that leans towards progress."""

    def positions(game, seed, length):
        position, dice, seen = game.deal(seed), random.Random(seed), set()
        for _ in range(length):
            yield position
            seen.add(position)
            after = [game.play(position, move) for move in game.moves(position)]
            if not (fresh := [each for each in after if each not in seen]):
                return
            position = max(fresh, key=lambda each: game.progress(each) + 3 * dice.random())

    return positions
