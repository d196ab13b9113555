import sol_solitaire as sol


@sol.game(
    "sanibel",
    family="Yukon",
    variant_of="double-yukon",
    inventor="John Stoneham",
    skill="mostly skill",
)
def sanibel() -> sol.Rules:
    """Double Yukon on ten level piles, with four cards to turn and any card for a space."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8),
        sol.Tableau(
            10, sol.Build.down(sol.ALTERNATING_COLOURS), cards=10, face_down=3, lift=sol.Lift.ANY
        ),
        pack=sol.pack(2),
    )
