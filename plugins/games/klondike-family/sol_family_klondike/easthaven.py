import sol_solitaire as sol


@sol.game(
    "easthaven",
    family="Klondike",
    skill="balanced",
    advice="Each deal covers every pile, so send the low cards home before it.",
)
def easthaven() -> sol.Rules:
    """Build as in Klondike, while the stock deals rows on top."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Foundations(4),
        sol.Tableau(
            7, sol.Build.down(sol.ALTERNATING_COLOURS), cards=3, face_down=True, lift=sol.Lift.RUN
        ),
    )
