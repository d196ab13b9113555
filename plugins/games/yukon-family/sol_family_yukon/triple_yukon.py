import sol_solitaire as sol


@sol.game("triple-yukon", family="Yukon", variant_of="yukon", skill="balanced")
def triple_yukon() -> sol.Rules:
    """Yukon with three packs on thirteen piles."""
    return sol.Rules(
        sol.Foundations(12),
        sol.Tableau(
            13,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=range(6, 19),
            face_down=range(13),
            lift=sol.Lift.ANY,
            start=sol.Rank.KING,
        ),
        pack=sol.pack(3),
    )
