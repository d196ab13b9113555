import sol_solitaire as sol
from sol_family_grid.shared import PokerHands, ToATarget


class HighStakes(PokerHands):
    target = 200


class Exchanging(sol.Tableau):
    """Move any card onto any other, and the two change places."""

    replaces = ("build", "start", "lift")

    def receive(self, table: sol.Table, drop: sol.Drop) -> None:
        table.put(drop.source, table[drop.target])
        table.put(drop.target, drop.cards)


@sol.game(
    "poker-shuffle",
    family="Grid",
    variant_of="poker-squares",
    skill="skill",
    advice="Flushes in the rows and sets in the columns seldom get in one another's way.",
)
def poker_shuffle() -> sol.Rules:
    """Poker Squares with all 25 cards dealt at once, which you exchange as often as you like."""
    return ToATarget(
        Exchanging(
            25,
            sol.Build.anything(),
            cards=1,
            start=sol.Start.NEVER,
            layout=sol.Layout.GRID,
            columns=5,
        ),
        sol.Discard(cards=27, face_down=True, turns_up=False),
        goal=f"your score is at least {HighStakes.target}",
        scoring=HighStakes(),
    )
