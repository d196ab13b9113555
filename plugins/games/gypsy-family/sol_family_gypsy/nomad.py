import sol_solitaire as sol


@sol.game("nomad", family="Gypsy", variant_of="gypsy", skill="mostly skill")
def nomad() -> sol.Rules:
    """Gypsy on open piles of four, with one free cell."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Cells(1),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(8, sol.Build.down(sol.ALTERNATING_COLOURS), cards=4, lift=sol.Lift.RUN),
        pack=sol.pack(2),
    )
