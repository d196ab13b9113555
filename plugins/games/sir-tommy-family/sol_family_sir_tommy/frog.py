import sol_solitaire as sol
from sol_solitaire.vocabulary import HomeAsDealt


@sol.game(
    "frog",
    family="Sir Tommy",
    skill="mostly skill",
    advice="Keep one pile for kings and queens, and steer the foundations towards the next card of"
    " the reserve.",
)
def frog() -> sol.Rules:
    """Sir Tommy with two packs, five piles and an open reserve of thirteen that must be worked off
    too."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(cards=1, capacity=1),
        sol.Reserve(cards=13, face_down=False, layout=sol.Layout.SIDEWAYS),
        sol.Foundations(8, sol.Build.up(sol.ANY_SUIT)),
        sol.Tableau(5, sol.Build.anything(), sources="w"),
        HomeAsDealt("r", only=sol.Rank.ACE, replaced=True),
        pack=sol.pack(2),
        shape="""
            . . f1-f8
            s w rv . t1-t5 .
        """,
    )
