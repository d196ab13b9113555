"""A game's rules page, made from its rule data so that it cannot disagree with play."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from sol_solitaire.model.cards import Rank, Suit
from sol_solitaire.model.moves import DEAL
from sol_solitaire.model.phrases import capitalised, counted, listed, one
from sol_solitaire.rules import opening
from sol_solitaire.rules.build import Anything, Build, Ladder
from sol_solitaire.rules.game import Game
from sol_solitaire.rules.options import as_text
from sol_solitaire.rules.overrides import overrides, own_sentences
from sol_solitaire.rules.rules import Goal
from sol_solitaire.rules.table import Pile, pile_ranges
from sol_solitaire.rules.terms import Lift, Start
from sol_solitaire.rules.vocabulary.piles import Discard, FinishedRuns, Stock
from sol_solitaire.text.echo import described
from sol_solitaire.text.fitting import wrapped

_EXAMPLE_DEALS = 20
_MOST_RUNS = 3
_LISTS = ("Layout", "Moves", "Options")


def rules_page(game: Game, width: int, related: Sequence[str] = ()) -> list[str]:
    """Everything that a player needs to know, wrapped to a width."""
    about, rules = game.type, game.rules
    kinds = [list(piles) for _, piles in groupby(game.piles, key=lambda pile: pile.kind)]
    goal = rules.goal.value if isinstance(rules.goal, Goal) else rules.goal
    if rules.goal is Goal.HOME and len({pile.letter for pile in game.piles.home}) == 1:
        goal = "every card is " + ("discarded" if "x" in game.piles else "on a foundation")
    sections = {
        "Goal": [f"You win when {goal}."],
        "Layout": [_pack(game), *(_layout(game, piles) for piles in kinds)],
        "Moves": [*(_moves(game, piles) for piles in kinds), *_rules_of_the_whole(game)],
        "Score": own_sentences(rules.scoring) if rules.scoring else [],
        "Options": list(_options(game)),
        "Example": [_example(game)],
        "Advice": [about.advice or ""],
        "Related": [f"{listed(related)}." if related else ""],
    }
    aliases = f"Also called {listed(about.aliases)}." if about.aliases else ""
    lines = wrapped(f"{game.title}. {about.summary} {aliases}".strip(), width)
    for heading, paragraphs in sections.items():
        if any(paragraphs):
            lines += ["", heading]
        for paragraph in filter(None, paragraphs):
            lines += wrapped(f"  {paragraph}", width, "    " if heading in _LISTS else "  ")
    return lines


def _named(piles: Sequence[Pile]) -> str:
    noun = piles[0].kind.noun + "s" * (len(piles) > 1)
    return f"{capitalised(noun)} {pile_ranges(piles)}"


def _pack(game: Game) -> str:
    pack = game.rules.pack
    ranks, suits = sorted({card.rank for card in pack}), sorted({card.suit for card in pack})
    only = f" in {listed(suit.word for suit in suits)}" if len(suits) < 4 else ""
    if missing := [f"{rank.word}s" for rank in Rank if rank not in ranks]:
        only += f", with no {listed(missing, 'or')}"
    return f"{counted(len(pack), 'card')}{only}."


def _layout(game: Game, piles: Sequence[Pile]) -> str:
    kind, dealt = piles[0].kind, game.deal(game.type.seeds[0])
    own_opening = "lay_out" in overrides(game.rules)
    if starter := opening.starter_of(piles[0]):
        first = f"{one(starter.rank)}{' on each' * (len(piles) > 1)}"
        first = str(starter) if isinstance(kind.laid_out, Suit) else first
        return f"{_named(piles)}: {first} to start with."
    if kind.start is Start.BASE and kind.laid_out:
        return f"{_named(piles)}: one card on f1, whose rank is the base rank."
    counts = [opening.dealt_to(pile) for pile in piles]
    if isinstance(kind, Stock) and dealt["s"]:
        return f"{_named(piles)}: the other {counted(len(dealt['s']), 'card')}, face down."
    if not any(counts):
        spread = own_opening and any(dealt[pile.name] for pile in piles)
        return f"{_named(piles)}: {'as dealt by the rule below' if spread else 'empty'}."
    hidden, faces = [opening.face_down_in(pile) for pile in piles], "face up"
    if kind.face_down is True:
        showing = any(kind.showing(dealt[pile.name]) for pile in piles)
        faces = "face down where covered" if showing else "face down"
    elif any(hidden):
        faces = f"face up but for the lowest {_shares(piles, hidden)}"
    elif len(dealt[piles[0].name]) > kind.showing(dealt[piles[0].name]):
        faces = "squared so that only the top one shows"
    sink = f" {capitalised(kind.to_bottom.word)}s sink to the bottom." if kind.to_bottom else ""
    return f"{_named(piles)}: {_shares(piles, counts)}, {faces}.{sink}"


def _shares(piles: Sequence[Pile], numbers: Sequence[int]) -> str:
    """`4 cards each`, `7 cards in t1 to t4 and 6 cards in t5 to t8`, or `1, 2 and 3 cards`."""
    runs = [(n, [*alike]) for n, alike in groupby(piles, key=lambda pile: numbers[pile.place])]
    if len(runs) == 1:
        return counted(numbers[0], "card") + " each" * (len(piles) > 1)
    if len(runs) > _MOST_RUNS:
        return f"{listed(numbers)} cards"
    return listed(f"{counted(n, 'card')} in {pile_ranges(alike)}" for n, alike in runs if n)


def _moves(game: Game, piles: Sequence[Pile]) -> str:
    kind = piles[0].kind
    if isinstance(kind, Stock):
        sentences = list(_dealing(game, kind))
        sentences += ["Its top card is face up."] * kind.turns_up
        if kind.build or kind.lift is not Lift.NONE:
            sentences += [*_taking(game, piles[0]), *_lifting(piles[0])]
    elif isinstance(kind, FinishedRuns):
        sentences = [f"A whole run {kind.run_build.words} leaves for one by itself."]
    elif isinstance(kind, Discard):
        sentences = [f"{capitalised(one(kind.alone))} goes there alone."] if kind.alone else []
    elif kind.out_of_play:
        sentences = []
    else:
        sentences = [*_taking(game, piles[0]), *_lifting(piles[0])]
    sentences += own_sentences(kind)
    return f"{_named(piles)}: {' '.join(sentences)}" if sentences else ""


def _dealing(game: Game, stock: Stock) -> Iterator[str]:
    targets = game.piles.select(stock.onto)
    if not targets or _has_own_deal(game):
        return
    if len(targets) == 1:
        yield f"A deal turns {counted(stock.turn, 'card')} onto {targets[0]}."
    else:
        condition = "" if stock.into_spaces else ", if none is empty"
        yield f"A deal puts a card on each of {pile_ranges(targets)}{condition}."
    again = f"turns {targets[0]} over" if len(targets) == 1 else "gathers them and deals again"
    if stock.redeals == 0:
        yield "There is no redeal."
    else:
        yield f"When the stock is empty, a redeal {again}. You may redeal {_times(stock.redeals)}."


def _has_own_deal(game: Game) -> bool:
    return "deal" in overrides(game.rules) | overrides(game.rules.stock)


def _times(number: int | None) -> str:
    return {None: "without limit", 1: "once", 2: "twice"}.get(number, f"{number} times")


def _building(build: Build) -> str:
    if isinstance(build, Anything):
        return "Any card goes on any other."
    if build.removes_pairs:
        return f"Cards leave {build.words}."
    ladder = isinstance(build, Ladder)
    order = ""
    if isinstance(build, Ladder) and build.ranks != tuple(Rank):
        order = f", in the order {' '.join(rank.symbol for rank in build.ranks)}"
    elif isinstance(build, Ladder) and build.wrap:
        order = ", round the corner between king and ace"
    return f"{'Build' if ladder else 'Cards go'} {build.words}{order}."


def _taking(game: Game, pile: Pile) -> Iterator[str]:
    kind = pile.kind

    def only_from(names: str) -> str:
        return pile_ranges(game.piles.select(names), "or")

    if kind.build:
        yield _building(kind.build)
    elif pile.letter == "t" and not kind.capacity and "check_drop" not in overrides(kind):
        yield "Nothing is built here."
    if kind.sources:
        yield f"Cards come only from {only_from(kind.sources)}."
    if kind.capacity and not kind.home:
        yield f"A {kind.noun} holds at most {counted(kind.capacity, 'card')}."
    if kind.refill:
        yield f"A space is filled at once from {listed(pile.refill, 'or else')}."
    if overrides(kind) & {"check_drop", "wanted", "starters"} or (
        kind.laid_out and kind.start is not Start.BASE
    ):
        return
    if kind.start is not Start.NEVER:
        card = one(kind.start) if isinstance(kind.start, Rank) else kind.start.value
        source = f" from {only_from(kind.start_sources)}" if kind.start_sources else ""
        yield f"{'After that, a' if kind.refill else 'A'} space takes {card}{source}."
    elif pile.letter == "t" and not kind.covered_by:
        yield "No card may be moved to a space."


def _lifting(pile: Pile) -> Iterator[str]:
    kind = pile.kind
    if kind.face_down and not kind.turns_up:
        yield "An uncovered card stays face down."
    if kind.covered_by:
        yield "A card is free once the cards that cover it are gone."
    elif kind.lift is Lift.NONE:
        yield "No card leaves."
    elif "check_lift" not in overrides(kind):
        in_suit = f" that goes {kind.run.words}" if kind.run else ""
        yield f"You may move {kind.lift.value}{in_suit}."


def _rules_of_the_whole(game: Game) -> Iterator[str]:
    rules = game.rules
    yield from own_sentences(rules)
    stock_says_so = rules.stock and rules.stock.onto and not _has_own_deal(game)
    if rules.redeals != 0 and not stock_says_so:
        yield f"You may redeal {_times(rules.redeals)}, by typing deal."


def _options(game: Game) -> Iterator[str]:
    for option in game.type.options.values():
        now, default = game.options[option.name], as_text(option.default)
        usual = "" if now == default else f" The default is {default}."
        yield f"-o {option.name}={now} ({option.allowed}): {option.help}{usual}"


def _example(game: Game) -> str:
    for seed in [seed for seed in game.type.seeds[: _EXAMPLE_DEALS + 1] if seed]:
        position = game.deal(seed)
        for move in game.moves(position):
            if move != DEAL:
                return f'In deal {seed}, type "{move}": {described(game, position, move)}.'
    return 'Type "deal" to begin. "moves" lists what you can do.'
