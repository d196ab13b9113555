"""Facts about piles that the board and the spoken form both state."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby, pairwise

from sol_solitaire.model.cards import EVERY_CARD, SUIT_LENGTH, Card, Cards, Rank
from sol_solitaire.model.moves import Move
from sol_solitaire.model.phrases import capitalised, counted, span
from sol_solitaire.rules.build import Build, Ladder
from sol_solitaire.rules.game import Game
from sol_solitaire.rules.table import Pile, Table
from sol_solitaire.rules.terms import Layout, Lift, Start
from sol_solitaire.rules.vocabulary.building import cards_to_come
from sol_solitaire.rules.vocabulary.dealing import Dealer
from sol_solitaire.rules.vocabulary.piles import FinishedRuns, Foundations

_SHORTEST_FOLD = 3


def seen(table: Table, pile: Pile) -> Cards:
    """The pile as the player knows it."""
    return pile.kind.seen(table[pile])


def is_spread(table: Table, pile: Pile) -> bool:
    """Whether each of a pile's cards has a place of its own on a drawn table."""
    return pile.kind.layout in (Layout.FAN, Layout.SIDEWAYS) or (
        pile.kind.layout is Layout.PYRAMID and len(table[pile]) == 1
    )


def in_full(table: Table, pile: Pile) -> str:
    """Every card that the player can see in a pile, from bottom to top."""
    runs = [(up, list(cards)) for up, cards in groupby(seen(table, pile), lambda c: c.face_up)]
    parts = (" ".join(map(str, cards)) if up else f"{len(cards)} down" for up, cards in runs)
    return ", ".join(parts) or "empty"


def spoken_name(pile: Pile, *, first: bool = False) -> str:
    """`waste` for `w`, since a letter alone is easy to mishear. `first` gives a capital."""
    if pile.name != pile.letter:
        return pile.name
    noun = pile.kind.noun.removesuffix(" pile")
    return capitalised(noun) if first else noun


def empty_label(table: Table, pile: Pile) -> str:
    """What an empty pile takes: `(K)`, `(any)`, or `--` for nothing."""
    cards = table.wanted(pile)
    ranks = {card.rank for card in cards}
    if len(cards) == 1:
        # In lower case, as it would be typed, so that it is not taken for a card on the table.
        return f"({str(next(iter(cards))).lower()})"
    if len(ranks) == 1:
        return f"({ranks.pop().symbol})"
    if cards >= EVERY_CARD and not pile._referee.has_own_drop:
        return "(any)"
    return "( )" if cards else "--"


def redeals_left(table: Table) -> str | None:
    """`1 redeal left`, in a game that counts them."""
    if table.redeals is None:
        return None
    return f"{counted(table.redeals, 'redeal') if table.redeals else 'no redeal'} left"


def redeals_to_show(game: Game, table: Table) -> str | None:
    """The redeals left; or if neither a count nor a stock shows that `deal` works, what it does."""
    stock = game.rules.stock
    is_evident = table.redeals is not None or (stock and (stock.onto or table["s"]))
    if is_evident or game.rules.check_deal(table):
        return redeals_left(table)
    return f"you may {game.rules.deal_summary(table)}"


def rows_left(game: Game, table: Table) -> str | None:
    """`2 deals left`, where the stock deals rows."""
    stock = game.rules.stock
    if not stock or game._referee.has_own_deal or _has_uneven_deals(game) or not table["s"]:
        return None
    piles = len(table.select(stock.onto))
    return (
        f"{counted(-(-len(table['s']) // (piles * stock.turn)), 'deal')} left"
        if piles > 1
        else None
    )


def _has_uneven_deals(game: Game) -> bool:
    return any(isinstance(word, Dealer) for word in game.rules.words)


def base_rank(game: Game, table: Table) -> str | None:
    """`base rank 7`, in a game where it varies."""
    varies = any(kind.start is Start.BASE for kind in game.rules.kinds)
    return f"base rank {table.base_rank.word}" if varies and table.base_rank else None


def series(table: Table, pile: Pile) -> list[str]:
    """The ranks that a foundation still needs, in a game where they are hard to foresee."""
    builds = [other.kind.build for other in table.select("f")]
    skips = any(isinstance(build, Ladder) and abs(build.steps[0]) > 2 for build in builds)
    if not skips or not isinstance(pile.kind, Foundations):
        return []
    return [min(cards).rank.symbol for cards in cards_to_come(table, pile)]


def foundation_ends(table: Table) -> dict[Pile, Rank]:
    """The last rank of each foundation that has one, unless they all run from ace to king."""
    runs: dict[Pile, tuple[Rank, Rank]] = {}
    homes = [pile for pile in table.piles.home if _is_built_card_by_card(pile)]
    one_pack = len(set(table.piles.pack)) == len(table.piles.pack)
    for pile in homes:
        kind = pile.kind
        first = frozenset(table[pile][:1]) or kind.starters(table, pile)
        # A card that lies under another foundation for good cuts this one short.
        rivals = [p for p in homes if p.kind is kind and one_pack and kind.lift is Lift.NONE]
        taken = frozenset(card for rival in rivals for card in table[rival][:1])
        if ranks := _ends(first, kind.run_build, kind.capacity or SUIT_LENGTH, taken):
            runs[pile] = ranks
    is_usual = set(runs.values()) <= {(Rank.ACE, Rank.KING)}
    return {} if is_usual else {pile: last for pile, (_, last) in runs.items()}


def _is_built_card_by_card(pile: Pile) -> bool:
    kind = pile.kind
    is_plain = not (isinstance(kind, FinishedRuns) or pile._referee.has_own_drop)
    return isinstance(kind, Foundations) and isinstance(kind.build, Ladder) and is_plain


@lru_cache(maxsize=256)
def _ends(
    first: frozenset[Card], build: Build, length: int, taken: frozenset[Card]
) -> tuple[Rank, Rank] | None:
    """The first and last ranks of a run, if each of its cards has only one rank that it can be."""
    rungs = [first]
    while len(rungs) < length and (
        later := frozenset().union(*map(build.followers, rungs[-1])) - taken
    ):
        rungs.append(later)
    ranks = [{card.rank for card in rung} for rung in rungs]
    return (min(ranks[0]), min(ranks[-1])) if all(len(each) == 1 for each in ranks) else None


def is_founded(table: Table, pile: Pile) -> bool:
    """Whether a pile in a grid, which is built on, has at its bottom the rank that starts it."""
    kind, cards = pile.kind, table[pile]
    is_built_on = kind.layout is Layout.GRID and kind.build is not None and not kind.home
    return is_built_on and bool(cards) and cards[0].face_up and cards[0].rank is kind.start


def movable_run(table: Table, pile: Pile) -> int:
    """How many cards make the run that can leave the pile; 0 where runs play no part."""
    if pile.kind.lift not in (Lift.RUN, Lift.SUPERMOVE):
        return 0
    return max(pile.kind.liftable(table, pile), default=0)


def marked_run(table: Table, pile: Pile) -> int:
    """As `movable_run`, but 0 where a glance shows it: for one card, or for all that show."""
    run = movable_run(table, pile)
    evident = run == pile.kind.showing(table[pile]) and pile.kind.run is None
    return run if run > 1 and not evident else 0


def fanned(game: Game, pile: Pile) -> int:
    """How many of a squared pile's cards show: as many as the stock turns onto it."""
    stock = game.rules.stock
    is_turned_onto = stock and pile.letter == "w" and pile in game.piles.select(stock.onto)
    return stock.turn if stock and is_turned_onto else 1


def reach(table: Table, moves: Iterable[Move]) -> dict[str, str]:
    """How far each pile in a line can go, as `<1,3`, in a game whose cards stay in the line."""
    distances: dict[str, list[int]] = {}
    for move in () if table.piles.home else moves:
        if move.source and (source := table.piles[move.source]).kind.layout is Layout.LINE:
            distance = source.number - table.piles[move.target].number
            distances.setdefault(move.source, []).append(distance)
    return {name: "<" + ",".join(map(str, sorted(each))) for name, each in distances.items()}


def rows_of(piles: Sequence[Pile]) -> list[Sequence[Pile]]:
    """The rows of a grid, or of bricks."""
    kind, rows = piles[0].kind, list[Sequence[Pile]]()
    while piles:
        length = max(1, kind.columns - (kind.layout is Layout.BRICKS and len(rows) % 2))
        rows.append(piles[:length])
        piles = piles[length:]
    return rows


@lru_cache(maxsize=8)
def pyramid_spots(piles: tuple[Pile, ...]) -> dict[Pile, tuple[int, float]]:
    """For each pile, how many rows lie over it, and how many cards it is from the left."""
    base = [pile for pile in piles if not pile.covered_by]

    @cache
    def spot(pile: Pile) -> tuple[int, float]:
        if not pile.covered_by:
            return 0, base.index(pile) if pile in base else 0
        rows, places = zip(*map(spot, pile.covered_by), strict=True)
        # Two cards under one cover lie to either side of it, as at the edge of a funnel.
        beside = [other for other in piles if pile.covered_by[0] in other.covered_by]
        shift = beside.index(pile) - (len(beside) - 1) / 2 if len(rows) == 1 else 0
        return max(rows) + 1, sum(places) / len(places) + shift

    spots, left = dict[Pile, tuple[int, float]](), 0.0
    for heap in _heaps(piles):
        places = [spot(pile)[1] for pile in heap]
        spots |= {pile: (spot(pile)[0], spot(pile)[1] - min(places) + left) for pile in heap}
        left += max(places) - min(places) + 1
    return spots


def _heaps(piles: Sequence[Pile]) -> list[set[Pile]]:
    """The piles in groups that overlap no other, from the left."""
    heaps: list[set[Pile]] = []
    for pile in piles:
        own = {pile, *pile.covered_by}
        heaps = [*(h for h in heaps if not h & own), own.union(*(h for h in heaps if h & own))]
    return sorted(heaps, key=lambda heap: min(pile.index for pile in heap))


def gap_fillers(table: Table, moves: Iterable[Move]) -> Iterator[str]:
    """The piles in a grid whose cards a gap is waiting for."""
    for move in moves:
        if move.source and table.piles[move.source].kind.layout is Layout.GRID:
            gap = table.piles[move.target]
            if (
                not table[gap]
                and gap.kind.layout is Layout.GRID
                and not table.wanted(gap) >= EVERY_CARD
            ):
                yield move.source


def folded(cards: Cards) -> Iterator[str]:
    """Face-up cards, with each run of three or more in suit as `7S..3S`."""
    while cards:
        length, step = 1, None
        for below, card in pairwise(cards):
            step = step or card.rank - below.rank
            if card.suit is not below.suit or abs(step) != 1 or card.rank - below.rank != step:
                break
            length += 1
        length = length if length >= _SHORTEST_FOLD else 1
        yield span(cards[:length])
        cards = cards[length:]
