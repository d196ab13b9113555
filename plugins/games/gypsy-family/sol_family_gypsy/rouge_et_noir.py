import sol_solitaire as sol
from sol_family_gypsy.words import WholeRunsOnly
from sol_solitaire.vocabulary import OnePerSuit


@sol.game(
    "rouge-et-noir",
    title="Rouge et Noir",
    family="Gypsy",
    variant_of="gypsy",
    inventor="Charles Jewell",
    skill="mostly skill",
    advice="Leave enough low cards in the tableau to finish your four runs.",
)
def rouge_et_noir() -> sol.Rules:
    """Half Gypsy and half Spider: four foundations go up in alternating colours, and four take
    whole runs from king to ace."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Foundations(4, sol.Build.up(sol.ALTERNATING_COLOURS)),
        sol.Foundations(4, sol.Build.down(sol.ALTERNATING_COLOURS)),
        sol.Tableau(
            10,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=[8, 7, 6, 5, 4, 3, 2, 1, 1, 0],
            face_down=True,
            lift=sol.Lift.RUN,
            start=sol.Rank.KING,
        ),
        OnePerSuit("f1-f4"),
        WholeRunsOnly("f5-f8"),
        pack=sol.pack(2),
    )
