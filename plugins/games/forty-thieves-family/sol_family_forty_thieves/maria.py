import sol_solitaire as sol


@sol.game(
    "maria",
    aliases=["Maria Luisa"],
    family="Forty Thieves",
    variant_of="streets",
    skill="mostly skill",
    advice="A long run moves only card by card, so do not build one over a low card.",
)
def maria() -> sol.Rules:
    """Nine piles in alternating colours. It is Streets with one pile fewer, and you will miss
    it."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(9, sol.Build.down(sol.ALTERNATING_COLOURS), cards=4),
        pack=sol.pack(2),
    )
