import sol_solitaire as sol


@sol.game("milligan-harp", family="Gypsy", skill="balanced")
def milligan_harp() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Foundations(8),
        sol.Tableau(
            8,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=range(1, 9),
            face_down=True,
            lift=sol.Lift.RUN,
        ),
        pack=sol.pack(2),
    )
