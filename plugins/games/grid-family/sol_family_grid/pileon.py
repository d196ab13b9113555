import sol_solitaire as sol
from sol_family_grid.words import AllSealed, SealSets
from sol_solitaire.vocabulary import SameRank


@sol.game(
    "pileon",
    aliases=["Fifteen Puzzle", "Fan Fifteen", "Beeswax"],
    family="Grid",
    skill="skill",
    advice="Start with a rank of which three or four cards lie near the tops, and win your spaces"
    " back.",
)
def pileon() -> sol.Rules:
    """Sort the pack into fours with only two spare piles. It is a sliding puzzle made of cards."""
    return sol.Rules(
        sol.Tableau(
            15,
            SameRank(),
            cards=[4] * 13 + [0, 0],
            lift=sol.Lift.RUN,
            capacity=4,
            layout=sol.Layout.SIDEWAYS,
        ),
        SealSets("t", 4),
        goal=AllSealed("t"),
        shape="""
             t1-t4
             t5-t8
             t9-t12
            t13-t15
        """,
    )
