"""Pileon: sort the pack by rank."""

from sol_solitaire import GameType, Layout, Lift, Rules, Tableau, game, hookimpl
from sol_solitaire.vocabulary import AllSealed, SameRank, SealSets


@game(
    "pileon",
    aliases=["Fifteen Puzzle", "Fan Fifteen", "Beeswax"],
    family="Grid",
    skill="skill",
    advice="Start with a rank of which three or four cards lie near the tops, and win your"
    " spaces back.",
    solver_win_percent=88,
    solver_loss_percent=0,
    hint_win_percent=88,
    deals_surveyed=50,
)
def pileon() -> Rules:
    """Sort the pack into fours with only two spare piles. It is a sliding puzzle made of cards."""
    return Rules(
        Tableau(
            15,
            SameRank(),
            cards=[4] * 13 + [0, 0],
            lift=Lift.RUN,
            capacity=4,
            layout=Layout.SIDEWAYS,
        ),
        SealSets("t", 4),
        goal=AllSealed("t"),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [pileon]
