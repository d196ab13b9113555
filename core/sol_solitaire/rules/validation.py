"""Mistakes in rule data, in its author's terms, and positions that a game could not hold."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import fields

from sol_solitaire.model.cards import Card, Cards, Rank
from sol_solitaire.model.errors import PositionError, RulesError
from sol_solitaire.model.phrases import any_of, counted, listed
from sol_solitaire.rules.build import Build
from sol_solitaire.rules.lowering import Program
from sol_solitaire.rules.overrides import overrides
from sol_solitaire.rules.primitives.checking import mistakes_in
from sol_solitaire.rules.primitives.clauses import Deal, Win
from sol_solitaire.rules.rules import Rules
from sol_solitaire.rules.table import Pile, PileKind, Piles, Table, required
from sol_solitaire.rules.terms import Layout, Lift, Start
from sol_solitaire.rules.vocabulary.dealing import Redeal
from sol_solitaire.rules.vocabulary.goals import Goal, Objective
from sol_solitaire.rules.vocabulary.keyword import Keyword
from sol_solitaire.rules.vocabulary.openings import Opening
from sol_solitaire.rules.vocabulary.piles import Discard, Foundations, Stock

_FIELD_TYPES: dict[str, tuple[tuple[type, ...], str]] = {
    "build": ((Build, type(None)), "a Build, such as Build.down(SAME_SUIT)"),
    "run": ((Build, type(None)), "a Build, such as Build.down(SAME_SUIT)"),
    "lift": ((Lift,), "a Lift, such as Lift.RUN"),
    "start": ((Rank, Start), "a Rank or a Start, such as Rank.KING or Start.ANY"),
    "layout": ((Layout,), "a Layout, such as Layout.FAN"),
    "cards": ((int, Sequence), "a number, or a list with one for each pile"),
    "face_down": ((int, Sequence), "True, a number, or a list with one for each pile"),
    "to_bottom": ((Rank, type(None)), "a Rank, such as Rank.KING"),
    "columns": ((int,), "a whole number"),
    "turn": ((int,), "a whole number"),
    "in_lots": ((bool,), "True or False, since turn= gives the size of a lot"),
    "crossing": ((bool,), "True or False"),
    "redeals": ((int, type(None)), "a whole number, or None for no limit"),
}


def check_kind(kind: object) -> None:
    """Raise RulesError for a mistake within one kind of pile."""
    if not isinstance(kind, PileKind):
        shown = f"the class {kind.__name__}" if isinstance(kind, type) else repr(kind)
        raise RulesError(f"Rules(...) takes piles such as Stock() or Tableau(7), not {shown}.")
    name = type(kind).__name__
    letter = getattr(kind, "letter", "")
    if len(letter) != 1 or not "a" <= letter <= "z":
        raise RulesError(f'{name} needs a letter for its piles\' names, such as letter = "g".')
    _check_subclass(type(kind))
    if not isinstance(kind.count, int) or kind.count < 1:
        raise RulesError(f"{name} starts with the number of piles, from 1, not {kind.count!r}.")
    if isinstance(kind, Discard) and not isinstance(kind.alone or None, Rank | None):
        raise RulesError(f"{name}(alone=...) must be a Rank, not {kind.alone!r}.")
    for field, (types, wanted) in _FIELD_TYPES.items():
        is_sols = hasattr(PileKind, field) or isinstance(kind, Stock)
        if is_sols and not isinstance(value := getattr(kind, field), types):
            raise RulesError(f"{name}({field}=...) must be {wanted}, not {value!r}.")
    for field, numbers in (("cards", kind.cards), ("face_down", kind.face_down)):
        if not isinstance(numbers, int) and len(numbers) != kind.count:
            raise RulesError(
                f"{name} has {counted(kind.count, 'pile')}, but {field}= lists {len(numbers)}."
            )
    if isinstance(kind.cards, int) and kind.cards < 0:
        raise RulesError(f"{name}(cards=...) cannot be {kind.cards}.")
    if kind.columns < 1 and kind.layout in (Layout.GRID, Layout.BRICKS):
        raise RulesError(f"{name}(columns=...) must be at least 1.")
    for build in filter(None, (kind.build, kind.run)):
        if not isinstance(getattr(build, "words", None), str):
            raise RulesError(f'{type(build).__name__} needs words, such as words = "down by 2s".')
    if kind.laid_out and kind.start in (Start.ANY, Start.NEVER):
        raise RulesError(f"{name}(laid_out=...) needs start= to be a Rank or Start.BASE.")
    if kind.crossing and (not kind.home or kind.lift is Lift.NONE):
        raise RulesError(f"{name}(crossing=True) is for foundations that have lift=Lift.TOP.")
    if kind.lift in (Lift.RUN, Lift.SUPERMOVE) and not (kind.build or kind.run):
        raise RulesError(f"{name} lifts runs, so it needs a build to say what a run is.")


def check_rules(rules: Rules, piles: Piles) -> None:
    """Raise RulesError for a mistake in the way that the piles go together."""
    if len(piles.select("s")) > 1 or len(piles.select("x")) > 1:
        raise RulesError("A game has at most one Stock() and one Discard().")
    if rules.stock:
        required(piles, rules.stock.onto, "Stock(onto=...)")
        required(piles, rules.stock.gather, "Stock(gather=...)")
        if rules.stock.turn < 1:
            raise RulesError("Stock(turn=...) must be at least 1.")
        if rules.stock.refill:
            raise RulesError("A stock is refilled only by a redeal. Try Stock(redeals=...).")
    if (rules.redeals or 0) < 0:
        raise RulesError("redeals= must be at least 0, or None for no limit.")
    if rules.scoring and (isinstance(rules.scoring, type) or not hasattr(rules.scoring, "after")):
        raise RulesError(
            f"Rules(scoring=...) must be an instance of a Scoring, not {rules.scoring!r}."
        )
    words = rules.words
    if any(isinstance(word, Redeal) for word in words) and rules.stock and rules.stock.onto:
        raise RulesError('A word that redeals needs a game with no stock, or Stock(onto="").')
    own_redeal = rules.redeals != (rules.stock.redeals if rules.stock else 0)
    if own_redeal and rules.stock and rules.stock.onto:
        raise RulesError("Where the stock deals, the redeals are its own: Stock(redeals=...).")
    for sort, what in ((Opening, "opening"), (Objective, "goal"), (Redeal, "redeal")):
        if len(alike := [type(word).__name__ for word in words if isinstance(word, sort)]) > 1:
            raise RulesError(f"A game has one {what}, but this has {listed(alike)}.")
    if any(kind.removes_pairs for kind in rules.kinds) and "x" not in piles:
        raise RulesError("Build.pairs(...) needs a Discard() for the pairs to go to.")
    if any(kind.start is Start.BASE for kind in rules.kinds) and "f1" not in piles:
        raise RulesError("Start.BASE needs Foundations(): the base rank is read from f1.")
    own_win, in_words = "is_won" in overrides(rules), not isinstance(rules.goal, Goal)
    if in_words and not own_win and not any(isinstance(word, Objective) for word in words):
        raise RulesError("A goal in words needs an is_won() of its own. Or use a Goal.")
    if own_win and not in_words:
        raise RulesError('An is_won() needs its goal in words, as goal="the aces are left".')
    if rules.goal is Goal.HOME and not piles.home:
        raise RulesError("No card can go home. Add Foundations(), or choose another goal=.")


def check_program(program: Program, rules: Rules, piles: Piles) -> None:
    """Raise RulesError for a mistake that shows only in the clauses."""
    given = {type(c) for c, word in program.clauses.items() if not isinstance(word, Keyword)}
    own_redeal = rules.redeals != (rules.stock.redeals if rules.stock else 0)
    if own_redeal and Deal not in given and not piles._referee.has_own_deal:
        raise RulesError(
            "Rules(redeals=...) needs a deal() of its own, or a word that deals."
            " Try Stock(redeals=...)."
        )
    for clause, word in program.clauses.items():
        for mistake in () if isinstance(word, Keyword) else mistakes_in(clause, piles):
            raise RulesError(f"In {type(word).__name__}.lower(), {mistake}.")
        if isinstance(clause, Win) and not isinstance(word, Objective):
            raise RulesError(f"{type(word).__name__} gives a Win, so it must be an Objective.")


def _check_subclass(cls: type[PileKind]) -> None:
    if cls.__hash__ is None:
        raise RulesError(f"{cls.__name__} must be a @dataclass(eq=False), if it is a dataclass.")
    # The constructor would quietly replace such a value with its own default.
    keywords = {field.name for field in fields(cls)}
    for base in cls.__mro__:
        if "__init__" in vars(base):
            return
        for name in sorted(keywords & vars(base).keys()):
            raise RulesError(f"{name} is given as a keyword: {cls.__name__}({name}=...).")


def check_position(table: Table) -> None:
    """Raise PositionError for a card missing or doubled, or a pile that cannot be."""
    held = Counter(card.up for cards in table._cards for card in cards)
    proper = Counter(table.piles.pack)
    faults = []
    holders: list[Pile] = []
    for card in sorted(held - proper)[:3]:
        holders = [pile for pile in table.piles for other in table[pile] if other.up is card]
        faults.append(
            f"{card} appears {counted(held[card], 'time')} (in {listed(holders)}),"
            f" but the pack has {proper[card] or 'none'}."
        )
    if missing := sorted((proper - held).elements()):
        names: list[Card | str] = [*missing[:6]]
        if missing[6:]:
            names.append(f"{len(missing) - 6} more")
        faults.append(f"{listed(names)} {'is' if len(missing) == 1 else 'are'} missing.")
    if faults:
        raise PositionError(" ".join(faults), holders[-1].name if holders else None)
    for pile in table.piles:
        if fault := _pile_fault(table, pile):
            raise PositionError(fault, pile.name)


def misplaced(before: Sequence[Cards], table: Table) -> str | None:
    """`lose 5H` or `make another 5H`, if a table has other cards than some piles had."""
    had, has = (Counter(c.up for cards in piles for c in cards) for piles in (before, table._cards))
    changes = {"lose": had - has, "make another": has - had} if had != has else {}
    told = (f"{verb} {listed(sorted(cards))}" for verb, cards in changes.items() if cards)
    return " and ".join(told) or None


def _pile_fault(table: Table, pile: Pile) -> str | None:
    kind, cards = pile.kind, table[pile]
    if kind.capacity is not None and len(cards) > kind.capacity:
        return f"{pile} holds at most {counted(kind.capacity, 'card')}, not {len(cards)}."
    if not cards or not isinstance(kind, Foundations):
        return None
    if not all(card.face_up for card in cards):
        return f"{pile} is a foundation, so its cards must be face up."
    if pile._referee.has_own_placing:
        return None
    if kind.start is Start.BASE and table.base_rank is None:
        return f"{pile} has cards, but f1, which gives the base rank, has none."
    starters = kind.starters(table, pile)
    if starters and cards[0] not in starters:
        return f"{pile} must start with {any_of(starters)}, not {cards[0]}."
    if (run := kind.run_build.run_length(cards)) < len(cards):
        words = kind.run_build.words
        return f"{pile} has {cards[-run]} on {cards[-run - 1]}, but it must go {words}."
    return None
