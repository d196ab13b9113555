import sol_solitaire as sol


@sol.game(
    "lexington-harp",
    aliases=["Milligan Yukon"],
    family="Yukon",
    variant_of="milligan-harp",
    skill="balanced",
)
def lexington_harp() -> sol.Rules:
    """Milligan Harp with Yukon's moves: any face-up card goes with all that lies on it."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Foundations(8),
        sol.Tableau(
            8,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=range(1, 9),
            face_down=True,
            lift=sol.Lift.ANY,
        ),
        pack=sol.pack(2),
    )
