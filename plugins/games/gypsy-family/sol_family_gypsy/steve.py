import sol_solitaire as sol


@sol.game("steve", family="Gypsy", variant_of="carlton", skill="balanced")
def steve() -> sol.Rules:
    """Carlton built as Spider is: in any suit, with only runs of one suit moving together."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Foundations(8),
        sol.Tableau(
            8,
            sol.Build.down(sol.ANY_SUIT),
            cards=range(1, 9),
            lift=sol.Lift.RUN,
            run=sol.Build.down(sol.SAME_SUIT),
        ),
        pack=sol.pack(2),
    )
