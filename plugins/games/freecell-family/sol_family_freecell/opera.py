import sol_solitaire as sol


@sol.game("opera", family="FreeCell", variant_of="freecell", skill="mostly skill")
def opera() -> sol.Rules:
    """FreeCell with all but the top cards dealt face down."""
    return sol.Rules(
        sol.Cells(4),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            8,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=[7] * 4 + [6] * 4,
            face_down=True,
            lift=sol.Lift.SUPERMOVE,
        ),
    )
