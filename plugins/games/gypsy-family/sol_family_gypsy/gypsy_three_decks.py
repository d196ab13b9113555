import sol_solitaire as sol


@sol.game(
    "gypsy-three-decks",
    aliases=["Triple Easthaven"],
    family="Gypsy",
    variant_of="gypsy",
    skill="mostly skill",
)
def gypsy_three_decks() -> sol.Rules:
    """Gypsy with three packs on twelve piles."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Foundations(12, lift=sol.Lift.TOP),
        sol.Tableau(
            12, sol.Build.down(sol.ALTERNATING_COLOURS), cards=3, face_down=True, lift=sol.Lift.RUN
        ),
        pack=sol.pack(3),
    )
