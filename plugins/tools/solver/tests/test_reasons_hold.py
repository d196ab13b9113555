"""Every reason that sol gives is read back, and held against the moves that it describes."""

import re
from collections import Counter

import pytest

from sol_solitaire import DEAL, Card, Discard, Move, load_game
from sol_solitaire.tools import Play, hint
from sol_tool_solver.analysis import analysis_of
from sol_tool_solver.hints.reasons import Line
from support.sample import SAMPLE

NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
PILES = {"the waste": "w", "the reserve": "r", "the stock": "s"}
CLAIMS = {}
card = Card.parse


def claim(pattern):
    """Register the test of one wording. CARD and PILE stand for a card and a pile."""
    a_card, a_pile = r"the (\w{2,3})", r"(the waste|the reserve|the stock|\w+)"
    pattern = pattern.replace("CARD", a_card).replace("PILE", a_pile)
    return lambda check: CLAIMS.setdefault(pattern, check)


class Step:
    """One turn of a play, with those that came after it."""

    def __init__(self, game, turns):
        self.game, self.turns = game, turns
        self.before, self.move, self.after = turns[0].before, turns[0].move, turns[0].after
        if self.move != DEAL:
            self.source, self.target = game.piles[self.move.source], game.piles[self.move.target]
            self.moved = self.before[self.source][-self.move.size :]
            self.onto = self.before.top(self.target)

    def later(self, count):
        return Step(self.game, self.turns[count:])

    def named(self, name):
        name = PILES.get(name, name)
        return [pile for pile in self.game.piles if name in (pile.name, pile.letter)]

    def unseen(self, position):
        return Counter(name for name, _ in self.game.unseen(position))

    def can_go(self, card, targets):
        tops = [pile for pile in self.game.piles.in_play if self.after.top(pile) == card]
        moves = [Move(pile.name, target.name) for pile in tops for target in targets]
        return any(not self.game.refusal(self.after, move) for move in moves)

    def is_out(self, card):
        return card in [each.up for each in self.after.cards_in(self.game.piles.in_play)]


def holds(step, words):
    """Whether some words, such as `turns up a card in t1`, are true of a step."""
    for pattern, check in CLAIMS.items():
        if found := re.fullmatch(pattern, words):
            return check(step, *found.groups())
    raise AssertionError(f"No test reads this reason: {words}")


@claim(r"(?:is the first of )?(\w+) (moves|deals) (?:that |(?=bring))(.*)")
def first_of(step, count, what, rest):
    count = int(count) if count.isdigit() else NUMBERS.index(count.lower())
    only_deals = all(turn.move == DEAL for turn in step.turns[:count])
    return count > 1 and (what == "moves" or only_deals) and holds(step.later(count - 1), rest)


@claim(r"(.*), and (uncovers CARD)")
def both(step, first, second, _):
    return holds(step, first) and holds(step, second)


@claim("wins? the game")
def wins(step):
    return step.game.is_won(step.after)


@claim("(complete|lengthen)s? a run")
def makes_a_run(step, verb):
    home = [len(each.cards_in(step.game.piles.home)) for each in (step.before, step.after)]
    gained = step.game.progress(step.after) > step.game.progress(step.before)
    return gained and (home[1] > home[0]) == (verb == "complete")


@claim("turns? up a card in PILE")
def turns_up(step, name):
    before, after = step.unseen(step.before), step.unseen(step.after)
    return any(after[pile.name] < before[pile.name] for pile in step.named(name))


@claim("frees? CARD for (?:home|discarding)")
def frees(step, text):
    return uncovers(step, text) and step.can_go(card(text), step.game.piles.home)


@claim("(?:empty|empties|frees? the cell|leaves? a space in) PILE")
def empties(step, name):
    return step.source in step.named(name) and not step.after[step.source]


def comes_to(step, text, pile):
    """Whether that card is the next to be moved onto a pile, which is unchanged until then."""
    for turn in step.turns[1:]:
        if turn.move.target == pile.name:
            is_unchanged = turn.before[pile] == step.after[pile]
            return is_unchanged and turn.before[turn.move.source][-turn.move.size] == card(text)
    return False


@claim("(?:empty|empties|frees? the cell|makes room in) PILE for CARD")
def empties_for(step, name, text):
    return empties(step, name) and comes_to(step, text, step.source)


@claim("uncovers CARD for CARD")
def uncovers_for(step, under, comer):
    return uncovers(step, under) and comes_to(step, comer, step.source)


@claim("puts CARD where CARD can follow it")
def leads(step, first, second):
    return step.moved == (card(first),) and comes_to(step, second, step.target)


@claim("frees? CARD in PILE")
def frees_a_covered_pile(step, text, name):
    was, now = (step.game.table(each).covering(name) for each in (step.before, step.after))
    return was and not now and step.after.top(name) == card(text)


@claim("makes? room in PILE for a card from the stock")
def refills(step, name):
    return step.after[name][0].up in [
        each.up for each in step.before["s"] + step.before.cards_in("w")
    ]


@claim("puts CARD in one of the few places that take it")
def seats(step, text):
    table = step.game.table(step.before)
    refusing = [pile for pile in table.spaces("t") if card(text) not in table.wanted(pile)]
    return step.moved[0] == card(text) and refusing


@claim("leaves free the places that take (.*)")
def spares(step, ranks):
    before, after = step.game.table(step.before), step.game.table(step.after)
    free = {each.rank.word for pile in after.spaces("t") for each in after.wanted(pile)}
    named = set(re.findall(r"an? (\w+)", ranks))
    return named <= free - {each.rank.word for each in before.wanted(step.target)}


@claim(r"adds (\d+) to the line with (.*) \((.*)\)")
def scores(step, points, cards, words):
    subtotals = step.game.rules.scoring.subtotals
    return any(
        (new.points - old.points, new.words) == (int(points), words)
        and list(map(str, step.before.cards_in(old.piles))) == re.split(", | and ", cards)
        for old, new in zip(subtotals(step.before), subtotals(step.after), strict=True)
    )


def lines_through(step):
    lines = (each.piles for each in step.game.rules.scoring.subtotals(step.after))
    return [step.after.cards_in(line) for line in lines if step.target.name in line.split()]


@claim(r"keeps a line all (\w+), with (.*)")
def keeps_the_suit(step, suit, cards):
    wanted = {step.moved[0], *map(card, re.split(", | and ", cards))}
    return wanted in map(set, lines_through(step)) and {each.suit.word for each in wanted} == {suit}


@claim("starts a new line with CARD")
def starts_a_line(step, text):
    return (card(text),) in lines_through(step)


@claim("joins? a run in suit")
def joins(step):
    head = step.moved[0]
    return head.suit is step.onto.suit and head in step.target.kind.run.followers(step.onto)


@claim("discards? CARD")
def discards(step, text):
    return card(text) in step.moved and isinstance(step.target.kind, Discard)


@claim("sends? CARD home")
def sends_home(step, text):
    return card(text) in step.moved and step.target.kind.home and not step.source.kind.home


@claim("uncovers CARD")
def uncovers(step, text):
    place = len(step.after[step.source]) - 1
    was_covered = card(text) in step.before[step.source][place : -step.move.size]
    return was_covered and step.after.top(step.source) == card(text)


@claim("lets CARD follow it home")
def lets_follow(step, text):
    return step.can_go(card(text), [step.target])


@claim(r"makes PILE ready for the next (\w+)")
def ready_for_a_rank(step, name, rank):
    wanted = step.game.table(step.after).wanted(step.game.piles[name])
    return any(each.rank.word == rank and step.is_out(each) for each in wanted)


@claim("makes PILE ready for CARD")
def ready_for(step, name, text):
    wanted = step.game.table(step.after).wanted(step.game.piles[name])
    return card(text) in wanted and step.is_out(card(text))


@claim("completes PILE")
def completes(step, name):
    return name == step.target.name and len(step.after[name]) == step.target.kind.capacity


@claim(r"shortens the line to (\d+) piles?")
def shortens(step, count):
    line = step.game.piles.select("t")
    before, after = (sum(bool(each[pile]) for pile in line) for each in (step.before, step.after))
    return before > after == int(count)


@claim("removes a pair")
def removes_a_pair(step):
    return len(step.after["x"]) >= len(step.before["x"]) + 2


@claim("sends CARD off in a pair")
def sends_off(step, text):
    home = [len(each.cards_in(step.game.piles.home)) for each in (step.before, step.after)]
    return step.moved[0] == card(text) and home[1] >= home[0] + 2


@claim("fills a space, as must be done before a deal")
def fills(step):
    return not step.onto and step.game.refusal(step.before, DEAL)


@claim("lays CARD on CARD, which PILE needs after it")
def lays(step, upper, lower, name):
    places = analysis_of(step.game, step.before).series[step.game.piles[name]]
    in_order = len(step.before[name]) <= places[card(upper)] < places[card(lower)]
    return (step.moved[0], step.onto) == (card(upper), card(lower)) and in_order


@claim("keeps CARD off the other piles")
def keeps_off(step, text):
    return step.moved[0] == card(text) and step.onto


@claim("brings CARD into play from PILE")
def brings_in(step, text, name):
    return step.moved[0] == card(text) and step.source in step.named(name)


@claim("puts CARD in sequence")
def in_sequence(step, text):
    return step.moved[0] == card(text) in step.target.kind.build.followers(step.onto)


@claim("puts CARD in its place")
def in_its_place(step, text):
    gained = step.game.progress(step.after) > step.game.progress(step.before)
    return step.moved[0] == card(text) and gained


@claim("brings? up CARD, to (?:go to PILE|(go home|be discarded))")
def brings_up(step, text, name, _):
    then = step.later(1)
    arrives = then.target.name == name if name else then.target.kind.home
    return step.move == DEAL and step.after.top(then.source) == card(text) and arrives


@claim("is the only move")
def only_move(step):
    return step.game.moves(step.before) == [step.move]


@claim("gathers the cards for another round")
def gathers(step):
    return step.move == DEAL and not step.before.cards_in("s") and step.after != step.before


@claim("shows more of the stock, which comes round again")
def comes_round(step):
    return from_the_stock(step) and step.game.rules.redeals is None


@claim("Dealing first loses no move, and lets you see more of the line")
def loses_no_move(step):
    return set(step.game.moves(step.before)) - {DEAL} <= set(step.game.moves(step.after))


@claim("deals on, since the best line found plays nothing here")
@claim("deals more cards, and no move was found that is better made first")
def from_the_stock(step):
    return step.move == DEAL and step.before["s"] and step.after["s"] != step.before["s"]


@claim("is part of the best line found")
def part_of_the_line(step):
    return step.move != DEAL


def untrue(play, reasons):
    found = []
    for place, reason in enumerate(reasons):
        said, wins, _ = reason.partition(" This line wins.")
        step = Step(play.game, play.turns[place:])
        if not holds(step, said.removeprefix("It ").removesuffix(".")):
            found.append(f"{place}, {step.move}: {reason}")
        if wins and play.status != "won":
            found.append(f"{place}: the line does not win")
    return found


@pytest.mark.parametrize("id", SAMPLE)
def test_the_reasons_for_a_recorded_win_are_true(id, win):
    line = Line(analysis_of(win.game, win.opening), win.opening, win.moves, reveals=False)
    assert untrue(win, map(line.reason, range(len(win.moves)))) == []


@pytest.mark.parametrize("id", SAMPLE)
def test_the_reasons_for_hints_are_true_of_the_real_cards(id, win, quick):
    play, reasons = Play(win.game, 2), []
    goes_on = re.compile("line wins|deals bring|brings up").search
    while (advice := hint(play)).move and (len(reasons) < 52 or goes_on(reasons[-1])):
        reasons.append(advice.reason)
        play.move(advice.move)
    if advice.move:  # The last reasons may tell of moves that were not made.
        reasons = reasons[:-12]
    assert untrue(play, reasons) == []


def test_a_false_reason_is_caught():
    play = Play(load_game("freecell"), 1)
    play.move(Move("t1", "c1"))
    assert untrue(play, ["It uncovers the 6D."]) == []
    assert untrue(play, ["It empties t1."]) == ["0, t1 c1: It empties t1."]
