import sol_solitaire as sol
from sol_family_pairing.shared import THIRTEEN, covers_in, pyramid_rows


@sol.game(
    "pharaohs",
    aliases=["Three Pharaohs"],
    family="Pairing",
    variant_of="giza",
    inventor="Bryan Stout",
    skill="balanced",
)
def pharaohs() -> sol.Rules:
    """Giza with the whole pack in three pyramids of different sizes."""
    peaks = pyramid_rows(2), pyramid_rows(7, first=4), pyramid_rows(6, first=32)
    return sol.Rules(
        sol.Tableau(
            52,
            THIRTEEN,
            cards=1,
            start=sol.Start.NEVER,
            covered_by=covers_in(*peaks),
            layout=sol.Layout.PYRAMID,
        ),
        sol.Discard(alone=sol.Rank.KING),
    )
