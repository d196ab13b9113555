"""What a view plugin needs, to show a person's play, or a home screen, in its own way."""

from collections.abc import Callable

from sol_solitaire.plugins.detours import Key, Page, Strip
from sol_solitaire.repl.display import Looks
from sol_solitaire.repl.interactive.lobby import Lobby, Offer
from sol_solitaire.repl.interactive.seat import Answer, Seat
from sol_solitaire.rules.shape import Direction, Site
from sol_solitaire.text.sight import PileSight, Sight

View = Callable[[Seat], None]
"""A function that shows the seat's play and takes the player's lines until it is `over`."""

Home = Callable[[Lobby], Offer | None]
"""A function that returns the offer that the player chose, or None if they left."""

__all__ = [
    "Answer",
    "Direction",
    "Home",
    "Key",
    "Lobby",
    "Looks",
    "Offer",
    "Page",
    "PileSight",
    "Seat",
    "Sight",
    "Site",
    "Strip",
    "View",
]
