"""Bisley: each suit is built from both ends."""

from sol_solitaire import (
    SAME_SUIT,
    Build,
    Foundations,
    GameType,
    Rank,
    Rules,
    Start,
    Tableau,
    game,
    hookimpl,
)
from sol_solitaire.vocabulary import MergeOnto


@game(
    "bisley",
    family="Up and down",
    skill="mostly skill",
    advice="Get the kings out early: each opens a second way home for its suit.",
    solver_win_percent=82,
    solver_loss_percent=12,
    hint_win_percent=82,
    deals_surveyed=50,
)
def bisley() -> Rules:
    """Build each suit up from its ace and down from its king until the two meet."""
    return Rules(
        Foundations(4, Build.up(SAME_SUIT), laid_out=True),
        Foundations(4, Build.down(SAME_SUIT), start=Rank.KING),
        Tableau(13, Build.up_or_down(SAME_SUIT), cards=[3] * 4 + [4] * 9, start=Start.NEVER),
        MergeOnto("f5 f6 f7 f8", onto="f1 f2 f3 f4"),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [bisley]
