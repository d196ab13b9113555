import sol_solitaire as sol


@sol.game("phantom-blockade", family="Gypsy", variant_of="gypsy", skill="mostly skill")
def phantom_blockade() -> sol.Rules:
    """Gypsy on thirteen open piles of three, with spaces that take only kings."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(
            13,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=3,
            lift=sol.Lift.RUN,
            start=sol.Rank.KING,
        ),
        pack=sol.pack(2),
    )
