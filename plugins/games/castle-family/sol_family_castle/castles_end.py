import sol_solitaire as sol
from sol_family_castle.words import FirstCardSetsBase
from sol_solitaire.vocabulary import KeepBottom


@sol.game(
    "castles-end",
    family="Castle",
    variant_of="chessboard",
    skill="mostly skill",
    advice="Choose a base whose next few ranks lie near the ends of the piles.",
)
def castles_end() -> sol.Rules:
    """Chessboard built up or down in alternating colours, with two spare cards. Your first move
    sets the base rank."""
    return sol.Rules(
        sol.Reserve(2, cards=1, face_down=False),
        sol.Foundations(4, sol.Build.up(sol.SAME_SUIT, wrap=True), lift=sol.Lift.TOP),
        sol.Tableau(10, sol.Build.up_or_down(sol.ALTERNATING_COLOURS, wrap=True), cards=5),
        FirstCardSetsBase("f"),
        KeepBottom("f"),
    )
