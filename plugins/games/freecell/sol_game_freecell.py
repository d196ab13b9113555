"""FreeCell, with Microsoft's deal numbers."""

from sol_solitaire import (
    ALTERNATING_COLOURS,
    Build,
    Card,
    Cards,
    Cells,
    Foundations,
    GameType,
    Lift,
    Rules,
    Tableau,
    game,
    hookimpl,
)
from sol_solitaire.vocabulary import Opening


class MicrosoftDeals(Opening):
    """A seed is the deal's number in Microsoft FreeCell."""

    def shuffle(self, pack: Cards, seed: int) -> list[Card]:
        left = sorted(pack, key=lambda card: (card.rank, card.suit))
        dealt = []
        while left:
            seed = (214013 * seed + 2531011) % 2**31
            place = (seed >> 16) % len(left)
            left[place], left[-1] = left[-1], left[place]
            dealt.append(left.pop())
        return dealt


@game(
    "freecell",
    title="FreeCell",
    family="Open",
    skill="skill",
    advice="Find the aces and twos before you move, and never fill the last cell without a way"
    " to empty one.",
    seeds=range(1, 2**31),
)
def freecell() -> Rules:
    """Every card shows, four cells hold one each, and nearly every deal can be won."""
    return Rules(
        Cells(4),
        Foundations(4),
        Tableau(8, Build.down(ALTERNATING_COLOURS), cards=[7] * 4 + [6] * 4, lift=Lift.SUPERMOVE),
        MicrosoftDeals(),
    )


@hookimpl
def sol_games() -> list[GameType]:
    return [freecell]
