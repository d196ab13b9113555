import sol_solitaire as sol


@sol.game("big-streets", family="Forty Thieves", variant_of="streets", skill="mostly skill")
def big_streets() -> sol.Rules:
    """Streets with three packs on twelve piles."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(12, lift=sol.Lift.TOP),
        sol.Tableau(12, sol.Build.down(sol.ALTERNATING_COLOURS), cards=4),
        pack=sol.pack(3),
    )
