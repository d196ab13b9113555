import sol_solitaire as sol
from sol_family_freecell.words import BaseOfEachSuit
from sol_solitaire.vocabulary import KeepBottom


@sol.game("petal", family="FreeCell", variant_of="freecell", skill="mostly skill")
def petal() -> sol.Rules:
    """FreeCell with the four cards of a random rank already home, and the cells full at the
    start."""
    return sol.Rules(
        sol.Cells(4, cards=1),
        sol.Foundations(
            4, sol.Build.up(sol.SAME_SUIT, wrap=True), start=sol.Start.NEVER, lift=sol.Lift.TOP
        ),
        sol.Tableau(
            8,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=[6] * 4 + [5] * 4,
            lift=sol.Lift.SUPERMOVE,
        ),
        KeepBottom("f"),
        BaseOfEachSuit("f"),
    )
