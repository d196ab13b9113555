"""What is printed inside a card: pips, a large ace, a court figure or a jester."""

from collections.abc import Iterator, Sequence

from sol_solitaire import JOKER, Rank, Suit
from sol_tool_table.palette import Colour

_ACES = """
    ..###.. ...#... .##.##. ...#...
    ..###.. ..###.. ####### ..###..
    ##.#.## .#####. ####### .#####.
    ####### ####### ####### #######
    ##.#.## .#####. .#####. #######
    ...#... ..###.. ..###.. ##.#.##
    ..###.. ...#... ...#... ...#...
    ....... ....... ....... ..###..
"""
ACES = {
    suit: _ACES.split()[place::4]
    for place, suit in enumerate((Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES))
}

ROBE = "R"
"""In a portrait, the colour that follows the suit. A dot is the paper."""
PAINTS = {
    "G": Colour(178, 0),  # gold
    "S": Colour(223, 0),  # skin
    "E": Colour(16, 0),  # eyes
    "M": Colour(167, 0),  # a mouth
    "W": Colour(248, 0),  # white hair
    "A": Colour(130, 0),  # auburn hair
    "B": Colour(94, 0),  # brown hair
}
DARK_ROBE = Colour(60, 0)
_FIGURES = Rank.JACK, Rank.QUEEN, Rank.KING, JOKER.rank
_PORTRAITS = """
    ..RRRR.G.  ..G.G.G..  .G..G..G.  RR..G..RR
    .RRRRRGR.  ..GGGGG..  .GGGRGGG.  .RR.G.RR.
    .BSSSSSB.  .AASSSAA.  .WSSSSSW.  .GRRGRRG.
    .BSESESB.  .ASESESA.  .WSESESW.  ..SESES..
    ..SSSSS..  .ASSSSSA.  .WSSSSSW.  ..SSSSS..
    ..SSMSS..  AAASMSAAA  .WWWMWWW.  ..MSSSM..
    ...SSS...  AA.SSS.AA  ..WWWWW..  ...MMM...
    .RGGGGGR.  .RRSSSRR.  .RRWWWRR.  G.GRGRG.G
    RRGRRRRRR  RRRGSGRRR  RRRRWRRRR  .RRRGGGG.
    RRRGRRRRR  RRRRGRRRR  RGRRGRRGR  RRRRGGGGG
    RRRRGRRRR  SRRRRRRRS  RGRRGRRGR  SRRRGGGGS
    SRRRRGRRS  ..RGGGR..  RGRGGGRGR  .GGGRRRR.
    .BBBGBBB.  .RRRRRRR.  RGRRGRRGR  .GGG.RRR.
    .RRR.RRR.  RRRRRRRRR  RGRRRRRGR  GGG...RRR
"""
PORTRAITS = {
    rank: _PORTRAITS.split()[place :: len(_FIGURES)] for place, rank in enumerate(_FIGURES)
}
"""Two of their rows make a row of the screen. A small card has only the head."""

_SKETCHES = (
    r" ,--./ : .oOo. : \WWW/ :o\_|_/o:",
    r" (o o) : )o o( : (o o) : (o o) :",
    r"  \-/  : (\-/) : \~v~/ :  \_/  :",
    r" /\  \ : /`.'\ : /\_/\ : /v^v\ :",
    r"|  \  |:( \ / ):| |+| |:| <|> |:",
    r"|===\=|: / * \ :| |+| |:| <|> |:",
    r" |_|_| :/_____\:|_|_|_|: _/ \_ :",
)
SKETCHES = {rank: [row.split(":")[n] for row in _SKETCHES] for n, rank in enumerate(_FIGURES)}
"""The same figures in plain letters."""

_PIPS = {
    1: ((), (3,)),
    2: ((), (0, 6)),
    3: ((), (0, 3, 6)),
    4: ((0, 6), ()),
    5: ((0, 6), (3,)),
    6: ((0, 3, 6), ()),
    7: ((0, 3, 6), (1.5,)),
    8: ((0, 3, 6), (1.5, 4.5)),
    9: ((0, 2, 4, 6), (3,)),
    10: ((0, 2, 4, 6), (1, 5)),
}
"""How far down the card, out of six, the pairs of pips and the single pips are."""
_CROWDED = {7: (2, 3, 2), 8: (3, 2, 3), 9: (3, 3, 3), 10: (3, 4, 3)}
"""How many are in each row, where there are only three."""


def pips(count: int, width: int, height: int) -> Iterator[tuple[int, int]]:
    """The column and row of each pip, in so much room."""
    middle, side = width // 2, max(2, width // 4 + 1)
    if height < 3 or width < 5:
        yield (width - 1) // 2, (height - 1) // 2
    elif height == 3 and count in _CROWDED:
        spread = {2: (-1, 1), 3: (-2, 0, 2), 4: (-3, -1, 1, 3) if width > 6 else (-2, -1, 1, 2)}
        for y, across in enumerate(_CROWDED[count]):
            yield from ((middle + shift, y) for shift in spread[across])
    else:
        margin = int(height > 7)
        half = (height - 1) / 2 - margin
        for rows, shifts in zip(_PIPS[count], ((-side, side), (0,)), strict=True):
            for row in rows:  # Rounding from the middle keeps the two halves alike.
                y = (height - 1) // 2 + round((row - 3) / 3 * half)
                yield from ((middle + shift, y) for shift in shifts)


def cropped(rows: Sequence[str], width: int, height: int) -> list[str]:
    """As much of a figure as there is room for: its top, and the middle of that."""
    spare = max(0, len(rows[0]) - width)
    return [row[(spare + 1) // 2 : len(rows[0]) - spare // 2] for row in rows[:height]]
