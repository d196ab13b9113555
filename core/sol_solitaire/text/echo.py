"""What a move did, in words, from its steps."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from sol_solitaire.model.cards import Cards
from sol_solitaire.model.moves import DEAL, Action, Move, Step, Turn
from sol_solitaire.model.phrases import capitalised, counted, listed, span
from sol_solitaire.model.position import Position
from sol_solitaire.rules.game import Game
from sol_solitaire.rules.table import Pile, Table, pile_ranges
from sol_solitaire.rules.terms import Layout, Lift
from sol_solitaire.text.labels import redeals_left, seen, spoken_name

_LONGEST_ROW, _MOST_TURNED_UP = 13, 6
_USUAL_REDEALS = ("redeal", "turn the waste over")


def echo(game: Game, turn: Turn) -> str:
    """The canonical move and what followed: `t3 t1 3: 9D..7D onto 10D. JH fills t3 from r.`"""
    return f"{turn.move}: {' '.join(_sentences(game, turn, spoken=False))}"


def spoken_echo(game: Game, turn: Turn) -> str:
    """A move in words for a screen reader: the new fact first, and every count that changed."""
    return capitalised(" ".join(_sentences(game, turn, spoken=True)))


def described(game: Game, position: Position, move: Move, *, spoken: bool = False) -> str:
    """A move in a few words, before it is made: `9D..7D onto 10D`."""
    table = game.table(position)
    if move == DEAL:
        return game.rules.deal_summary(table)
    target, onto = game.piles[move.target], table.top(move.target)
    group = table[move.source][-move.size :]
    cards = f"{group[0]} and {move.size - 1} more" if spoken and move.size > 1 else span(group)
    if target.kind.removes_pairs and onto:
        return f"{cards} pairs with {onto}"
    if target.letter == "f" == game.piles[move.source].letter:
        return f"{cards} across to {spoken_name(target) if spoken else target}"
    if target.kind.home:
        return f"{cards} discarded" if target.letter == "x" else f"{cards} home"
    if onto and target.kind.layout in (Layout.GRID, Layout.LINE):
        after = game.play(position, move)
        if gone := _discarded(position, after):
            return f"{listed(gone)} discarded"
        if (
            after[move.source] == (onto,)
            and after[target] == group
            and target.kind.layout is Layout.GRID
        ):
            return f"{cards} changes places with {onto}"
    if onto and (not spoken or target.kind.layout is Layout.LINE) and onto.face_up:
        return f"{cards} onto {onto}"
    return f"{cards} to {spoken_name(target) if spoken else target}"


def _discarded(before: Position, after: Position) -> Cards:
    return after.cards_in("x")[len(before.cards_in("x")) :]


def _sentences(game: Game, turn: Turn, spoken: bool) -> Iterator[str]:
    after, steps = game.table(turn.after), turn.steps
    if turn.move == DEAL:
        yield from _deal(game, turn, spoken)
        steps = tuple(step for step in steps if step.source not in ("s", "") and step.target != "s")
    else:
        yield described(game, turn.before, turn.move, spoken=spoken) + "."
        paired = game.piles[turn.move.target].kind.removes_pairs and turn.before[turn.move.target]
        steps = steps[2 if paired else 1 :] if steps and steps[0].action is Action.MOVE else steps
        if not paired and turn.before[turn.move.target]:
            # The move's own words have told of any exchange or discard that it is.
            ends, layout = (
                (turn.move.target, turn.move.source),
                game.piles[turn.move.target].kind.layout,
            )
            if layout in (Layout.GRID, Layout.LINE):
                steps = tuple(s for s in steps if s.target != "x" and (s.source, s.target) != ends)
    yield from _consequences(after, steps, spoken)
    if turn.move != DEAL:
        told = {step.target for step in steps}
        left = dict.fromkeys(step.source for step in turn.steps if step.action is Action.MOVE)
        yield from _uncovered(
            after, [game.piles[name] for name in left if name not in told], spoken
        )


def _deal(game: Game, turn: Turn, spoken: bool) -> Iterator[str]:
    after, steps = game.table(turn.after), turn.steps
    dealt = [step for step in steps if step.action is Action.MOVE and step.source == "s"]
    redealt = any(step.action is Action.REDEAL for step in steps)
    summary = game.rules.deal_summary(game.table(turn.before))
    is_special = redealt and not dealt and summary not in _USUAL_REDEALS
    if is_special or ((redealt or not dealt) and game._referee.has_own_deal_summary):
        yield f"you {summary}."
    elif not redealt and not dealt:
        changed = [pile for pile in game.piles if after[pile] != turn.before[pile.name]]
        yield f"it changes {pile_ranges(changed) or 'nothing'}."
    elif redealt:
        gathered = {step.source for step in steps if step.action is Action.GATHER}
        shuffled = any(step.action is Action.SHUFFLE for step in steps)
        how = "shuffled and dealt again" if shuffled else "dealt again"
        how = "gathered into the stock" if gathered and not dealt and not shuffled else how
        waste = f"the waste is {'shuffled' if shuffled else 'turned over'}."
        yield waste if gathered == {"w"} else f"the cards are {how}."
    is_hidden = any(after.piles[step.target].kind._shows_only_its_top for step in dealt[1:])
    if is_hidden or (len(dealt) > _LONGEST_ROW and not redealt):
        yield f"{len(dealt)} cards are dealt."
    elif len({step.target for step in dealt}) == 1:
        *under, top = (card for step in dealt for card in step.cards)
        verb = "turned" if dealt[0].target == "w" else "dealt"
        beneath = f", on {listed(reversed(under))}" if under else ""
        yield f"{top}{beneath}." if spoken else f"{top} is {verb}{beneath}."
    elif 0 < len(dealt) <= _LONGEST_ROW:
        cards = (
            f"{step.target}, {step.cards[-1]}." if spoken else step.cards[-1] for step in dealt
        )
        yield " ".join(map(str, cards)) + ("" if spoken else " are dealt.")
    if dealt and game.rules.stock and (game.rules.stock.onto or not redealt):
        top_card = after.top("s")
        shows = f" The stock shows {top_card}." if top_card and top_card.face_up else ""
        yield f"{len(after['s'])} left.{shows}" if after["s"] else "The stock is empty."
    if redealt and (left := redeals_left(after)):
        yield f"{capitalised(left)}."


def _consequences(after: Table, steps: Sequence[Step], spoken: bool) -> Iterator[str]:
    """A sentence for each thing that followed, or one for many of a kind."""
    for (action, is_discard), (*alike,) in groupby(steps, lambda s: (s.action, s.target == "x")):
        if action is Action.TURN_UP and len(alike) > _MOST_TURNED_UP and not spoken:
            yield f"The cards in {pile_ranges(after.piles[s.target] for s in alike)} turn up."
        elif action is Action.MOVE and is_discard and len({s.source for s in alike}) > 1:
            yield f"{listed(card for step in alike for card in step.cards)} are discarded."
        else:
            groups = groupby(alike, lambda step: (step.source, step.target))
            yield from filter(None, (_consequence(after, [*each], spoken) for _, each in groups))


def _consequence(after: Table, steps: list[Step], spoken: bool) -> str | None:
    cards = [card for step in steps for card in step.cards]
    action, _, source, target = steps[0]
    if action not in (Action.TURN_UP, Action.MOVE) or not cards:
        return None
    origin, pile = after.piles[source], after.piles[target]
    if action is Action.TURN_UP:
        count = f", {counted(len(after[pile]), 'card')}" if spoken and pile.letter == "r" else ""
        return f"{cards[-1]} turns up in {spoken_name(pile) if spoken else pile}{count}."
    if origin is pile:
        return None
    if pile.kind._shows_only_its_top:
        cards = cards[-1:]
    if target == "w" and (source == "s" or pile.kind.lift is not Lift.NONE):
        return f"{span(cards)} is turned from {source}."
    verb = "goes to" if pile.kind.home or len(after[pile]) > len(cards) else "fills"
    names = (spoken_name(pile), spoken_name(origin)) if spoken else (pile, origin)
    return f"{span(cards)} {verb} {names[0]} from {names[1]}."


def _uncovered(after: Table, piles: list[Pile], spoken: bool) -> Iterator[str]:
    for pile in piles:
        cards, layout = seen(after, pile), pile.kind.layout
        if layout is Layout.PYRAMID:
            above = (other for other in after.piles if pile in other.covered_by and after[other])
            for other in above:
                if spoken and not after.covering(other) and other.kind.face_down is False:
                    yield f"{after.top(other)} is free in {other}."
        elif layout is Layout.LINE or pile.letter in "sc":
            continue
        elif not cards:
            if spoken or layout is not Layout.GRID:
                yield f"{spoken_name(pile, first=True) if spoken else pile} is empty."
        elif spoken:
            name = spoken_name(pile, first=True)
            yield f"{name} shows {cards[-1]}, {counted(len(cards), 'card')}."
        elif layout in (Layout.SQUARED, Layout.DIAL) and cards[-1].face_up:
            yield f"{cards[-1]} is now on {pile}."
