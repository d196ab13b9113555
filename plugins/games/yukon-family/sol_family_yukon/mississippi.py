import sol_solitaire as sol


@sol.game("mississippi", family="Yukon", variant_of="lexington-harp", skill="mostly skill")
def mississippi() -> sol.Rules:
    """Lexington Harp on seven piles in place of eight."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Foundations(8),
        sol.Tableau(
            7,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=range(1, 8),
            face_down=True,
            lift=sol.Lift.ANY,
        ),
        pack=sol.pack(2),
    )
