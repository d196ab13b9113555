"""The foundations that most Up and down games have."""

import sol_solitaire as sol
from sol_solitaire.vocabulary import OnePerSuit, Word


def aces_and_kings(*, laid_out: bool = False, sources: str = "") -> list[sol.PileKind | Word]:
    """A foundation up from the ace of each suit, and one down from its king. Cards may cross."""
    ways = (sol.Build.up, sol.Rank.ACE), (sol.Build.down, sol.Rank.KING)
    sets = (
        sol.Foundations(
            4,
            way(sol.SAME_SUIT),
            start=rank,
            laid_out=laid_out,
            lift=sol.Lift.TOP,
            sources=sources,
            crossing=True,
        )
        for way, rank in ways
    )
    return [*sets, OnePerSuit("f1-f4"), OnePerSuit("f5-f8")]
