import sol_solitaire as sol


@sol.game(
    "pas-seul",
    family="Klondike",
    variant_of="klondike",
    skill="balanced",
    advice="Your spaces are all the room that you will get, so spend them on high cards.",
)
def pas_seul() -> sol.Rules:
    """Klondike from a single row of six cards, in one pass, with any card for a space."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(6, sol.Build.down(sol.ALTERNATING_COLOURS), cards=1, lift=sol.Lift.RUN),
    )
