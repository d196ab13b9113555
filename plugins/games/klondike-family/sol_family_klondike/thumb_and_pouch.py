import sol_solitaire as sol
from sol_family_klondike.shared import Redeals, stock


@sol.game(
    "thumb-and-pouch",
    title="Thumb and Pouch",
    family="Klondike",
    variant_of="klondike",
    skill="balanced",
    advice="Use the freedom to turn up every hidden card before the stock runs out.",
)
def thumb_and_pouch(redeals: Redeals = 0) -> sol.Rules:
    """A gentler Klondike, in which a card goes on any suit but its own and any card fills a
    space."""
    return sol.Rules(
        stock(1, redeals),
        sol.Waste(),
        sol.Foundations(4, lift=sol.Lift.TOP),
        sol.Tableau(
            7,
            sol.Build.down(sol.SuitRule.OTHER_SUIT),
            cards=range(1, 8),
            face_down=True,
            lift=sol.Lift.RUN,
        ),
    )
