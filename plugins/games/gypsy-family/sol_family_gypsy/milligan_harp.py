import sol_solitaire as sol


@sol.game("milligan-harp", family="Gypsy", variant_of="gypsy", skill="balanced")
def milligan_harp() -> sol.Rules:
    """Gypsy on a staircase of eight piles, in which no card comes back from the foundations."""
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
