import sol_solitaire as sol
from sol_solitaire.vocabulary import DropAndDeal


@sol.game(
    "trapdoor",
    family="Gypsy",
    variant_of="gypsy",
    skill="mostly skill",
    advice="A card that you play from above never drops, so save the piles that you care about"
    " first.",
)
def trapdoor() -> sol.Rules:
    """Gypsy in which each row first waits above the piles, where its cards can be played, and drops
    at the next deal."""
    return sol.Rules(
        sol.Stock(onto="r"),
        sol.Reserve(8, cards=1, face_down=False),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(
            8, sol.Build.down(sol.ALTERNATING_COLOURS), cards=3, face_down=True, lift=sol.Lift.RUN
        ),
        DropAndDeal(below="t"),
        pack=sol.pack(2),
        shape="""
            s f1-f8
            . r1-r8
            . t1-t8
        """,
    )
