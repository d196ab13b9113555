import sol_solitaire as sol


@sol.game(
    "triple-russian-solitaire", family="Yukon", variant_of="russian-solitaire", skill="balanced"
)
def triple_russian_solitaire() -> sol.Rules:
    """Russian Solitaire with three packs on thirteen piles."""
    return sol.Rules(
        sol.Foundations(12),
        sol.Tableau(
            13,
            sol.Build.down(sol.SAME_SUIT),
            cards=range(6, 19),
            face_down=range(13),
            lift=sol.Lift.ANY,
            start=sol.Rank.KING,
        ),
        pack=sol.pack(3),
    )
