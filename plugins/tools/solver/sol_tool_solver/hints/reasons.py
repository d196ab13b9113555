"""Why each move of a line is made, in a player's words. A reason tells what the line really does.

The line is played on a sample of the unknown cards, so no reason names a card that it turns up.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from sol_solitaire import (
    DEAL,
    Card,
    Discard,
    Layout,
    Move,
    Pile,
    Position,
    Scoring,
    Subtotal,
    counted,
)
from sol_solitaire.wording import listed, one
from sol_tool_solver.analysis import Analysis
from sol_tool_solver.hints.determinization import unseen_in

NO_SPECIAL_REASON = "It is part of the best line found."
_LONGEST_CHAIN = 12
_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_PLACES = {"w": "the waste", "r": "the reserve", "s": "the stock"}


class Gain(NamedTuple):
    """Something that a move achieves, as a verb and the rest of its sentence."""

    verb: str
    rest: str

    def __str__(self) -> str:
        return f"It {'empties' if self.verb == 'empty' else self.verb + 's'} {self.rest}."


class Line:
    """Some moves from a position. With `reveals`, the last one shows cards that are not known."""

    def __init__(
        self, analysis: Analysis, start: Position, moves: Sequence[Move], reveals: bool
    ) -> None:
        self._analysis, self._game, self._moves = analysis, analysis.game, moves
        self._path = [start]
        for move in moves:
            self._path.append(self._game.play(self._path[-1], move))
        self._reveals = reveals

    def reason(self, place: int) -> str:
        """A sentence on why one of the moves is made."""
        if self._moves[place] == DEAL:
            return self._for_deal(place)
        if gain := next(self._gains(place), None):
            return str(gain)
        if gain := next(self._placings(place), None):
            return str(gain)
        if self._game.piles[self._moves[place].target].kind.home:
            return self._for_home(place)
        for later in self._built_on(place):
            if gain := next(self._gains(later), None) or self._homecoming(later):
                return (
                    f"It is the first of {_number(later - place + 1)} moves that {' '.join(gain)}."
                )
        return str(next(self._small_gains(place), NO_SPECIAL_REASON))

    def _built_on(self, place: int) -> Iterator[int]:
        """The later moves that use a pile which this one changed, or which those did."""
        changed = {self._moves[place].source, self._moves[place].target}
        for later, move in enumerate(self._moves[place + 1 : place + _LONGEST_CHAIN], place + 1):
            if move != DEAL and changed & {move.source, move.target}:
                changed |= {move.source, move.target}
                yield later

    def _parts(self, place: int) -> tuple[Position, Position, Pile, Pile, Card, Card | None]:
        """Before and after, the two piles, the card that moves, and any seen that it uncovers."""
        move, before, after = self._moves[place], self._path[place], self._path[place + 1]
        source, target = self._game.piles[move.source], self._game.piles[move.target]
        *_, under = None, *source.kind.seen(before[source.name])[: -move.size]
        card = before[source.name][-move.size]
        is_uncovered = after[source.name] and len(after[source.name]) < len(before[source.name])
        seen = under if is_uncovered and under == after.top(source.name) else None
        return before, after, source, target, card, seen if seen and seen.face_up else None

    def _gains(self, place: int) -> Iterator[Gain]:
        """What a move achieves that is worth several moves, the greatest first."""
        game = self._game
        before, after, source, target, card, under = self._parts(place)
        if game.is_won(after):
            yield Gain("win", "the game")
        if self._analysis.gathers_runs and game.progress(after) > game.progress(before) + 1:
            went_home = len(after.cards_in(game.piles.home)) > len(before.cards_in(game.piles.home))
            yield Gain("complete" if went_home else "lengthen", "a run")
        for pile in game.piles:
            # The stock turns whatever the move, so that is no reason for this one.
            if pile.letter != "s" and _turns_up(pile, before, after):
                yield Gain("turn", f"up a card in {_PLACES.get(pile.letter, pile.name)}")
        steps = game.turn(before, self._moves[place]).steps
        if source.letter != "w" and any(step[2:] == ("s", source.name) for step in steps):
            yield Gain("make", f"room in {source} for a card from the stock")
        if self._analysis.proofs.is_a_line:
            return
        if under and not source.kind.home:
            table = game.table(after)
            for home in game.piles.home:
                if under in table.wanted(home) and not game.refusal(
                    after, Move(source.name, home.name)
                ):
                    where = "discarding" if isinstance(home.kind, Discard) else "home"
                    yield Gain("free", f"the {under} for {where}")
        gains_room = before[target.name] or target.kind.home
        if not after[source.name] and source.letter in "ctr":
            comer = self._next_onto(place, source)
            is_a_place = source.kind.layout in (Layout.GRID, Layout.PYRAMID, Layout.BRICKS)
            if gains_room and not is_a_place:
                use = f" for the {comer}" if comer else ""
                yield Gain("free" if source.letter == "c" else "empty", _named(source) + use)
            table = game.table(after)
            for freed in (each for each in game.piles if source in each.covered_by):
                if (top := after.top(freed.name)) and not table.covering(freed):
                    yield Gain("free", f"the {top} in {freed}")
        run, onto = target.kind.run, before.top(target.name)
        if run and onto and card in run.followers(onto) and self._analysis.gathers_runs:
            in_suit = onto.suit is card.suit and not (under and card in run.followers(under))
            if in_suit and target.kind.build and len(target.kind.build.followers(onto)) > 1:
                yield Gain("join", "a run in suit")

    def _next_onto(self, place: int, pile: Pile) -> Card | None:
        """The card that the line next moves onto a pile, before anything else changes that."""
        for later, move in enumerate(self._moves[place + 1 : place + _LONGEST_CHAIN], place + 1):
            if self._path[later][pile.name] != self._path[place + 1][pile.name]:
                break
            if move.target == pile.name:
                return self._path[later][move.source][-move.size]
        return None

    def _placings(self, place: int) -> Iterator[Gain]:
        """Why a card that must be placed somewhere in a grid goes to this empty place."""
        game, scoring = self._game, self._game.rules.scoring
        before, after, source, target, card, _ = self._parts(place)
        if source.letter not in "sw" or before[target.name] or target.kind.layout != Layout.GRID:
            return
        if isinstance(scoring, Scoring):
            lines = zip(scoring.subtotals(before), scoring.subtotals(after), strict=True)
            yield from _for_the_score(card, target, before, [*lines])
        table = game.table(before)
        takes = {pile: table.wanted(pile) for pile in table.spaces(target.letter)}
        coming = frozenset(each.up for each in after.cards_in("s w"))
        others = frozenset().union(*(cards for cards in takes.values() if card in cards))
        if not all(card in cards for cards in takes.values()):
            yield Gain("put", f"the {card} in one of the few places that take it")
        if spared := coming & others - takes[target]:
            yield Gain("leave", f"free the places that take {_ranks(spared)}")

    def _homecoming(self, place: int) -> Gain | None:
        _, _, source, target, card, _ = self._parts(place)
        if not target.kind.home or source.kind.home:
            return None
        if isinstance(target.kind, Discard):
            return Gain("discard", f"the {card}")
        return Gain("send", f"the {card} home")

    def _for_home(self, place: int) -> str:
        _, after, _, target, card, under = self._parts(place)
        if isinstance(target.kind, Discard):
            return str(Gain("uncover", f"the {under}") if under else Gain("discard", f"the {card}"))
        if len(after[target.name]) == target.kind.capacity:
            return str(Gain("complete", target.name))
        game = self._game
        still_out = {each.up for each in after.cards_in(game.piles.in_play)}
        wanted = game.table(after).wanted(target) & still_out
        if len(wanted) == 1:
            follower = min(wanted)
            if self._can_follow(place, follower):
                return f"It lets the {follower} follow it home."
            return f"It makes {target} ready for the {follower}."
        if (comer := self._next_onto(place, target)) and self._can_follow(place, comer):
            return f"It lets the {comer} follow it home."
        if len({each.rank for each in wanted}) == 1:
            return f"It makes {target} ready for the next {min(wanted).rank.word}."
        return str(Gain("send", f"the {card} home"))

    def _can_follow(self, place: int, card: Card) -> bool:
        """Whether a card that is in sight can go straight after a move, to the same pile."""
        game, target = self._game, self._moves[place].target
        before, after = self._path[place : place + 2]
        return any(
            after.top(pile.name) == card
            and pile.kind.seen(before[pile.name])[len(after[pile.name]) - 1 :][:1] == (card,)
            and not game.refusal(after, Move(pile.name, target))
            for pile in game.piles.in_play
        )

    def _small_gains(self, place: int) -> Iterator[Gain]:
        game, analysis = self._game, self._analysis
        before, after, source, target, card, under = self._parts(place)
        onto, build = before.top(target.name), target.kind.build
        if analysis.proofs.is_a_line:
            left = sum(bool(after[pile.name]) for pile in analysis.facts.building)
            yield Gain("shorten", f"the line to {counted(left, 'pile')}")
        if onto and target.kind.removes_pairs:
            gone = card in after["x"][len(before["x"]) :]
            pair = Gain("remove", "a pair") if gone else Gain("send", f"the {card} off in a pair")
            yield Gain("uncover", f"the {under}") if under else pair
        deal_waits = analysis.dealing_waits_for_spaces and DEAL in self._moves[place:]
        if not onto and deal_waits and game.refusal(before, DEAL):
            yield Gain("fill", "a space, as must be done before a deal")
        if onto and build and analysis.facts.is_anything(build):
            for home, places in analysis.series.items():
                held = before[home.name]
                is_sooner = len(held) <= places.get(card, -1) < places.get(onto, -1)
                steps = pairwise([*held[-1:], card, onto])
                if is_sooner and all(analysis.comes_after(home, *step) for step in steps):
                    yield Gain("lay", f"the {card} on the {onto}, which {home} needs after it")
            yield Gain("keep", f"the {card} off the other piles")
        if not after[source.name] and (comer := self._next_onto(place, source)):
            yield Gain("make", f"room in {source} for the {comer}")
        if after.top(target.name) == card and (comer := self._next_onto(place, target)):
            yield Gain("put", f"the {card} where the {comer} can follow it")
        if under and (comer := self._next_onto(place, source)):
            yield Gain("uncover", f"the {under} for the {comer}")
        if source.letter in "wr":
            then = f", and uncovers the {under}" if under else ""
            yield Gain("bring", f"the {card} into play from {_named(source)}{then}")
        fits = build.followers(onto) if onto and build else ()
        if build and card in fits and not (under and card in build.followers(under)):
            yield Gain(
                "put", f"the {card} in sequence" + (f", and uncovers the {under}" if under else "")
            )
        if under:
            yield Gain("uncover", f"the {under}")
        if game.progress(after) > game.progress(before) and analysis.follows_progress:
            yield Gain("put", f"the {card} in its place")
        if not after[source.name] and source.letter != "s":
            yield Gain("leave", f"a space in {source}")

    def _for_deal(self, place: int) -> str:
        game, analysis, moves = self._game, self._analysis, self._moves
        before = self._path[place]
        if game.is_won(self._path[place + 1]):
            return str(Gain("win", "the game"))
        played = next((n for n in range(place, len(moves)) if moves[n] != DEAL), None)
        if played is not None:
            dealt, _, source, target, _, _ = self._parts(played)
            card = dealt.top(source.name)
            if card != before.top(source.name):
                gain = Gain("bring", f"up the {card}, to {_going_to(target)}")
                count = played - place
                return (
                    str(gain) if count == 1 else f"{_number(count).title()} deals {' '.join(gain)}."
                )
        if len(game.moves(before)) == 1:
            return "It is the only move."
        if not (game.rules.stock and before["s"]):
            return "It gathers the cards for another round."
        if analysis.proofs.is_a_line:
            return "Dealing first loses no move, and lets you see more of the line."
        if played is not None or not self._reveals:
            return "It deals on, since the best line found plays nothing here."
        if analysis.proofs.stock_is_a_cycle:
            return "It shows more of the stock, which comes round again."
        return "It deals more cards, and no move was found that is better made first."


def _turns_up(pile: Pile, before: Position, after: Position) -> bool:
    return unseen_in(pile.kind, after[pile.name]) < unseen_in(pile.kind, before[pile.name])


def _for_the_score(
    card: Card, target: Pile, before: Position, lines: Sequence[tuple[Subtotal, Subtotal]]
) -> Iterator[Gain]:
    """What a card adds to the lines of piles that are scored, each as it was and as it is."""
    lines = [(old, new) for old, new in lines if target.name in new.piles.split()]
    for old, new in sorted(lines, key=lambda line: line[0].points - line[1].points):
        if new.points > old.points:
            others, why = listed(before.cards_in(old.piles)), new.words and f" ({new.words})"
            yield Gain("add", f"{new.points - old.points} to the line with {others}{why}")
    held = sorted((before.cards_in(old.piles) for old, _ in lines), key=len, reverse=True)
    for cards in held:
        if cards and all(each.suit is card.suit for each in cards):
            yield Gain("keep", f"a line all {card.suit.word}, with {listed(cards)}")
    if held and not held[-1]:
        yield Gain("start", f"a new line with the {card}")


def _ranks(cards: Iterable[Card]) -> str:
    return listed((one(rank) for rank in sorted({card.rank for card in cards})), "or")


def _number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


def _going_to(pile: Pile) -> str:
    if isinstance(pile.kind, Discard):
        return "be discarded"
    return "go home" if pile.kind.home else f"go to {pile}"


def _named(pile: Pile) -> str:
    return f"the cell {pile}" if pile.letter == "c" else _PLACES.get(pile.name, pile.name)
