"""Every game's recorded win, followed move by move through the table's own scene."""

from itertools import combinations
from types import SimpleNamespace

import pytest

from sol_solitaire import Card, Layout
from sol_solitaire.testing import replay
from sol_solitaire.text.sight import sight_of
from sol_solitaire.tools import Play
from sol_solitaire.views import Answer, Looks
from sol_tool_table.canvas import Box
from sol_tool_table.layout import plan_for
from sol_tool_table.scene import Scene
from support import GAME_IDS, RECORDED_WINS
from support.sample import ORIGINALS

WINDOWS = (80, 24), (120, 40)
LOOKS = Looks(True, True, False, True, True, True, "felt", one_click=False, animation=False)
TIMES = "\N{MULTIPLICATION SIGN}"


def seat_at(play):
    """What a scene reads of a seat. A real one would save each of some 30,000 moves."""
    seat = SimpleNamespace(play=play, looks=LOOKS, greeting=Answer(), seconds=0)
    seat.now, seat.outcome, seat.paused = sight_of(play.game, play.position), None, False
    seat.sight = lambda position=None: sight_of(play.game, position) if position else seat.now
    seat.names = seat.facts = lambda: [play.game.title]
    seat.page, seat.news = None, lambda: None
    return seat


def place_of(laid, direction):
    """The corner of a pile's first card that its fan grows away from."""
    box = laid.pieces[0].part
    sign = direction.value if direction else ""
    return box.right if sign == "<" else box.x, box.bottom if sign == "^" else box.y


def check_that_it_is_all_shown_or_counted(pile, laid):
    words = [label.text.strip() for label in laid.labels if label.meaning is None]
    hidden = [label.text for label in laid.labels if isinstance(label.meaning, str)]
    named = {piece.spot.size for piece in laid.pieces if isinstance(piece.look, Card)}
    count, cards = len(pile.cards), pile.cards[::-1]
    if pile.pile.kind.layout in (Layout.FAN, Layout.SIDEWAYS):
        for size in range(1, count + 1 - sum(map(int, hidden))):
            if cards[size - 1] and size not in named:
                above, card, below = cards[size - 2 : size + 1]
                assert "…" in words
                assert above.suit is card.suit is below.suit
                assert above.rank - card.rank == card.rank - below.rank in (1, -1)
    elif count > len(laid.pieces) and pile.pile.kind.layout is not Layout.LINE:
        is_its_rank = pile.pile.letter == "f" and cards[0] and cards[0].rank == count
        assert is_its_rank or {str(count), f"{TIMES}{count}"} & {*words}


@pytest.mark.parametrize("id", ORIGINALS)
def test_no_pile_moves_and_no_card_is_lost_from_the_opening_to_the_win(id):
    win = replay(RECORDED_WINS[id])
    seat = seat_at(Play(win.game, win.seed, win.opening))
    scenes = {window: Scene(seat) for window in WINDOWS}
    for (width, height), scene in scenes.items():
        scene.draw(width, height - 2)
    places, checked = {}, {}
    for move in [None, *win.moves]:
        if move:
            seat.play.move(move)
            seat.now = sight_of(win.game, seat.play.position)
        for window, scene in scenes.items():
            top, _ = scene.in_reach()
            for name, laid in top.laid.items():
                if laid.pieces and checked.get((window, name)) is not laid:
                    checked[window, name], berth = laid, top.berths[name]
                    place = place_of(laid, berth.direction)
                    assert places.setdefault((window, name), place) == place, (window, name)
                    for part in (piece.part for piece in laid.pieces):
                        assert part.overlap(berth.box) == part.width * part.height > 0
                    check_that_it_is_all_shown_or_counted(top.piles[name], laid)
    assert seat.play.status == "won"


@pytest.mark.parametrize("id", GAME_IDS)
def test_each_pile_has_room_of_its_own_in_the_games_shape(id):
    win = replay(RECORDED_WINS[id])
    opening = sight_of(win.game, win.opening)
    for width, height in WINDOWS:
        plan = plan_for(opening, room := Box(0, 1, width, height - 5))
        boxes = [(pile, plan.berths[pile.name].box) for pile in opening.piles]
        assert all(box.overlap(room) == box.width * box.height for _, box in boxes)
        for (pile, box), (other, its_box) in combinations(boxes, 2):
            assert (pile.spot and other.spot) or not box.overlap(its_box), (pile.name, other.name)
            if pile.site:
                a, b = plan.berths[pile.name].anchor, plan.berths[other.name].anchor
                assert (a.x < b.x, a.y < b.y) == (
                    pile.site.column < other.site.column,
                    pile.site.row < other.site.row,
                )
