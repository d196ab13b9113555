import sol_solitaire as sol
from sol_solitaire.vocabulary import KeepBottom


@sol.game(
    "stalactites",
    aliases=["Grampus", "Old Mole"],
    family="FreeCell",
    skill="mostly skill",
    advice="Count ahead: each rank is needed once on every foundation, so choose which of its four"
    " cards goes first.",
)
def stalactites() -> sol.Rules:
    """Play eight open piles onto four foundations that go up in any suit, with two cells and no
    building."""
    return sol.Rules(
        sol.Cells(2),
        sol.Foundations(
            4,
            sol.Build.up(sol.ANY_SUIT, wrap=True),
            start=sol.Start.NEVER,
            cards=1,
            lift=sol.Lift.TOP,
        ),
        sol.Tableau(8, cards=6, start=sol.Start.NEVER),
        KeepBottom("f"),
    )
