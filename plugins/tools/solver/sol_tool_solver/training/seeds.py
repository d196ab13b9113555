"""The seeds that training uses. Figures are reported on low seeds, so these are far from those."""

from sol_solitaire import Game

LEARNING, REVISING, RACING = 100_000, 150_000, 200_000


def spare_seed(game: Game, number: int) -> int:
    """The seed with this number. A game that has few seeds uses them round and round."""
    seeds = game.type.seeds
    return seeds[number % len(seeds[: number + 1])]
