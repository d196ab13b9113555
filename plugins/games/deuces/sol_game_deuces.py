import sol_solitaire as sol


@sol.game(
    "deuces",
    aliases=["Le Deux", "Twos"],
    family="Forty Thieves",
    skill="mostly luck",
    advice="Spaces are for digging in the waste. Do not spend one on a high card early on.",
)
def deuces() -> sol.Rules:
    """Two packs built in suit from the twos, in one pass of the stock."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(
            8, sol.Build.up(sol.SAME_SUIT, wrap=True), start=sol.Rank.TWO, laid_out=True
        ),
        sol.Tableau(10, sol.Build.down(sol.SAME_SUIT, wrap=True), cards=1),
        pack=sol.pack(2),
        shape="""
            t3< t4-t7^  t8>
            t2< f1-f4   t9>
            t1< f5-f8   t10>
            .   s w . . .
        """,
    )
