import sol_solitaire as sol
from sol_family_pairing.words import RefillPair


@sol.game(
    "simple-tens", aliases=["Add Up Tens"], family="Pairing", variant_of="jamestown", skill="luck"
)
def simple_tens() -> sol.Rules:
    """Jamestown with the cards from ace to nine, in pairs that add up to ten."""
    return sol.Rules(
        sol.Stock(onto=""),
        sol.Tableau(
            9,
            sol.Build.pairs(10),
            cards=1,
            start=sol.Start.NEVER,
            layout=sol.Layout.GRID,
            columns=3,
        ),
        sol.Discard(),
        RefillPair("t"),
        pack=sol.pack(ranks=map(sol.Rank, range(1, 10))),
    )
