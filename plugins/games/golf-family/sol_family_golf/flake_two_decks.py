import sol_solitaire as sol


@sol.game("flake-two-decks", family="Golf", variant_of="flake", skill="mostly skill")
def flake_two_decks() -> sol.Rules:
    """Flake with two packs on eight piles."""
    return sol.Rules(
        sol.Foundations(
            1, sol.Build.up_or_down(sol.ANY_SUIT, wrap=True), start=sol.Start.ANY, capacity=None
        ),
        sol.Tableau(8, sol.Build.up_or_down(sol.ANY_SUIT, wrap=True), cards=13),
        pack=sol.pack(2),
    )
