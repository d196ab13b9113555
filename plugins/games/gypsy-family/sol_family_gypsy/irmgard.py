import sol_solitaire as sol
from sol_solitaire.vocabulary import DealLastCards


@sol.game("irmgard", family="Gypsy", variant_of="gypsy", skill="mostly skill")
def irmgard() -> sol.Rules:
    """Gypsy on nine piles that rise to the middle, with spaces that take only kings."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Foundations(8, lift=sol.Lift.TOP),
        sol.Tableau(
            9,
            sol.Build.down(sol.ALTERNATING_COLOURS),
            cards=[1, 2, 3, 4, 5, 4, 3, 2, 1],
            face_down=True,
            lift=sol.Lift.RUN,
            start=sol.Rank.KING,
        ),
        DealLastCards(onto="t2-t8"),
        pack=sol.pack(2),
    )
