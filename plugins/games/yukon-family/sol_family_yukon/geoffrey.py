import sol_solitaire as sol


@sol.game(
    "geoffrey",
    aliases=["Thornq"],
    family="Yukon",
    variant_of="russian-solitaire",
    skill="mostly skill",
)
def geoffrey() -> sol.Rules:
    """Russian Solitaire on eight piles, of which four are wholly face up."""
    return sol.Rules(
        sol.Foundations(4),
        sol.Tableau(
            8,
            sol.Build.down(sol.SAME_SUIT),
            cards=[7] * 4 + [6] * 4,
            face_down=[0] * 4 + [4] * 4,
            lift=sol.Lift.ANY,
            start=sol.Rank.KING,
        ),
    )
