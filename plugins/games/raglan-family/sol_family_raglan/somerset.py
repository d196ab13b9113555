import sol_solitaire as sol


@sol.game(
    "somerset",
    family="Raglan",
    skill="mostly skill",
    advice="Each space doubles the run that you can move, so empty the short piles first.",
)
def somerset() -> sol.Rules:
    """Ten open piles with no reserve and no cells. Spaces are all the room that you get."""
    return sol.Rules(
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            10,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=[1, 2, 3, 4, 5, 6, 7, 8, 8, 8],
            lift=sol.Lift.SUPERMOVE,
        ),
    )
