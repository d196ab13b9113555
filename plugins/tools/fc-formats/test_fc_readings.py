"""A board comes back as the position that it was written from, or is refused."""

import random
import textwrap
from itertools import groupby, zip_longest
from pathlib import Path

import pytest

from sol_solitaire import Layout, SolError, load_game
from sol_solitaire.testing import replay
from sol_solitaire.tools import find_format
from sol_tool_fc_formats.reach import reach_of
from support import RECORDED_WINS, variants
from support.sample import SAMPLE

FORMAT = find_format("fc-solve")
FREECELL = load_game("freecell")
ROW_STYLES = {
    "right": lambda row: "".join(f"{word:>6}" for word in row),
    "left": lambda row: "".join(f"{word:<6}" for word in row),
    "tabs": "\t".join,
    "commas": ",".join,
    "dashes": lambda row: " ".join(word or "--" for word in row),
    "packed": lambda row: " ".join(filter(None, row)),
}
DRAWN_STYLES = ROW_STYLES | {"centred": lambda row: " ".join(row).center(90)}


def name(card, marks=True):
    text = str(card.up).replace("10", "T")
    return text if card.face_up or not marks else f"<{text}>"


def tableau_of(game, position, marks=True):
    return [[name(card, marks) for card in position[pile]] for pile in game.piles.select("t")]


def as_piles(game, position, marks=True, colon=""):
    return [" ".join([*colon, *pile]) for pile in tableau_of(game, position, marks)]


def as_rows(game, position, style, marks=True):
    rows = zip_longest(*tableau_of(game, position, marks), fillvalue="")
    return list(map(ROW_STYLES[style], rows))


def as_drawn(game, position, style):
    """The rows of a pyramid or a grid, or none if the game has neither."""
    piles = game.piles.select("t")
    kind = piles[0].kind

    def row_of(pile):
        if kind.layout is Layout.PYRAMID:
            return min(map(row_of, pile.covered_by), default=0) - 1
        pair, place = divmod(pile.place, 2 * kind.columns - (kind.layout is Layout.BRICKS))
        return 2 * pair + (place >= kind.columns)

    if kind.layout not in (Layout.PYRAMID, Layout.GRID, Layout.BRICKS):
        return []
    if any(position[pile][1:] for pile in piles):
        return []
    rows = groupby(sorted(piles, key=row_of), row_of)
    words = ([" ".join(name(c, False) for c in position[p]) for p in row] for _, row in rows)
    return list(map(DRAWN_STYLES[style], words))


def labelled(game, position):
    """The other piles, as far as the format has labels for them."""
    lines = []
    homes = game.piles.select("f")
    from_aces = (card.rank == n for p in homes for n, card in enumerate(sorted(position[p]), 1))
    if len(homes) == 4 and all(from_aces):
        tops = {position[p][0].suit: name(max(position[p]))[0] for p in homes if position[p]}
        lines.append("Foundations: " + " ".join(f"{s}-{tops.get(s, 0)}" for s in "HCDS"))
    if cells := game.piles.select("c"):
        tops = map(position.top, cells)
        lines.append("Freecells: " + " ".join(name(top) if top else "-" for top in tops))
    for label, pile, way in (("Talon:", "s", -1), ("Waste:", "w", 1)):
        if pile in game.piles:
            lines.append(" ".join([label, *(name(card.up) for card in position[pile][::way])]))
    return lines


def unlabelled(position, letters="f c r w s"):
    """A line for each other kind of pile that has cards, with the stock's next card first."""
    kinds = (position.cards_in(each)[:: -1 if each == "s" else 1] for each in letters.split())
    return [" ".join(name(card.up) for card in cards) for cards in kinds if cards]


def wrapped(line, width):
    words = line.split()
    return [" ".join(words[start : start + width]) for start in range(0, len(words), width)]


def cards_of(position):
    """The piles, with the foundations in no order, since a board gives them none."""
    return sorted(("f" if n[0] == "f" else n, repr(cards)) for n, cards in position.items())


def read(game, lines):
    try:
        return cards_of(FORMAT.read_position(game, "".join(f"{line}\n" for line in lines)))
    except SolError:
        return None


def positions_of(id):
    """Some from the recorded win, and some from random play, where few cards have gone home."""
    win, dice = replay(RECORDED_WINS[id]), random.Random(id)
    game = win.game
    if win.from_seed:
        yield from (turn.after for turn in [*dice.choices(win.turns, k=3), *win.turns[-5:-1]])
    position = game.deal(dice.randrange(1, 1000))
    for made in range(1, 61):
        if moves := game.moves(position):
            position = game.play(position, dice.choice(moves))
            if made in (1, 2, 5, 20, 60):
                yield position


@pytest.mark.parametrize("id", SAMPLE)
@pytest.mark.slow
def test_a_later_position_in_any_shape_comes_back_the_same_or_is_refused(id):
    game = load_game(id)
    for position in positions_of(id) if "t1" in game.piles else ():
        # Written with no room for the empty places, a deal's shape is taken for the deal.
        depths = sorted(map(len, tableau_of(game, position)))
        looks_dealt = depths == sorted(map(len, tableau_of(game, game.deal(1))))
        styles = [each for each in ROW_STYLES if each != "packed" or not looks_dealt]
        shapes = [as_piles(game, position), as_piles(game, position, colon=":")]
        shapes += [as_rows(game, position, style) for style in styles]
        shapes += [as_drawn(game, position, style) for style in ("right", "dashes", "packed")]
        for lines in filter(None, shapes):
            for board in (
                labelled(game, position) + lines,
                labelled(game, position)[:1] + lines + unlabelled(position, "w s"),
                lines + unlabelled(position, "w s"),
            ):
                assert read(game, board) in (None, cards_of(position)), "\n".join(board)
        for lines in (*shapes[:2], as_rows(game, position, "right")):
            if any(lines[:1]):  # A blank first line may be there just for looks.
                board = lines + unlabelled(position, "f w s")
                assert read(game, board) in (None, cards_of(position)), "\n".join(board)


@pytest.mark.parametrize("id", SAMPLE)
def test_a_deal_in_any_shape_comes_back_the_same_or_is_refused(id):
    for game in variants(id):
        deal = game.deal(7)
        assert read(game, [" ".join(map(name, game.rules.shuffle(7)))]) == cards_of(deal)
    game = load_game(id)
    for deal in map(game.deal, (7, 8)) if "t1" in game.piles else ():
        for marks in (True, False):
            shapes = [as_piles(game, deal, marks), as_piles(game, deal, marks, ":")]
            shapes += [as_rows(game, deal, style, marks) for style in ROW_STYLES]
            shapes += [as_drawn(game, deal, style) for style in ROW_STYLES]
            for lines in filter(None, shapes):
                rest = unlabelled(deal)
                for board in (labelled(game, deal) + lines, lines + rest, rest + lines):
                    assert read(game, board) in (None, cards_of(deal)), "\n".join(board)


@pytest.mark.parametrize("id", SAMPLE)
def test_a_pack_on_several_lines_comes_back_as_its_deal_or_is_refused(id):
    game = load_game(id)
    deal, pack = game.deal(7), " ".join(map(name, game.rules.shuffle(7)))
    shapes = (as_piles(game, deal), as_rows(game, deal, "packed")) if "t1" in game.piles else ()
    tableaus = [[len(line.split()) for line in lines] for lines in shapes]
    for width in (8, 10, 12, 13, 26):
        first, *rest = lines = wrapped(pack, width)
        if [len(line.split()) for line in lines] not in tableaus:
            for board in (lines, [f"Deck: {first}", *rest]):
                assert read(game, board) in (None, cards_of(deal)), "\n".join(board)


@pytest.mark.parametrize("id", ["canfield", "freecell", "golf", "klondike", "pyramid", "spider"])
def test_a_pack_is_read_from_several_lines(id):
    game = load_game(id)
    pack = " ".join(map(str, game.rules.shuffle(1)))
    for lines in (wrapped(pack, 13), textwrap.wrap(pack)):
        assert read(game, lines) == cards_of(game.deal(1))


@pytest.mark.parametrize("id", ["forty-thieves", "golf", "klondike", "pyramid", "spider-one-suit"])
def test_a_deals_stock_is_read_from_several_lines(id):
    game = load_game(id)
    deal = game.deal(1)
    tableau = as_drawn(game, deal, "right") or as_rows(game, deal, "right", marks=False)
    tableau += unlabelled(deal, "w")
    (stock,) = unlabelled(deal, "s")
    first, *rest = lines = wrapped(stock, 11)
    assert read(game, tableau + lines) == cards_of(deal)
    for labelled in (["Stock:", stock], ["Stock:", *lines], [f"Stock: {first}", *rest]):
        assert read(game, tableau + labelled) == read(game, labelled + tableau) == cards_of(deal)


@pytest.mark.parametrize("id", ["gypsy", "klondike", "scorpion", "spider"])
def test_a_later_stock_on_several_lines_is_never_taken_for_piles(id):
    game = load_game(id)
    for position in (each for each in positions_of(id) if each["s"][1:]):
        first, *rest = wrapped(*unlabelled(position, "s"), len(position["s"]) // 2)
        labels = [line for line in labelled(game, position) if not line.startswith("Talon")]
        for lines in (as_piles(game, position), as_rows(game, position, "packed")):
            assert read(game, [*labels, *lines, f"Stock: {first}", *rest]) in (
                None,
                cards_of(position),
            )


@pytest.mark.parametrize(
    "id",
    [
        "australian-patience",
        "beleaguered-castle",
        "black-hole",
        "canfield",
        "gypsy",
        "klondike",
        "hamilton",
        "spider",
        "spiderette",
        "yukon",
    ],
)
def test_an_ordinary_deal_is_read_without_colons(id):
    game = load_game(id)
    for deal in map(game.deal, range(1, 6)):
        rest = [line for line in labelled(game, deal) if line.startswith("Talon")]
        rest += unlabelled(deal, "r f") if "r" in game.piles else []
        rows = [line[1:] for line in as_rows(game, deal, "right", marks=False)]
        for lines in (as_piles(game, deal), rows, [line.replace("T", "10") for line in rows]):
            for end in ([], [""]):
                assert read(game, rest[:1] + lines + rest[1:] + end) == cards_of(deal), lines


@pytest.mark.parametrize("number", ["{}:", "{}.", "Column {}:"])
@pytest.mark.parametrize("id", ["black-hole", "freecell", "klondike"])
def test_piles_may_be_numbered(id, number, sol):
    game = load_game(id)
    deal = game.deal(1)
    lines = [f"{number.format(n)} {line}" for n, line in enumerate(as_piles(game, deal), 1)]
    Path("board").write_text("\n".join(lines + unlabelled(deal, "s")))
    shown = sol("play", id, "--position", "board").stdout.splitlines()[1:]
    assert shown == sol("play", id, "--seed", 1).stdout.splitlines()[1:] != []


@pytest.mark.parametrize("id", ["bakers-dozen", "cruel", "freecell", "somerset", "union-square"])
def test_a_blank_line_at_the_end_changes_nothing(id):
    game = load_game(id)
    for position in positions_of(id):
        board = labelled(game, position) + as_piles(game, position)
        assert read(game, [*board, ""]) == read(game, board)


def test_a_last_row_is_not_taken_for_a_deals_waste():
    game = load_game("valentine")
    built = ["QD 5S KD 3H", "         2H"]
    stock = (name(card) for card in game.rules.pack if name(card) not in " ".join(built))
    with pytest.raises(SolError, match="in more than one way"):
        FORMAT.read_position(game, "\n".join([" ".join(["Stock:", *stock]), *built]))


def test_a_card_given_as_the_foundations_goes_there_in_a_game_with_a_waste():
    game = load_game("royal-east")
    deal = game.deal(1)
    board = [f"Foundations: {deal.top('f1')}", *labelled(game, deal)[:1]]
    assert read(game, board + as_piles(game, deal, colon=":")) == cards_of(deal)


@pytest.mark.parametrize("id", SAMPLE)
def test_no_pile_that_play_reaches_is_ruled_out(id):
    win = replay(RECORDED_WINS[id])
    reach = reach_of(win.game)
    for position in [*positions_of(id), *(turn.after for turn in win.turns * win.from_seed)]:
        for pile in reach.piles:
            assert reach.allows(pile, position[pile], len(position.cards_in("s"))), pile
            assert len(position[pile]) <= (reach.most(pile) or len(position[pile]))


@pytest.mark.parametrize("style", ["centred", "packed", "right", "tabs"])
@pytest.mark.parametrize("id", ["pyramid", "tripeaks", "elevator", "monte-carlo", "yield"])
def test_a_deal_is_read_as_it_is_drawn(id, style):
    game = load_game(id)
    deal = game.deal(1)
    for rest in (unlabelled(deal), [" ".join(unlabelled(deal))], labelled(game, deal)):
        assert read(game, as_drawn(game, deal, style) + rest) == cards_of(deal)


@pytest.mark.parametrize("style", ["dashes", "right", "tabs"])
def test_a_grid_is_read_with_its_gaps(style):
    game = load_game("gaps")
    assert read(game, as_drawn(game, game.deal(1), style)) == cards_of(game.deal(1))


@pytest.mark.parametrize("style", ["packed", "right", "left", "tabs", "commas", "dashes"])
@pytest.mark.parametrize(
    "id", ["spider-one-suit", "spider", "klondike", "yukon", "golf", "freecell", "forty-thieves"]
)
def test_rows_and_a_stock_are_read_with_their_cards_turned_down(id, style):
    game = load_game(id)
    for deal in map(game.deal, range(1, 6)):
        rows = as_rows(game, deal, style, marks=False)
        assert read(game, rows + unlabelled(deal)) == cards_of(deal)
        assert read(game, as_piles(game, deal, marks=False) + unlabelled(deal)) == cards_of(deal)


def test_a_stock_that_deals_rows_may_be_written_in_them():
    game = load_game("spider")
    rows = wrapped(*unlabelled(game.deal(1)), 10)
    board = as_rows(game, game.deal(1), "packed", marks=False) + rows
    assert read(game, board) == cards_of(game.deal(1))


def test_rows_one_move_from_the_deal_are_read_by_their_spacing():
    boards = 0
    for deal in map(FREECELL.deal, range(1, 40)):
        for move in (each for each in FREECELL.moves(deal) if each.target[0] == "t"):
            after, boards = FREECELL.play(deal, move), boards + 1
            rows = as_rows(FREECELL, after, "right")
            if any(" " * 7 in row.rstrip() for row in rows):
                assert read(FREECELL, rows) == cards_of(after)
    assert boards > 40


@pytest.mark.parametrize(
    ("id", "board", "cause"),
    [
        ("freecell", "Founds: C-Q D-K H-K S-T\nJS QS KS KC", "read as piles, or as rows"),
        ("freecell", "Founds: C-Q D-K H-K S-T\nJS QS KS KC KC", "KC appears 2 times"),
        ("freecell", "Founds: C-Q D-K H-K S-T\nJS QS\nKS", "KC is missing"),
        ("freecell", "Founds: C-K D-K\nFounds: D-K H-K S-K", "2: An earlier line"),
    ],
)
def test_a_refusal_names_its_cause(id, board, cause):
    with pytest.raises(SolError, match=cause):
        FORMAT.read_position(load_game(id), board)


def test_a_place_for_one_card_is_never_given_more():
    game = load_game("pyramid")
    deal = game.deal(1)
    lines = as_piles(game, deal, colon=":")
    lines[-1] += " " + unlabelled(deal)[0]
    with pytest.raises(SolError, match="28: t28 never has more than 1 card, not 25"):
        FORMAT.read_position(game, "\n".join(lines))
