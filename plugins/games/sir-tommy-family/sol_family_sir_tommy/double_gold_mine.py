import sol_solitaire as sol


@sol.game("double-gold-mine", family="Sir Tommy", variant_of="gold-mine", skill="mostly skill")
def double_gold_mine() -> sol.Rules:
    """Gold Mine with two packs on nine piles."""
    return sol.Rules(
        sol.Stock(turn=3),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(9, sol.Build.down(sol.ALTERNATING_COLOURS), lift=sol.Lift.RUN),
        pack=sol.pack(2),
    )
