from collections.abc import Sequence

import sol_solitaire as sol

POINTS = dict(zip(sol.Rank, [8, 6, 6, 4, 4, 2, 2, 2, 4, 4, 6, 6, 8], strict=True))


class Loot(sol.Scoring):
    """Each card that you play from the tableau scores. An ace or a king is worth 8; a 2, 3, jack or
    queen 6; a 4, 5, 9 or 10 is worth 4; a 6, 7 or 8 is worth 2; and a joker nothing."""

    def after(self, score: int, turns: Sequence[sol.Turn]) -> int:
        last = turns[-1]
        return score if last.move == sol.DEAL else score + POINTS.get(last.after["w"][-1].rank, 0)


@sol.game(
    "thieves",
    family="Golf",
    variant_of="golf",
    skill="balanced",
    advice="Keep a joker for reaching an ace or a king, which have only one neighbour each.",
)
def thieves() -> sol.Rules:
    """Golf with two wild jokers: clear the piles onto the waste, one rank up or down at a time. A
    queen may go on a king, but an ace may not."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(1, sol.Build.up_or_down(sol.ANY_SUIT).wild(), cards=1, lift=sol.Lift.NONE),
        sol.Tableau(7, cards=5, start=sol.Start.NEVER),
        pack=sol.pack(jokers=2),
        goal=sol.Goal.CLEAR,
        scoring=Loot(),
        shape="""
            t1-t7
            . s w . . . .
        """,
    )
