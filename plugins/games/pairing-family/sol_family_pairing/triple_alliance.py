import sol_solitaire as sol
from sol_family_pairing.words import CollectRun
from sol_solitaire.vocabulary import CardsHome


@sol.game(
    "triple-alliance",
    aliases=["Triplets"],
    family="Pairing",
    skill="mostly skill",
    advice="Take your threes evenly round the ranks, or some will be left with no neighbours.",
)
def triple_alliance() -> sol.Rules:
    """Discard three ranks in a row at a time from eighteen open fans, until one card is left."""
    return sol.Rules(
        sol.Cells(3, lift=sol.Lift.NONE),
        sol.Tableau(
            18, cards=[3] * 16 + [2] * 2, start=sol.Start.NEVER, layout=sol.Layout.SIDEWAYS
        ),
        sol.Discard(),
        CollectRun("c"),
        goal=CardsHome(51, "only one card is left"),
        shape="""
            c1-c3 . x
            t1-t6
            t7-t12
            t13-t18
        """,
    )
