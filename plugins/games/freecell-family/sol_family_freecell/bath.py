import sol_solitaire as sol


@sol.game("bath", family="FreeCell", variant_of="freecell", skill="skill")
def bath() -> sol.Rules:
    """FreeCell on a staircase of ten piles, with two cells and spaces that take only kings."""
    return sol.Rules(
        sol.Cells(2),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            10,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=[1, 2, 3, 4, 5, 6, 7, 8, 8, 8],
            lift=sol.Lift.SUPERMOVE,
            start=sol.Rank.KING,
        ),
    )
