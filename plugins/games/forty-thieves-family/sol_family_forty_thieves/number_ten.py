import sol_solitaire as sol


@sol.game("number-ten", family="Forty Thieves", variant_of="rank-and-file", skill="balanced")
def number_ten() -> sol.Rules:
    """Rank and File with two cards of each pile face up in place of one."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(
            10, sol.Build.down(sol.ALTERNATING_COLOURS), cards=4, face_down=2, lift=sol.Lift.RUN
        ),
        pack=sol.pack(2),
    )
