import sol_solitaire as sol


@sol.game("sixty-thieves", family="Forty Thieves", variant_of="famous-fifty", skill="mostly skill")
def sixty_thieves() -> sol.Rules:
    """Famous Fifty with three packs on twelve piles."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(12, lift=sol.Lift.TOP),
        sol.Tableau(12, sol.Build.down(sol.SAME_SUIT), cards=5),
        pack=sol.pack(3),
    )
