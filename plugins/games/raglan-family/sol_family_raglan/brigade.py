import sol_solitaire as sol


@sol.game("brigade", family="Raglan", skill="mostly skill")
def brigade() -> sol.Rules:
    """A game."""
    return sol.Rules(
        sol.Reserve(13, cards=1, face_down=False),
        sol.Foundations(4, laid_out=True, lift=sol.Lift.TOP),
        sol.Tableau(7, sol.Build.down(sol.ANY_SUIT), cards=5),
    )
