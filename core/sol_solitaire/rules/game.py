"""The engine: a game, before and after its options are chosen. It holds no state."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path
from typing import Literal, NamedTuple, SupportsIndex

from sol_solitaire.model.cards import Card, parse_cards
from sol_solitaire.model.errors import (
    IllegalMoveError,
    InvalidMoveError,
    MisbehaviourError,
    PositionError,
    RulesError,
    SolError,
    did_you_mean,
)
from sol_solitaire.model.fairview import FairView
from sol_solitaire.model.moves import DEAL, Move, Turn
from sol_solitaire.model.phrases import counted, listed
from sol_solitaire.model.position import Position
from sol_solitaire.model.shuffle import key_of, whole_seed
from sol_solitaire.rules import validation
from sol_solitaire.rules.lowering import Program
from sol_solitaire.rules.options import Option, OptionValue, as_text
from sol_solitaire.rules.overrides import is_sols
from sol_solitaire.rules.rates import Survey, survey_in
from sol_solitaire.rules.rules import Rules
from sol_solitaire.rules.shape import sites_of
from sol_solitaire.rules.table import Pile, Piles, Table, no_such_pile

Status = Literal["playing", "won", "stuck"]
Slot = tuple[str, int]
"""Where a card lies: a pile's name, and a place counted from 0 at the bottom."""

_MAX_SETTLING = 1000


class Game:
    """Deals positions, lists their moves and plays them. Get one from `load_game`."""

    def __init__(self, type: GameType, rules: Rules, values: Mapping[str, OptionValue]) -> None:
        if not isinstance(rules, Rules):
            raise RulesError(f"Its function must return Rules(...), not {rules!r}.")
        for kind in rules.kinds:
            validation.check_kind(kind)
        self.type, self.id, self.title = type, type.id, type.title
        self.rules = rules
        self.options = {name: as_text(value) for name, value in values.items()}
        """Every option, as users type it."""
        self.piles = Piles(rules.kinds, rules.pack)
        self.piles._indexes.game = self
        validation.check_rules(rules, self.piles)
        self.sites = sites_of(rules.shape, self.piles)
        """Where each pile lies, if the rules have a shape."""
        self.program = Program(rules, self.piles)
        """The rules as clauses."""
        validation.check_program(self.program, rules, self.piles)
        self._referee, self._pile_referees = self.program._referee, self.program._pile_referees
        has_own_words = not all(is_sols(word.__module__) for word in rules.words)
        self._may_misplace_cards = has_own_words or bool(self.program.unlowered)
        try:
            validation.check_position(self.table(self.deal(type.seeds[0])))
        except PositionError as error:
            raise RulesError(f"In its opening, {error}") from error

    def __repr__(self) -> str:
        return f"<Game {self.id}{''.join(f' {n}={v}' for n, v in self.options.items())}>"

    @property
    def changed_options(self) -> dict[str, str]:
        """The options that are not at their defaults."""
        defaults = {name: as_text(option.default) for name, option in self.type.options.items()}
        return {name: value for name, value in self.options.items() if value != defaults[name]}

    def deal(self, seed: SupportsIndex) -> Position:
        """The opening that a seed stands for, on every machine and in every release."""
        seed, seeds = whole_seed(seed), self.type.seeds
        if seed not in seeds:
            raise SolError(f"A seed of {self.title} is from {seeds[0]} to {seeds[-1]}, not {seed}.")
        return self.deal_from(self.rules.shuffle(seed), key_of(seed))

    def deal_from(self, cards: Iterable[Card], shuffle_key: int = 0) -> Position:
        """The opening that the whole pack gives, when it is dealt in this order."""
        table = self.table(self._empty(None, shuffle_key))
        self.rules.lay_out(table, list(cards))
        self._settle(table)
        return table.position()

    def position(
        self,
        piles: Mapping[str, Iterable[Card] | str],
        redeals: int | None = None,
        shuffle_key: int = 0,
    ) -> Position:
        """A position from each pile's cards, or their text. Raises PositionError."""
        if redeals is not None and not self.rules.redeals:
            raise PositionError(f"{self.title} does not count redeals.", "redeals")
        if redeals is not None and redeals < 0:
            raise PositionError(f"The redeals left cannot be {redeals}.", "redeals")
        table = self.table(self._empty(redeals, shuffle_key))
        for name, cards in piles.items():
            if name not in self.piles:
                raise PositionError(no_such_pile(self.piles, name), name)
            try:
                table.put(name, parse_cards(cards) if isinstance(cards, str) else cards)
            except SolError as error:
                raise PositionError(str(error), name) from None
        validation.check_position(table)
        return table.position()

    def moves(self, position: Position) -> list[Move]:
        """Every legal move, pointless ones included. A won game has none."""
        table = self.table(position)
        return [] if self._referee.is_won(table) else list(self._moves(table))

    def refusal(self, position: Position, move: Move) -> str | None:
        """The rules' reason for refusing a move, or None if it is legal."""
        return self._refusal(self.table(position), move)

    def play(self, position: Position, move: Move) -> Position:
        """The position after a move. Raises IllegalMoveError, with the reason."""
        return self._played(position, move).position()

    def turn(self, position: Position, move: Move) -> Turn:
        """As `play`, with the steps that the move took."""
        table = self._played(position, move)
        if self._may_misplace_cards and (fault := validation.misplaced(position.cards, table)):
            raise self._misbehaviour(f"In {self.id}, {move} was not made, since it would {fault}.")
        return Turn(position, move, tuple(table._steps), table.position())

    def is_won(self, position: Position) -> bool:
        """Whether the position is a win."""
        return self._referee.is_won(self.table(position))

    def status(self, position: Position) -> Status:
        """`won`; `stuck` if there is no legal move; otherwise `playing`."""
        table = self.table(position)
        if self._referee.is_won(table):
            return "won"
        return "playing" if next(self._moves(table), None) else "stuck"

    def progress(self, position: Position) -> int:
        """A number that is higher nearer a win: by default, the cards home."""
        return self._referee.progress(self.table(position))

    def unseen(self, position: Position) -> list[Slot]:
        """Where the cards lie that the player cannot see: face down, or in a squared reserve."""
        return [
            (pile.name, place)
            for pile, cards in zip(self.piles, position.cards, strict=True)
            for place, card in enumerate(pile.kind.seen(cards))
            if not card.face_up
        ]

    def fair_view(self, position: Position) -> FairView:
        """All that the player sees of a position. It holds no unseen card."""
        piles = {
            pile.name: tuple(card if card.face_up else None for card in pile.kind.seen(cards))
            for pile, cards in zip(self.piles, position.cards, strict=True)
        }
        status = "playing" if (moves := self.moves(position)) else self.status(position)
        return FairView(piles, position.redeals, moves, status, self.progress(position))

    def rearranged(self, position: Position, cards: Mapping[Slot, Card]) -> Position:
        """The position with other cards in some slots, each lying the same way up as before."""
        piles = [list(pile) for pile in position.cards]
        for (name, place), card in cards.items():
            pile = piles[self.piles[name].index]
            pile[place] = card.up if pile[place].face_up else card.down
        return Position(
            position._indexes, tuple(map(tuple, piles)), position.redeals, position.shuffle_key
        )

    def table(self, position: Position) -> Table:
        """A scratch table, on which to ask the rules about a position."""
        return Table(self.piles, position)

    def _empty(self, redeals: int | None, key: int) -> Position:
        return Position(
            self.piles._indexes,
            ((),) * len(self.piles),
            (self.rules.redeals or None) if redeals is None else redeals,
            key if self.rules.reshuffles else None,
        )

    def _moves(self, table: Table) -> Iterator[Move]:
        # The clauses narrow down the candidates, and the one check still decides each.
        referees = self._pile_referees
        targets = [(each.pile, wanted) for each in referees if (wanted := each.cards_to_try(table))]
        for referee, cards in zip(referees, table._cards, strict=True):
            for size in referee.sizes_to_try(table) if cards else ():
                source, head = referee.pile, cards[-size]
                for target, wanted in targets:
                    if head in wanted and not self._check(table, source, target, size):
                        yield Move(source.name, target.name, size)
        if not self._referee.check_deal(table):
            yield DEAL

    def _refusal(self, table: Table, move: Move) -> str | None:
        if not isinstance(move, Move):
            raise TypeError(f"{move!r} is not a Move. For text, use tools.read_move.")
        if self._referee.is_won(table):
            return "The game is already won."
        return self._why_not(table, move)

    def _why_not(self, table: Table, move: Move) -> str | None:
        if move == DEAL:
            return self._referee.check_deal(table)
        try:
            source, target = self.piles[move.source], self.piles[move.target]
        except KeyError as unknown:
            raise InvalidMoveError(*unknown.args) from None
        cards = table[source]
        if not cards:
            return f"{source} is empty."
        if move.size < 1:
            return "A move takes at least one card."
        if move.size > 1 or not cards[-1].face_up:
            showing = source.kind.showing(cards)
            if not showing:
                return f"The top card of {source} is face down."
            if move.size > showing:
                return f"{source} shows only {counted(showing, 'card')}."
        return self._check(table, source, target, move.size)

    def _check(self, table: Table, source: Pile, target: Pile, size: int) -> str | None:
        if source is target:
            return f"{table[source][-size]} is already in {source}."
        if reason := source._referee.check_lift(table, size):
            return reason
        drop = table.drop(source, target, size)
        return target._referee.check_drop(table, drop) or self._referee.check_move(table, drop)

    def _played(self, position: Position, move: Move) -> Table:
        table = self.table(position)
        if reason := self._refusal(table, move):
            raise IllegalMoveError(reason)
        if move == DEAL:
            self._referee.deal(table)
        else:
            drop = table.drop(self.piles[move.source], self.piles[move.target], move.size)
            drop.target._referee.receive(table, drop)
        self._settle(table)
        return table

    def _settle(self, table: Table) -> None:
        for _ in range(_MAX_SETTLING):
            before = table._cards.copy()
            for referee in self._pile_referees:
                referee.settle(table)
            self._referee.settle(table)
            if table._cards == before:
                return
        raise self._misbehaviour(f"A settle() or refill= of {self.id} never stops moving cards.")

    def _misbehaviour(self, cause: str) -> RulesError:
        return self.type._blamed(MisbehaviourError(cause))


Skill = Literal["luck", "mostly luck", "balanced", "mostly skill", "skill"]
Difficulty = Literal["easy", "medium", "hard"]
_LEAST_CASUAL_WINS, _LEAST_HINT_WINS = (30, 5), (70, 30)
"""In per cent, for an easy game and for a medium one."""


class Origin(NamedTuple):
    """The file of a game that is not installed, as it was when it was read."""

    path: Path
    source: str
    name: str
    """What to type for the game."""


@dataclass(frozen=True, eq=False)
class GameType:
    """A game before its options are chosen. Call it, with any options, for a `Game`."""

    id: str
    title: str
    summary: str
    aliases: tuple[str, ...]
    family: str | None
    skill: Skill | None
    advice: str | None
    seeds: range
    options: Mapping[str, Option]
    function: Callable[..., Rules]
    tags: tuple[str, ...] = ()
    """Words that a search finds it by. The home screen offers newcomers those tagged `first`."""
    variant_of: str | None = None
    """The id of the better-known game that it is a variant of."""
    inventor: str | None = None
    presets: Mapping[str, Mapping[str, OptionValue]] = field(default_factory=dict)
    """Other names for it, each with the options that it stands for."""
    _stated_solver_percent: int | None = None
    _stated_hint_percent: int | None = None
    _origin: Origin | None = None

    @property
    def path(self) -> Path | None:
        """The Python file that it was read from, if it was named by its path."""
        return self._origin.path if self._origin else None

    @property
    def _name(self) -> str:
        """What a user types for it."""
        return self._origin.name if self._origin else self.id

    def data_path(self, suffix: str) -> Path | None:
        """`NAME.SUFFIX`, beside the game's module or top package, NAME. None if that is no file."""
        if self.path:
            return self.path.absolute().with_suffix(f".{suffix}")
        name = str(self.function.__module__).partition(".")[0]
        module = sys.modules.get(name)
        place = next(iter(getattr(module, "__path__", ())), getattr(module, "__file__", None))
        return Path(place).with_name(f"{name}.{suffix}") if place else None

    @cached_property
    def _survey(self) -> Survey | None:
        return survey_in(self.data_path("chances.json"), self.id)

    @property
    def solver_win_percent(self) -> int | None:
        """The per cent of deals that the solver wins with all cards known, at default options."""
        survey = self._survey
        return survey.percent(survey.solver_won) if survey else self._stated_solver_percent

    @property
    def hint_win_percent(self) -> int | None:
        """The per cent of deals that following hints wins."""
        survey = self._survey
        return survey.percent(survey.hints_won) if survey else self._stated_hint_percent

    @property
    def casual_win_percent(self) -> int | None:
        """The per cent of deals that a player wins who looks one move ahead."""
        return self._survey.percent(self._survey.casual_won) if self._survey else None

    @property
    def solver_loss_percent(self) -> int | None:
        """The per cent of deals that the solver proves lost. It gives up on the rest."""
        return self._survey.percent(self._survey.solver_lost) if self._survey else None

    @property
    def deals_surveyed(self) -> int | None:
        """How many deals those figures rest on."""
        return self._survey.deals if self._survey else None

    @property
    def difficulty(self) -> Difficulty | None:
        """`easy`, `medium` or `hard`, by a casual player's wins or else by the hints'; or None."""
        rate, (easy, medium) = self.casual_win_percent, _LEAST_CASUAL_WINS
        if rate is None:
            rate, (easy, medium) = self.hint_win_percent, _LEAST_HINT_WINS
        if rate is None:
            return None
        return "easy" if rate >= easy else "medium" if rate >= medium else "hard"

    def __call__(self, /, **given: object) -> Game:
        values = {name: option.default for name, option in self.options.items()}
        values |= read_options(self, given)
        arguments = {self.options[name].parameter: value for name, value in values.items()}
        declare = partial(self.function, **arguments)
        try:
            return Game(self, declare(), values)
        except RulesError as error:
            raise self._mistake(error) from error
        except (AttributeError, LookupError, TypeError, ValueError, ZeroDivisionError) as error:
            from sol_solitaire.rules.arguments import wrong_argument

            cause = wrong_argument(declare)
            if not cause and not isinstance(error, TypeError):
                raise
            cause = cause or f"{str(error).replace('.__init__', '')}."
            raise self._mistake(cause) from error

    def _mistake(self, cause: object) -> RulesError:
        return self._blamed(RulesError(f"The rules of {self.id} have a mistake. {cause}"))

    def _blamed(self, error: RulesError) -> RulesError:
        code = getattr(self.function, "__code__", None)
        error._place = self.function.__module__, [*code.co_lines()][-1][2] if code else None
        return error


def read_options(game: GameType, given: Mapping[str, object]) -> dict[str, OptionValue]:
    """Check some options, given as Python values or as users type them."""
    chosen = {find_option(game, typed): value for typed, value in given.items()}
    return {option.name: option.read(value) for option, value in chosen.items()}


def find_option(game: GameType, typed: str) -> Option:
    """The option that a name stands for, with `-` or `_` and in any case."""
    by_text = {name.lower(): option for name, option in game.options.items()}
    if option := by_text.get(as_text(typed).lower()):
        return option
    has = f"It has {listed(by_text)}." if by_text else "It has no options."
    raise SolError(f'{game.title} has no option "{typed}". {has}{did_you_mean(typed, by_text)}')
