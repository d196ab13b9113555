"""Camelot: seat the court round the edge of a grid."""

from sol_solitaire import (
    Build,
    Discard,
    GameType,
    Layout,
    Lift,
    Rank,
    Rules,
    Stock,
    Tableau,
    Waste,
    game,
    hookimpl,
)
from sol_solitaire.vocabulary import Cleared, FillThenDiscard, SpacesTake

NUMBERS = [rank for rank in Rank if rank <= Rank.TEN]
SEATS = {Rank.KING: "t1 t4 t13 t16", Rank.QUEEN: "t2 t3 t14 t15", Rank.JACK: "t5 t8 t9 t12"}
MIDDLE = "t6 t7 t10 t11"


@game(
    "camelot",
    aliases=["Kings in the Corners"],
    family="Pairing",
    skill="balanced",
    advice="Fill the middle first, and keep a seat free for each court card for as long as you"
    " can.",
    solver_win_percent=38,
    solver_loss_percent=0,
    hint_win_percent=0,
    deals_surveyed=50,
)
def camelot() -> Rules:
    """Seat the kings, queens and jacks round a grid, while the number cards keep taking their
    places."""
    return Rules(
        Stock(onto="", lift=Lift.TOP),
        Waste(cards=1, capacity=1),
        Tableau(
            16, Build.pairs(10), sources="t", start_sources="s w", layout=Layout.GRID, columns=4
        ),
        Discard(alone=Rank.TEN, sources="t"),
        *(
            SpacesTake(seats, [rank, *NUMBERS], f"a {rank.word}, or any card from ace to 10")
            for rank, seats in SEATS.items()
        ),
        SpacesTake(MIDDLE, NUMBERS, "any card from ace to 10"),
        FillThenDiscard("t"),
        goal=Cleared(
            f"s w {MIDDLE}", "the twelve court cards are seated and all the rest are discarded"
        ),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [camelot]
