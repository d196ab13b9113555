import sol_solitaire as sol


@sol.game("hawaiian", family="Yukon", variant_of="double-yukon", skill="balanced")
def hawaiian() -> sol.Rules:
    """Double Yukon on ten open piles of five, with the other 54 cards in one open reserve and any
    card for a space."""
    return sol.Rules(
        sol.Reserve(cards=54, face_down=False, layout=sol.Layout.SIDEWAYS),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(10, sol.Build.down(sol.ALTERNATING_COLOURS), cards=5, lift=sol.Lift.ANY),
        pack=sol.pack(2),
    )
