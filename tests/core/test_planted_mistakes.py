"""Mistakes that authors really make. Each must be named, with its remedy."""

import json
from dataclasses import dataclass
from functools import partial

import pytest

from sol_solitaire import (
    ANY_SUIT,
    DEAL,
    SAME_SUIT,
    Build,
    Foundations,
    Move,
    Rank,
    Rules,
    RulesError,
    Start,
    Stock,
    Tableau,
    Waste,
    game,
    pack,
)
from sol_solitaire.primitives import Forbid
from sol_solitaire.testing import ConformanceError, arrange, check_game, open_prompt, review_game
from sol_solitaire.vocabulary import Word
from support.wheels import game_source

DOWN = Build.down(ANY_SUIT)


def mine(rules=Rules, *, tableau=Tableau, stock=Stock, foundations=Foundations, **whole):
    return game("mine")(
        lambda: rules(stock(), Waste(), foundations(), tableau(6, DOWN, cards=2), **whole)
    )


def open_game(rules, **whole):
    return game("mine")(lambda: rules(Foundations(), Tableau(13, DOWN, cards=4), **whole))


class ForgetsToReturn(Tableau):
    """No queen is built on."""

    def check_drop(self, table, drop):  # noqa: RET503
        if drop.onto and drop.onto.rank is Rank.QUEEN:
            return "No queen is built on."
        super().check_drop(table, drop)


class Reversing(Rules):
    """A redeal reverses each pile."""

    def deal(self, table):
        for pile in table.select("t"):
            table.put(pile, table[pile][::-1])


class AlwaysReversing(Reversing):
    def check_deal(self, table):
        return None


class Described(AlwaysReversing):
    def deal_summary(self, table):
        return "reverse each pile"


class GathersForFree(Stock):
    """A redeal turns the waste over."""

    def deal(self, table):
        table.move("s", "w") if table["s"] else table.gather("w")


class Unexplained(Rules):
    def check_move(self, table, drop):
        return "Not a 9." if drop.card.rank is Rank.NINE and drop.target.letter == "t" else None


class ReturnsABool(Tableau):
    def check_drop(self, table, drop):
        return drop.card.red


class ForgetsSpaces(Tableau):
    def check_drop(self, table, drop):
        return None if drop.onto.rank == drop.card.rank + 1 else "It must be one lower."


@dataclass(eq=False, kw_only=True)
class Sparse(Foundations):
    capacity: int = 10


class NoAces(Word):
    """No ace goes here."""

    def lower(self, piles):
        return [Forbid(pile, cards=pack(ranks=[Rank.ACE])) for pile in self.select(piles)]


class GivesNoReason(NoAces):
    def refusal(self, table, drop): ...


class Crashes(NoAces):
    def refusal(self, table, drop):
        return drop.card.colour


class YieldsNothing(NoAces):
    def lower(self, piles): ...


class Misspelt(NoAces):
    """No ace goes here."""

    def refusals(self, table, drop): ...


def with_word(word, foundations=4):
    piles = Stock(), Waste(), Foundations(foundations), Tableau(6, DOWN, cards=2)
    return game("mine")(lambda: Rules(*piles, word))


def test_a_word_that_gives_no_reason_still_refuses():
    mistaken = with_word(GivesNoReason("f"))()
    assert mistaken.refusal(arrange(mistaken, w="AS"), Move("w", "f1")) == "AS cannot go to f1."


@pytest.mark.parametrize(
    ("mistaken", "said"),
    [
        (mine(tableau=ForgetsToReturn), r"drops its answer.*Write: return super\(\).check_drop"),
        (mine(pack=pack(2)), "room for 52 cards, but the pack has 104. Add foundations"),
        (mine(foundations=Sparse), "room for 40 cards, but the pack has 52"),
        (
            mine(foundations=lambda: Foundations(start=Start.BASE, laid_out=True)),
            "ends at the king.*wrap=True",
        ),
        (
            mine(foundations=lambda: Foundations(4, Build.down(SAME_SUIT))),
            "f1 starts at the ace and goes down in suit.*after 1 card.*another start=",
        ),
        (open_game(Reversing, redeals=2), r"Call table.use_redeal\(\)"),
        (mine(stock=lambda: GathersForFree(redeals=2)), r"Call table.use_redeal\(\)"),
        (mine(tableau=ReturnsABool), "which is not a reason"),
        (mine(tableau=ForgetsSpaces), "raises no exception.*\n.*AttributeError"),
        (with_word(Crashes("f")), r"in Crashes.refusal at line (?s:.*)\nmoves\n"),
        (with_word(YieldsNothing("f")), r"YieldsNothing.lower\(\) must yield"),
        (with_word(NoAces("f"), foundations=3), "room for 39 cards"),
    ],
    ids=range(12),
)
def test_it_fails(mistaken, said):
    with pytest.raises((ConformanceError, RulesError), match=said):
        check_game(mistaken)


@pytest.mark.parametrize(
    ("doubtful", "said"),
    [
        (mine(Unexplained), "says nothing of Unexplained.check_move"),
        (open_game(AlwaysReversing, redeals=2), "used none of the 2 redeals"),
        (with_word(NoAces()), "NoAces gives no clause"),
        (with_word(GivesNoReason("t")), "says nothing of GivesNoReason"),
        (with_word(Misspelt("t")), "Misspelt.refusals. Did you mean refusal?"),
    ],
    ids=range(5),
)
def test_it_warns(doubtful, said):
    (warning,) = review_game(doubtful, deals=1, moves=5, seconds=0).warnings
    assert said in warning


class SendsKingsHome(Tableau):
    """A king goes home by itself."""

    def settle(self, table, pile):
        if table.top(pile) and table.top(pile).rank is Rank.KING:
            table.move(pile, "f1")


def test_foundations_that_an_override_fills_are_not_thought_too_small():
    closed = partial(Foundations, 1, None, start=Start.NEVER, capacity=None)
    assert check_game(mine(tableau=SendsKingsHome, foundations=closed), deals=1, moves=5)


def test_a_sound_game_is_followed_to_its_end():
    review = review_game(mine(), deals=2, moves=3, seconds=60)
    assert (review.plays, review.won, review.warnings) == (2, 0, [])
    assert review.most_home <= 3
    assert review.solver_win.status == "won"
    assert review.positions == 8 + len(review.solver_win.turns) + 1


LATE = """
class Late(Rules):
    "Something happens late in the game."

    def {method}(self, table):
        if len(table.cards_in("f")) >= 21:
            raise KeyError("late")
        return super().{method}(table)
"""


@pytest.mark.parametrize("method", ["settle", "tally"])
def test_a_crash_that_random_play_never_reaches(plugin, sol, method):
    source = game_source("late", LATE.format(method=method), "Late")
    plugin("sol-game-late", source.replace("Tableau(4", "Tableau(12"), games=["late"])
    quickly = "check", "late", "--deals", 1, "--moves", 5, "--time"
    assert "1 game of random play, none won, at most" in sol(*quickly, 0).stdout
    said, _, moves = sol(*quickly, 200, status=1).stdout.partition("To see it:")
    assert "KeyError: 'late'" in said
    assert "KeyError: 'late'" in sol("run", "-", input=moves, status=2).stderr


def test_a_redeal_of_a_games_own_shows_on_the_board_and_says_what_it_did():
    with open_prompt(open_game(Described)()) as prompt:
        assert "you may reverse each pile" in prompt.sight().facts
        assert "you may reverse each pile" in " ".join(prompt.plain_board(80, 24))
        assert prompt.enter("deal").said[0].startswith("deal: you reverse each pile.")
    with open_prompt(open_game(AlwaysReversing)()) as prompt:
        assert prompt.enter("deal").said[0].startswith("deal: it changes t1 to t13.")


class Leaks(Rules):
    def settle(self, table):
        table.put("w", table["w"][:1])


def test_a_move_that_would_lose_a_card_is_not_made():
    leaky = mine(Leaks)()
    position = leaky.play(leaky.deal(1), DEAL)
    with pytest.raises(RulesError, match=f"it would lose {position['s'][-1].up}"):
        leaky.turn(position, DEAL)


MISBEHAVING = """
class Faulty(Rules):
    def settle(self, table):
        if len(table["w"]) == 2:
            table.put("w", {cards})
"""


@pytest.mark.parametrize(
    ("cards", "cause"), [('table["w"][:1]', "would lose"), ('table["w"][::-1]', "never stops")]
)
def test_a_game_that_misbehaves_in_play_is_named_and_its_save_is_kept(
    plugin, sol, terminal, cards, cause
):
    source = game_source("faulty", MISBEHAVING.format(cards=cards), "Faulty")
    plugin("sol-game-faulty", source, games=["faulty"])
    sol("config", "auto-play", "off")
    player = terminal("play", "faulty", "--seed", 1)
    player.type("deal")
    said = player.type("deal").words
    assert "The plugin sol-game-faulty failed" in said
    assert cause in said
    assert player.finish() == 0
    (save,) = json.loads(sol("resume", "--list", "--json").stdout)
    assert save["move_count"] == 1
    assert "move 1" in terminal("resume").text
