import sol_solitaire as sol


@sol.game("lightweight", family="Castle", variant_of="beleaguered-castle", skill="mostly skill")
def lightweight() -> sol.Rules:
    """Beleaguered Castle with two packs on twelve piles, in which runs move freely and only a king
    fills a space."""
    return sol.Rules(
        sol.Foundations(8, laid_out=True),
        sol.Tableau(
            12, sol.Build.down(sol.ANY_SUIT), cards=8, lift=sol.Lift.RUN, start=sol.Rank.KING
        ),
        pack=sol.pack(2),
    )
