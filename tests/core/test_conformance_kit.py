"""Each check is proved by a game that breaks it."""

import itertools
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from functools import cached_property, partial

import pytest

from sol_solitaire import (
    ANY_SUIT,
    SAME_SUIT,
    Build,
    Cells,
    Foundations,
    Layout,
    Rules,
    Scoring,
    Start,
    Stock,
    Tableau,
    Waste,
    game,
    load_game,
    pack,
)
from sol_solitaire.testing import ConformanceError, check_game
from support.wheels import game_source

counter = itertools.count()


def broken(rules=Rules, tableau=Tableau, stock=Stock, foundations=Foundations, **whole):
    @game("broken")
    def declared():
        piles = tableau(5, Build.down(ANY_SUIT), cards=3, face_down=True)
        return rules(stock(), Waste(), foundations(), piles, **whole)

    return declared


class LosesACard(Stock):
    def deal(self, table):
        super().deal(table)
        if len(table["w"]) == 3:
            table.put("w", table["w"][1:])


class DealsAnew(Rules):
    def shuffle(self, seed):
        return super().shuffle(next(counter))


class RefusesWhatItListed(Rules):
    def check_deal(self, table):
        return "Not now." if next(counter) % 2 else None


class Crashes(Tableau):
    def receive(self, table, drop):
        raise KeyError("oops")


class ShufflesByItself(Stock):
    def deal(self, table):
        cards, cut = table["s"], next(counter) % len(table["s"])
        table.put("s", cards[cut:] + cards[:cut])
        super().deal(table)


class HidesAMove(Tableau):
    def liftable(self, table, pile):
        return Everything()


class Everything(list):
    def __contains__(self, size):
        return True


class GivesNoReason(Rules):
    def check_move(self, table, drop):
        return True


class Peeks(Rules):
    def check_deal(self, table):
        return "Not now." if sum(card.red for card in table["s"][-5:]) % 2 else None


class TellsInARefusal(Tableau):
    def check_drop(self, table, drop):
        reason = super().check_drop(table, drop)
        return (reason and table["s"] and f"No, but {table['s'][-1].up} is next.") or reason


class TellsOnTheBoard(Rules):
    def tally(self, table):
        return " ".join(str(card.up) for card in table["s"][:2])


class TellsInTheEcho(Stock):
    def deal(self, table):
        super().deal(table)
        table.put("w", [card.down for card in table["w"]] + [*table["t1"][-1:]])
        table.put("t1", table["t1"][:-1])


class TellsInTheScore(Scoring):
    def opening(self, position):
        return int("".join(str(card.rank.value) for card in position["s"][:3]) or 0)

    def after(self, score, turns):
        return score


class Unrepeatable(Scoring):
    def opening(self, position):
        return next(counter)

    def after(self, score, turns):
        return score


class SpoilsAFoundation(Rules):
    def deal(self, table):
        table.move("s", "f1")


@game("huge")
def huge():
    piles = Tableau(40, cards=13, layout=Layout.SIDEWAYS)
    return Rules(Foundations(), piles, pack=pack(10))


@pytest.mark.parametrize(
    ("faulty", "promise"),
    [
        (broken(stock=LosesACard), "No card is lost"),
        (broken(DealsAnew), "A seed always gives the same deal"),
        (broken(RefusesWhatItListed), "Every listed move can be played"),
        (broken(tableau=Crashes), "raises KeyError: 'oops', in Crashes.receive at line"),
        (broken(stock=ShufflesByItself), "always with the same result"),
        (broken(tableau=HidesAMove), "is allowed, but not listed"),
        (broken(GivesNoReason), "which is not a reason"),
        (broken(Peeks), "Rearranging unseen cards changes no legal move"),
        (broken(tableau=TellsInARefusal), "the answer to .* depends on unseen cards"),
        (broken(TellsOnTheBoard), "the board depends on unseen cards"),
        (broken(stock=TellsInTheEcho), "the echo names"),
        (broken(scoring=TellsInTheScore()), "the JSON line depends"),
        (broken(scoring=Unrepeatable()), "A save opens with the same"),
        (broken(SpoilsAFoundation), "the position cannot be read back"),
        (huge, "The board fits"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_kit_catches(faulty, promise):
    with pytest.raises(ConformanceError, match=promise):
        check_game(faulty)


def test_the_kit_catches_json_that_names_a_squared_reserve(monkeypatch):
    monkeypatch.setattr("sol_solitaire.repl.json.seen", lambda table, pile: table[pile])
    with pytest.raises(ConformanceError, match="the JSON line depends on unseen cards"):
        check_game(load_game("canfield").type)


def test_a_sound_game_passes():
    assert check_game(broken()) > 100


def test_every_value_of_an_option_is_tried():
    @game("optional")
    def optional(safe: bool = True):
        return broken(stock=Stock if safe else LosesACard).function()

    with pytest.raises(ConformanceError, match="options: safe=no"):
        check_game(optional)


def test_the_move_file_is_cut_down_to_what_matters():
    with pytest.raises(ConformanceError) as raised:
        check_game(broken(stock=LosesACard))
    assert raised.value.move_file.splitlines()[2:] == ["deal"] * 3


def test_a_deal_that_changes_between_processes_is_caught(plugin, sol):
    extra = """
    import os
    class ByProcess(Rules):
        def shuffle(self, seed):
            return super().shuffle(os.getpid())
    """
    plugin("sol-game-odd", game_source("odd", extra, "ByProcess"), games=["odd"])
    assert "another process deals otherwise" in sol("check", "odd", status=1).stdout


def test_the_kit_does_not_import_pytest():
    code = "import sys, sol_solitaire.testing; sys.exit('pytest' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


class Tiring(Rules):
    """Each deal costs one of a million health."""

    health = 10**6

    def deal(self, table):
        super().deal(table)
        self.health -= 1


class Remembering(Rules):
    """The deals are counted."""

    def __init__(self, *kinds):
        super().__init__(*kinds)
        self.deals = []

    def deal(self, table):
        super().deal(table)
        self.deals.append(table["w"])

    def tally(self, table):
        return f"{len(self.deals)} deals"


class Rationed(Rules):
    """There are only so many deals."""

    def deal(self, table):
        super().deal(table)
        vars(self).setdefault("used", Counter())["empty"] += not table["s"]

    def check_deal(self, table):
        is_spent = not table["s"] and vars(self)["used"]["empty"] > 1
        return "No more." if is_spent else super().check_deal(table)


class Streak(Scoring):
    """Each card home in a row scores more than the last."""

    def __init__(self):
        self.made = []

    def after(self, score, turns):
        self.made = [*self.made, turns[-1]] if turns[-1].move.target[:1] == "f" else []
        return score + len(self.made)


class Caching(Rules):
    """The usual rules, with their answers kept."""

    @cached_property
    def refusal(self):
        return "No."

    def deal(self, table):
        vars(self).setdefault("memo", {})[table["s"]] = self.refusal
        super().deal(table)


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        (Tiring, "Tiring.health changes in play"),
        (Remembering, "other plays change the tally"),
    ],
)
def test_state_that_is_kept_outside_the_position_is_found(rules, cause):
    with pytest.raises(ConformanceError, match=cause):
        check_game(broken(rules))


def test_state_that_shows_only_when_the_stock_is_spent_is_found():
    with pytest.raises(ConformanceError, match="dealing again and again"):
        check_game(broken(Rationed, stock=partial(Stock, redeals=None)), moves=3)


def test_state_in_a_way_of_scoring_is_found():
    with pytest.raises(ConformanceError, match="after undo"):
        check_game(broken(lambda *kinds: Rules(*kinds, scoring=Streak())))


def test_a_cache_is_not_taken_for_state():
    assert check_game(broken(Caching))


@pytest.mark.parametrize("laid_out", [True, False])
def test_a_base_rank_needs_a_build_that_wraps_even_if_one_deal_has_room(laid_out):
    def based(wrap):
        build = Build.up(SAME_SUIT, wrap=wrap)
        return broken(
            foundations=partial(Foundations, 4, build, start=Start.BASE, laid_out=laid_out)
        )

    usual = based(True)()
    ace = next(n for n in range(99) if not laid_out or usual.deal(n)["f1"][0].rank == 1)
    with pytest.raises(ConformanceError, match="wrap=True"):
        check_game(replace(based(False), seeds=range(max(ace - 1, 0), 999)), deals=1)
    assert check_game(based(True))


def test_a_game_may_have_no_cells():
    @game("cellless")
    def declared(cells: int = 0):
        return Rules(Cells(cells), Foundations(), Tableau(4, Build.down(ANY_SUIT), cards=13))

    assert not declared().piles.select("c")
    assert check_game(declared)
