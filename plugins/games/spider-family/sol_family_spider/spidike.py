import sol_solitaire as sol


@sol.game(
    "spidike",
    family="Spider",
    variant_of="spiderette",
    inventor="Thomas Warfield",
    skill="balanced",
)
def spidike() -> sol.Rules:
    """Spiderette laid face up, in which cards go home one at a time and only a king fills a
    space."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            7,
            sol.Build.down(sol.ANY_SUIT),
            cards=range(1, 8),
            lift=sol.Lift.RUN,
            run=sol.Build.down(sol.SAME_SUIT),
            start=sol.Rank.KING,
        ),
    )
