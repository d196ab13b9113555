"""A position as the player may see it, for a view to draw. No unseen card is in it."""

from dataclasses import dataclass, replace
from functools import lru_cache

from sol_solitaire.model.cards import NO_CARDS, Card, Rank
from sol_solitaire.model.position import Position
from sol_solitaire.rules.game import Game
from sol_solitaire.rules.scoring import Scoring, Subtotal
from sol_solitaire.rules.shape import Site
from sol_solitaire.rules.table import Pile, Table
from sol_solitaire.rules.terms import Layout
from sol_solitaire.text import labels


@dataclass(frozen=True)
class PileSight:
    """One pile, with the help that goes beside it."""

    pile: Pile
    cards: tuple[Card | None, ...]
    """From bottom to top, with None for each card that the player cannot see."""
    takes: str
    """What it takes, if it is empty and that is quickly said: `K`, `7d` or `any`."""
    fanned: int
    """How many cards of a squared pile are spread to show, as three are in some wastes."""
    run: int
    """The length of the run that can leave it, or 0 if that is one card or all that show."""
    free: bool
    """Whether no other pile covers it."""
    spot: tuple[int, float] | None
    """In a pyramid: how many rows lie over it, and how many cards it is from the left."""
    note: str
    """What a foundation needs, how far a pile in a line can go, or `>` if a gap wants it."""
    site: Site | None
    """Where it lies, if the game has a shape."""
    wanted: frozenset[Card]
    """The cards that it takes, if it is empty."""
    ends: Rank | None
    """The rank that completes a foundation, in a game where some do not run from ace to king."""
    founded: bool
    """Whether a pile in a grid has, at its bottom, the rank that it must start with."""
    due: int
    """How many cards the stock has still to deal onto it."""
    revealed: int = 0
    """How many of its lowest cards are face down, though a puzzle lets the player see them."""

    @property
    def name(self) -> str:
        """The pile's name."""
        return self.pile.name


@dataclass(frozen=True)
class Sight:
    """Every pile in pile order, and the counts that go with them."""

    piles: tuple[PileSight, ...]
    facts: tuple[str, ...]
    """Such as `home 5/52` and `1 redeal left`."""
    subtotals: tuple[Subtotal, ...]
    """What each row, column or other group of piles scores, in a game that is scored so."""


def sight_of(game: Game, position: Position, *, marks: bool = True) -> Sight:
    """What the player sees. `marks` is whether the piles of a line or a grid show their moves."""
    table, scoring = game.table(position), game.rules.scoring
    layouts = {kind.layout for kind in game.rules.kinds}
    moves = game.moves(position) if marks and layouts & {Layout.LINE, Layout.GRID} else []
    notes = labels.reach(table, moves) | dict.fromkeys(labels.gap_fillers(table, moves), ">")
    facts = (
        game.rules.tally(table),
        labels.rows_left(game, table),
        labels.redeals_to_show(game, table),
        labels.base_rank(game, table),
    )
    ends = labels.foundation_ends(table)
    dealt_onto = table.select(game.rules.stock.onto) if game.rules.stock else ()
    due = {pile: -(-len(table["s"]) // len(dealt_onto)) for pile in dealt_onto}
    piles = (
        _pile(game, table, pile, notes.get(pile.name, ""), ends.get(pile), due.get(pile, 0))
        for pile in game.piles
    )
    subtotals = scoring.subtotals(position) if isinstance(scoring, Scoring) else ()
    return Sight(tuple(piles), tuple(filter(None, facts)), tuple(subtotals))


def revealing(sight: Sight, table: Table) -> Sight:
    """The same sight, with the face-down cards named in the piles that are spread."""

    def revealed(each: PileSight) -> PileSight:
        cards = tuple(card.up for card in table[each.pile])
        return replace(each, cards=cards, revealed=each.cards.count(None))

    piles = (revealed(each) if labels.is_spread(table, each.pile) else each for each in sight.piles)
    return replace(sight, piles=tuple(piles))


@lru_cache(maxsize=8)
def _in_pyramids(game: Game) -> tuple[Pile, ...]:
    return tuple(pile for pile in game.piles if pile.kind.layout is Layout.PYRAMID)


def _pile(
    game: Game, table: Table, pile: Pile, note: str, ends: Rank | None, due: int
) -> PileSight:
    cards = labels.seen(table, pile)
    needs = " ".join(labels.series(table, pile)) if pile.letter == "f" else ""
    return PileSight(
        pile,
        tuple(card if card.face_up else None for card in cards),
        takes="" if cards else labels.empty_label(table, pile).strip("()- "),
        fanned=labels.fanned(game, pile),
        run=labels.marked_run(table, pile),
        free=not table.covering(pile),
        spot=labels.pyramid_spots(_in_pyramids(game)).get(pile),
        note=f"needs {needs}" if needs else note,
        site=game.sites.get(pile),
        wanted=NO_CARDS if cards else table.wanted(pile).intersection(game.piles.pack),
        ends=ends,
        founded=labels.is_founded(table, pile),
        due=due,
    )
