import json
import random
from collections import Counter
from itertools import accumulate

import pytest

from sol_solitaire import (
    ANY_SUIT,
    DEAL,
    Build,
    Foundations,
    Move,
    Rank,
    Rules,
    Start,
    Stock,
    Tableau,
    load_game,
    pack,
)
from sol_solitaire import game as declare
from sol_solitaire.primitives import CloseUp, Deal, Rearrange, Settle
from sol_solitaire.testing import arrange
from sol_solitaire.tools import Play, hint, solve
from sol_solitaire.vocabulary import Word
from sol_tool_solver.analysis import analysis_of
from sol_tool_solver.analysis.proofs import Pruning
from sol_tool_solver.dispatch import engine_for
from sol_tool_solver.engine import MEGABYTE
from sol_tool_solver.hints import adviser as hints
from sol_tool_solver.hints.determinization import InformationSet, pile_shown
from support.sample import SAMPLE


def follow(play, most):
    while len(play.turns) < most and play.status == "playing" and (move := hint(play).move):
        play.move(move)
    return play


def repeats(play):
    """The moves that led to an earlier position, apart from turning a stock that comes round."""
    comes_round = analysis_of(play.game, play.opening).proofs.stock_is_a_cycle
    seen, found = {play.opening}, []
    for turn in play.turns:
        if turn.after in seen and not (comes_round and turn.move == DEAL):
            found.append(turn.move)
        seen.add(turn.after)
    return found


@pytest.mark.parametrize("id", SAMPLE)
def test_hints_are_legal_and_never_repeat_a_position(id, win, quick, capsys):
    play = follow(Play(win.game, None, win.opening), 40)
    assert play.turns
    assert repeats(play) == []
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize("id", ["klondike", "canfield", "beleaguered-castle", "scorpion"])
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_following_hints_comes_to_an_end(id, seed, quick):
    play = follow(Play(load_game(id), seed), 1500)
    assert len(play.turns) < 1500
    assert repeats(play) == []
    assert max(Counter(turn.after for turn in play.turns).values()) <= 2


@pytest.mark.parametrize(
    "id",
    [
        "klondike",
        "canfield",
        "deuces",
        "spiderette",
        "tripeaks",
        "aces-up",
        "la-belle-lucie",
        "accordion",
        "baroness",
        "gaps",
    ],
)
def test_rearranging_cards_that_were_never_seen_changes_no_hint(id):
    game = load_game(id)
    first = follow(Play(game, 1), 12)
    opening, dice = first.opening, random.Random(0)
    slots = [
        slot
        for slot in game.unseen(opening)
        if all(slot in game.unseen(t.after) for t in first.turns)
    ]
    cards = dice.sample([opening[pile][place] for pile, place in slots], len(slots))
    other = game.rearranged(opening, dict(zip(slots, cards, strict=True)))
    if opening.shuffle_key is not None:
        other = game.position(dict(other.items()), other.redeals, opening.shuffle_key + 1)
    assert other != opening
    second = follow(Play(game, None, other), 12)
    # After a shuffle the two plays have rightly seen different cards.
    alike = [*first.moves, DEAL].index(DEAL) + 1 if opening.shuffle_key is not None else None
    assert second.moves[:alike] == first.moves[:alike]


@pytest.mark.parametrize(
    ("id", "options", "piles"),
    [
        ("clock", {}, None),
        ("la-belle-lucie", {}, None),
        ("pyramid", {"stock": "open"}, None),
        ("klondike", {}, dict(t1="KD [9C] [AS] AH", t2="QS [2H] 5D")),
    ],
)
@pytest.mark.parametrize("method", ["best first", "beam"])
def test_a_plan_ends_just_where_something_unknown_shows(id, options, piles, method):
    game = load_game(id, **options)
    start = arrange(game, **piles) if piles else game.deal(1)
    information = InformationSet(Play(game, None, start))
    engine = engine_for(game, start, MEGABYTE, prunings=Pruning(0), method=method)
    engine.start(start, information.unknown)
    engine.plan(32 if method == "beam" else 500)
    exits, unknown = engine.exits(10, 10_000), information.unknown_counts
    assert exits
    for line, _ in exits:
        shows = [
            pile_shown(game, position, unknown) is not None or position.redeals != start.redeals
            for position in accumulate(line, game.play, initial=start)
        ]
        assert shows == [False] * len(line) + [True]


class ClosingUp(Word):
    def lower(self, piles):
        yield Settle(piles["t1"], [CloseUp(piles.select("t"))])


class Stirring(Word):
    shuffles = True

    def lower(self, piles):
        yield Deal([Rearrange(piles.select("t"), piles.select("t"), shuffle=True)])


def small_game(word, copies):
    cards = pack(copies, suits="CD", ranks=list(Rank)[:4])
    piles = Foundations(2 * copies, capacity=4), Tableau(4, cards=2 * copies, start=Start.NEVER)
    return declare("small")(lambda: Rules(*piles, word, pack=cards))()


def test_a_face_down_card_that_shifts_to_another_pile_stays_unknown():
    game = small_game(ClosingUp(), 2)
    play = Play(game, None, arrange(game, rest="t4", t1="AC", t2="[AC] 4D", t3="3D", t4="4C"))
    play.move(Move("t1", "f1"))
    assert InformationSet(play).unknown == game.unseen(play.position)


@pytest.mark.parametrize("general", [False, True])
def test_no_plan_goes_past_a_shuffle_that_uses_no_redeal(general):
    game = small_game(Stirring(), 1)
    information = InformationSet(Play(game, 1))
    assert not information.is_complete
    engine = engine_for(game, game.deal(1), MEGABYTE, general=general)
    engine.start(game.deal(1), information.unknown)
    engine.run(200)
    assert {line.index(DEAL) - len(line) for line, _ in engine.exits(10, 10_000)} == {-1}


def test_a_stock_that_was_seen_is_known_and_a_twin_is_not_its_card():
    play = Play(load_game("double-klondike"), 1)
    for _ in range(3):
        play.move(DEAL)
    play.undo()
    assert InformationSet(play).unknown_counts[0] == 59 - 9
    while play.position["s"]:
        play.move(DEAL)
    play.move(DEAL)
    assert {pile for pile, _ in InformationSet(play).unknown} == {f"t{n}" for n in range(2, 10)}


def test_a_dead_stock_is_not_turned_for_ever():
    game = load_game("klondike", draw=1)
    tops = dict(t1="5C", t2="5D", t3="5H", t4="5S", t5="9C", t6="9D", t7="9H")
    play = follow(Play(game, None, arrange(game, rest="t1", s="[KC] [KD]", **tops)), 20)
    assert play.moves == [DEAL, DEAL]
    assert hint(play).reason == "A whole pass of the stock gives no move."


def test_hints_win_an_open_game():
    assert follow(Play(load_game("freecell"), 1), 500).status == "won"


def test_spaces_are_filled_where_a_deal_waits_for_that():
    game = load_game("spider", suits=1)
    runs = {f"t{n}": "QS JS 10S 9S 8S 7S 6S 5S 4S 3S 2S" for n in range(1, 5)}
    play = Play(game, None, arrange(game, rest="s", **runs))
    play = follow(play, 30)
    assert DEAL in play.moves


def test_no_move_helps_is_said_only_where_that_is_proved(monkeypatch):
    lost = Play(load_game("auld-lang-syne"), 1)
    while lost.status == "playing" and (advice := hint(lost)).move:
        lost.move(advice.move)
    assert solve(lost.game, lost.position, 60).verdict == "unwinnable"
    monkeypatch.setattr(hints, "OPEN_EFFORT", 1)
    monkeypatch.setattr(hints, "ENDING_EFFORT", 1)
    reasons = set()
    for seed in range(1, 6):
        play = follow(Play(load_game("mrs-mop"), seed), 400)
        reasons.add(reason := hint(play).reason)
        if reason == hints.NOTHING_HELPS:
            assert solve(play.game, play.position, 60).verdict == "unwinnable"
    assert hints.NOTHING_FOUND in reasons


def test_a_card_that_one_move_turns_is_not_kept_waiting():
    play = follow(Play(load_game("klondike", draw=1), 765593374), 400)
    game = play.game
    assert not [move for move in play.moves if move != DEAL and move.source.startswith("f")][2:]
    waited = longest = 0
    for turn in play.turns:
        hidden = len(game.unseen(turn.before)) - len(turn.before["s"])
        if not hidden:
            break
        turning = (game.play(turn.before, move) for move in game.moves(turn.before))
        could = any(len(game.unseen(after)) - len(after["s"]) < hidden for after in turning)
        did = len(game.unseen(turn.after)) - len(turn.after["s"]) < hidden
        waited = 0 if did else waited + (could and turn.move != DEAL)
        longest = max(longest, waited)
    assert longest <= 6


@pytest.mark.parametrize("seed", [9005, 9012])
def test_hints_stop_when_they_could_only_shift_runs_to_and_fro(seed, monkeypatch):
    monkeypatch.setattr(hints, "OPEN_EFFORT", 20_000)  # With more, they may find a win.
    monkeypatch.setattr(hints, "ENDING_EFFORT", 7000)
    play = follow(Play(load_game("kings"), seed), 130)
    assert len(play.turns) < 130
    assert repeats(play) == []


@pytest.mark.parametrize("seed", [8, 25])
def test_a_plan_does_not_squander_redeals_to_turn_up_a_card(seed):
    assert follow(Play(load_game("storehouse"), seed), 400).status == "won"


def test_hints_deal_on_where_unknown_cards_come_round_in_a_new_order():
    assert len(follow(Play(load_game("valentine"), 9003), 10).turns) == 10


@pytest.mark.parametrize("seed", [3, 5])
def test_hints_come_to_an_end_where_the_stock_comes_round_in_a_new_order(seed):
    play = follow(Play(load_game("valentine"), seed), 1500)
    assert len(play.turns) < 1500
    assert repeats(play) == []


class DealingUnder(Rules):
    """A deal puts the piles under the stock, and deals a new row."""

    def check_deal(self, table):
        return None if len(table["s"]) >= 4 else "The stock is too short."

    def deal(self, table):
        table.put("s", [*(card.down for card in table.cards_in("t")), *table["s"]])
        for pile in table.select("t"):
            table.put(pile, [])
        table.deal_row("t")


@pytest.mark.parametrize("copies", [1, 2])
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_hints_follow_a_game_whose_own_deal_moves_unseen_cards(copies, seed, quick, capsys):
    cards = pack(copies, ranks=list(Rank)[: 6 // copies])
    homes = Foundations(4 * copies, capacity=6 // copies)
    piles = Stock(onto=""), homes, Tableau(4, Build.down(ANY_SUIT), cards=1)
    game = declare("under")(lambda: DealingUnder(*piles, pack=cards))()
    play = follow(Play(game, seed), 1000)
    assert 0 < len(play.turns) < 1000
    assert repeats(play) == []
    assert capsys.readouterr().err == ""


def test_a_line_is_dealt_in_full_before_any_move():
    assert follow(Play(load_game("accordion"), 1), 51).moves == [DEAL] * 51


def test_a_hint_is_a_command_to_type(sol):
    reply = json.loads(
        sol("play", "storehouse", "--seed", 2, "--json", input="hint").stdout.splitlines()[-1]
    )
    assert reply["hint"] in reply["moves"]
    assert reply["message"].startswith(f"Type {reply['hint']} (")
    assert reply["move_count"] == 0
