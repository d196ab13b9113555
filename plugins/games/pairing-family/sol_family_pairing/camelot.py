import sol_solitaire as sol
from sol_family_pairing.words import FillThenDiscard
from sol_solitaire.vocabulary import Cleared, SpacesTake

NUMBERS = [rank for rank in sol.Rank if rank <= sol.Rank.TEN]
SEATS = {
    sol.Rank.KING: "t1 t4 t13 t16",
    sol.Rank.QUEEN: "t2 t3 t14 t15",
    sol.Rank.JACK: "t5 t8 t9 t12",
}
MIDDLE = "t6 t7 t10 t11"


@sol.game(
    "camelot",
    aliases=["Kings in the Corners"],
    family="Pairing",
    skill="balanced",
    advice="Fill the middle first, and keep a seat free for each court card for as long as"
    " you can.",
)
def camelot() -> sol.Rules:
    """Seat the kings, queens and jacks round a grid, while the number cards keep taking their
    places."""
    return sol.Rules(
        sol.Stock(onto="", lift=sol.Lift.TOP),
        sol.Waste(cards=1, capacity=1),
        sol.Tableau(
            16,
            sol.Build.pairs(10),
            sources="t",
            start_sources="s w",
            layout=sol.Layout.GRID,
            columns=4,
        ),
        sol.Discard(alone=sol.Rank.TEN, sources="t"),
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
