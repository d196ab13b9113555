import sol_solitaire as sol


@sol.game("little-napoleon", family="Forty Thieves", variant_of="mcclellan", skill="balanced")
def little_napoleon() -> sol.Rules:
    """McClellan built in any suit, though only runs of one suit move together."""
    return sol.Rules(
        sol.Stock(),
        sol.Waste(),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(
            8,
            sol.Build.down(sol.ANY_SUIT),
            cards=4,
            face_down=True,
            lift=sol.Lift.RUN,
            run=sol.Build.down(sol.SAME_SUIT),
        ),
        pack=sol.pack(2),
    )
