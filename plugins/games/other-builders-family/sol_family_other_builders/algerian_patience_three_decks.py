import sol_solitaire as sol
from sol_solitaire.vocabulary import DealLastCards


@sol.game(
    "algerian-patience-three-decks",
    family="Other builders",
    variant_of="algerian-patience",
    skill="mostly skill",
)
def algerian_patience_three_decks() -> sol.Rules:
    """Algerian Patience with three packs and eight reserves, in which all the foundations go up
    from aces that are already home."""
    return sol.Rules(
        sol.Stock(onto="r", turn=2),
        sol.Reserve(8, cards=6, face_down=False, layout=sol.Layout.FAN, start=sol.Start.ANY),
        sol.Foundations(12, laid_out=True, lift=sol.Lift.TOP),
        sol.Tableau(8, sol.Build.up_or_down(sol.SAME_SUIT, wrap=True), cards=1),
        DealLastCards(onto="t"),
        pack=sol.pack(3),
    )
