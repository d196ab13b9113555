import sol_solitaire as sol


@sol.game("scarp", family="Gypsy", variant_of="gypsy-three-decks", skill="mostly skill")
def scarp() -> sol.Rules:
    """Gypsy Three Decks on an open staircase of thirteen piles."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Foundations(12, lift=sol.Lift.TOP),
        sol.Tableau(
            13, sol.Build.down(sol.ALTERNATING_COLOURS), cards=range(1, 14), lift=sol.Lift.RUN
        ),
        pack=sol.pack(3),
    )
