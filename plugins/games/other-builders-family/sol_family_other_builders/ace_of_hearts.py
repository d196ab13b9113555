import sol_solitaire as sol
from sol_solitaire.vocabulary import SpacesTake


@sol.game(
    "ace-of-hearts",
    title="Ace of Hearts",
    family="Other builders",
    variant_of="queenie",
    inventor="Thomas Warfield",
    skill="mostly skill",
)
def ace_of_hearts() -> sol.Rules:
    """Queenie built in suit, with one foundation that starts from the ace of hearts and goes round
    four times in any suit."""
    return sol.Rules(
        sol.Stock(onto="t"),
        sol.Foundations(1, sol.Build.up(sol.ANY_SUIT, wrap=True), capacity=None, lift=sol.Lift.TOP),
        sol.Tableau(
            7,
            sol.Build.down(sol.SAME_SUIT),
            cards=range(1, 8),
            lift=sol.Lift.ANY,
            start=sol.Rank.KING,
        ),
        SpacesTake("f", sol.pack(suits=[sol.Suit.HEARTS], ranks=[sol.Rank.ACE])),
    )
