"""The line that a click, a drop or a key stands for. None does what could not be typed."""

from functools import cached_property

from sol_solitaire import Game, Layout, Lift, Move, Position, Start
from sol_tool_table.pieces import Spot
from sol_tool_table.shapes import FANS


class Gestures:
    """What they mean in one position."""

    def __init__(self, game: Game, position: Position) -> None:
        self.game, self.position = game, position

    @cached_property
    def moves(self) -> list[Move]:
        """The legal moves."""
        return self.game.moves(self.position)

    def card_at(self, spot: Spot) -> Spot | None:
        """What a hand would pick up there. Any card of a squared pile stands for its top one."""
        kind, held = self.game.piles[spot.pile].kind, len(self.position[spot.pile])
        is_source = any(move.source == spot.pile for move in self.moves)
        if not held or (self._keeps_its_cards(spot.pile) and not is_source):
            return None
        return Spot(spot.pile, max(1, min(spot.size, held)) if kind.layout in FANS else 1)

    def moves_of(self, card: Spot) -> list[Move]:
        """The moves of a card, with those that lie on it."""
        return [move for move in self.moves if (move.source, move.size) == card]

    def click(self, picked: Spot | None, spot: Spot) -> str | Spot | None:
        """A line to enter, or else the card that is now picked up, if any."""
        if spot.pile == "s" and not any("s" in move[:2] for move in self.moves):
            return "deal"
        card = self.card_at(spot)
        if picked is None:
            # An empty place that only one card can fill needs no card to be picked.
            fillers = [move for move in self.moves if move.target == spot.pile]
            return str(fillers[0]) if not spot.size and len(fillers) == 1 else card
        if spot.pile == picked.pile:
            return self._one_word(picked) if card == picked else card
        exact = Move(picked.pile, spot.pile, picked.size)
        # Any card of a pile stands for whichever group fits.
        if exact not in self.moves and any(move[:2] == exact[:2] for move in self.moves):
            return f"{picked.pile} {spot.pile}"
        return self.drop(picked, spot.pile)

    def drop(self, card: Spot, pile: str) -> str:
        """The line that puts just those cards on a pile. Any foundation means the right one."""
        exact = Move(card.pile, pile, card.size)
        if exact in self.moves or self.game.piles[pile].letter != "f":
            return str(exact)
        fitting = [move for move in self.moves_of(card) if move.target[0] == "f"]
        if fitting:
            return str(fitting[0])
        return f"{card.pile} f" if card.size == 1 else str(exact)

    def home(self, card: Spot) -> str:
        """The line that sends a card home, or that is told why it cannot go."""
        homes = [pile.name for pile in self.game.piles.home]
        ways = [move for move in self.moves_of(card) if move.target in homes]
        if ways or not homes:
            return str(ways[0]) if ways else self._one_word(card)
        return self.drop(card, homes[0])

    def only_move(self, card: Spot, *, anywhere: bool) -> Move | None:
        """The move that one click makes, if the card has just one.

        Unless that is so `anywhere`, it must be a discard, or go home in a game with no building.
        """
        moves = self.moves_of(card)
        if len({self._in_effect(move.target) for move in moves}) != 1:
            return None
        target = self.game.piles[moves[0].target]
        is_building = any(pile.letter == "t" and pile.kind.build for pile in self.game.piles)
        is_for_good = target.kind.home or self._keeps_its_cards(target.name)
        is_plain = target.letter == "x" or (is_for_good and not is_building)
        return moves[0] if anywhere or is_plain else None

    def _keeps_its_cards(self, name: str) -> bool:
        """Whether they cannot be lifted, or no other pile would ever take one."""
        pile = self.game.piles[name]
        others = (each.kind for each in self.game.piles if each is not pile)
        is_taken = any(kind.build or kind.start is not Start.NEVER or kind.home for kind in others)
        return pile.kind.lift is Lift.NONE or not is_taken

    def _in_effect(self, name: str) -> object:
        """Piles of one kind with the same cards, such as two free cells, are as good as one."""
        kind = self.game.piles[name].kind
        is_placed = kind.layout not in (Layout.SQUARED, *FANS)
        return name if is_placed else (kind, self.position[name])

    def _one_word(self, spot: Spot) -> str:
        card = self.position[spot.pile][-spot.size]
        return str(card).lower() if spot.size > 1 and card.face_up else spot.pile
