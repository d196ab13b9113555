"""A survey in words: a few sentences for one combination, and a table for several."""

import sys
from collections.abc import Iterator, Sequence
from itertools import groupby
from math import ceil, floor
from textwrap import wrap

from sol_solitaire import counted
from sol_solitaire.tools import tabulated
from sol_tool_solver.hints.determinization import hides_cards
from sol_tool_solver.survey.summary import Difference, Summary

_WAYS = {
    "random": "moving at random",
    "casual": "looking one move ahead",
    "hint": "following hints",
    "solver": "with all cards known",
}
"""sol's players, the weakest first."""
_WIDTH, _SHORTEST_BAR, _LONGEST_BAR = 79, 4, 25
_SEEDS_NAMED = 8
_SMALL_LEAD, _LARGE_LEAD = 0.15, 0.25


def in_words(summaries: Sequence[Summary]) -> list[str]:
    """The whole report. The summaries come by options, and within those by player."""
    lines = _alone(summaries[0]) if len(summaries) == 1 else _Sweep(summaries).lines()
    return [*lines]


def _alone(summary: Summary) -> Iterator[str]:
    game, counts, (low, high) = summary.task.game, summary.counts, summary.interval
    options = "".join(f" {name}={value}" for name, value in game.changed_options.items())
    how = _WAYS.get(player := summary.task.player_name, f"played by {player}")
    yield f"{game.title}{options}, {_deals([summary])}, {how}:"
    yield f"{counts['won']} won, {counts['lost']} lost, {counts['undecided']} undecided."
    yield f"Win rate: {low:.1%} to {high:.1%} (95% interval, the undecided counted both ways)."
    home, score = summary.mean("cards_home"), summary.mean("score")
    means = [f"{home:.1f} cards go home" if home is not None and game.piles.home else ""]
    means += [f"the score is {score:.0f}" if score is not None else ""]
    if any(means):
        yield f"On average, {', and '.join(filter(None, means))}."
    yield from _faults(summary, player)


def _deals(summaries: Sequence[Summary]) -> str:
    seeds = summaries[0].seeds
    is_whole = all(len(each.outcomes) == len(seeds) for each in summaries)
    return f"{'' if is_whole else 'some of '}deals {seeds[0]} to {seeds[-1]}"


def _faults(summary: Summary, name: str) -> Iterator[str]:
    if seeds := list(summary.faults):
        some = ", ".join(map(str, seeds[:_SEEDS_NAMED])) + ", ..." * (len(seeds) > _SEEDS_NAMED)
        lost = f"{name} lost {counted(len(seeds), 'deal')} by a fault. The seeds: {some}"
        yield from wrap(lost, _WIDTH)


class _Sweep:
    """Each row is compared with the first player's, and with that of the first options."""

    def __init__(self, summaries: Sequence[Summary]) -> None:
        self._all, self._game = summaries, summaries[0].task.game
        self._groups = [[*each] for _, each in groupby(summaries, lambda each: each.task.game)]
        options = [each.task.game.options for each in summaries]
        self._swept = [n for n in self._game.options if len({each[n] for each in options}) > 1]

    def lines(self) -> Iterator[str]:
        fixed = self._game.changed_options.items()
        options = "".join(f" {name}={value}" for name, value in fixed if name not in self._swept)
        yield from (f"{self._game.title}{options}, {_deals(self._all)}", "")
        yield from self._table()
        yield ""
        yield from wrap(self._legend(), _WIDTH)
        if skill := [line for group in self._groups for line in self._skill(group)]:
            yield from ("", *skill)
        for each in self._all:
            yield from _faults(each, f"{self._at(each)}{each.task.player_name}")

    def _table(self) -> list[str]:
        rows = [
            self._row(each, group[0], first)
            for group in self._groups
            for each, first in zip(group, self._groups[0], strict=True)
        ]
        heads = [head for head in rows[0] if any(row[head] for row in rows)]
        text = tabulated([heads, *([row[head] for head in heads] for row in rows)])
        width = max(map(len, text))
        size = max(_SHORTEST_BAR, min(_LONGEST_BAR, _WIDTH - width - 2))
        bars = ["", *(_bar(each, size) for each in self._all)]
        return [f"{line:{width}}  {bar}".rstrip() for line, bar in zip(text, bars, strict=True)]

    def _row(self, each: Summary, first_player: Summary, first_options: Summary) -> dict[str, str]:
        game, deals, (low, high) = each.task.game, len(each.outcomes), each.interval
        home, score = each.mean("cards_home"), each.mean("score")
        base = self._at(first_options).strip() if len(self._swept) == 1 else "1st"
        return {
            **{name: game.options[name] for name in self._swept},
            "Player": each.task.player_name,
            "Won": f"{each.counts['won']}" + f"/{deals}" * (deals < len(each.seeds)),
            "Rate %": _range(low, high, ""),
            f"vs {first_player.task.player_name:.12}": _compared(each, first_player),
            f"vs {base}": _compared(each, first_options),
            "Home": "" if home is None or not game.piles.home else f"{home:.0f}",
            "Score": "" if score is None else f"{score:.0f}",
        }

    def _legend(self) -> str:
        won, undecided, _ = _marks()
        said = (
            "A range is a 95% interval. Under vs is the lead on the same deals, in points. It"
            " may be chance if its range includes 0."
        )
        if len(self._swept) > 1:
            said += f" 1st is {self._at(self._all[0]).strip()}."
        if (scoring := self._game.rules.scoring) and scoring.lower_is_better:
            said += " A lower score is better."
        if any(each.counts["undecided"] for each in self._all):
            said += f" The bars show {won} won and {undecided} undecided, which count both ways."
        return said

    def _skill(self, group: Sequence[Summary]) -> list[str]:
        """The two players are chosen by what they are, and not by how they happened to do."""
        named = {each.task.player: each for each in group if each.task.player in _WAYS}
        order = [name for name in _WAYS if name in named]
        peeks = hides_cards(group[0].task.game)
        fair = [name for name in order if name != "solver" or not peeks]
        if len(order) < 2:
            return []
        ranked = fair if len(fair) > 1 else order
        weak, strong = ranked[0], ranked[-1]
        if not (lead := named[strong].against(named[weak])):
            return []
        what = "Skill with all cards known" if peeks and strong == "solver" else "Skill"
        points = f"{_range(lead.low, lead.high, '')} points"
        said = f"{what} {_how_much(lead)}: {strong} leads {weak} by {points}."
        if lead.low <= 0:
            said = f"These deals cannot tell if {strong} wins more than {weak}."
        return wrap(f"{self._at(group[0])}{said}", _WIDTH, subsequent_indent="  ")

    def _at(self, summary: Summary) -> str:
        values = (f"{name}={summary.task.game.options[name]}" for name in self._swept)
        return f"{' '.join(values)}  " if self._swept else ""


def _how_much(lead: Difference) -> str:
    if lead.low >= _LARGE_LEAD:
        return "matters a lot"
    return "matters a little" if lead.high < _SMALL_LEAD else "matters"


def _compared(summary: Summary, baseline: Summary) -> str:
    lead = None if summary is baseline else summary.against(baseline)
    return _range(lead.low, lead.high, "+") if lead else ""


def _range(low: float, high: float, sign: str) -> str:
    """In whole per cents, widened."""
    ends = floor(round(100 * low, 6)), ceil(round(100 * high, 6))
    return " to ".join(f"{end:{sign}}" if end else "0" for end in ends)


def _bar(summary: Summary, size: int) -> str:
    counts, deals = summary.counts, max(len(summary.outcomes), 1)
    won, not_lost = (
        round(size * n / deals) for n in (counts["won"], counts["won"] + counts["undecided"])
    )
    marks = _marks()
    return (marks[0] * won).ljust(not_lost, marks[1]).ljust(size, marks[2])


def _marks() -> Sequence[str]:
    """For the deals that are won, undecided and lost."""
    is_unicode = (getattr(sys.stdout, "encoding", "") or "").lower().startswith("utf")
    return "█▒·" if is_unicode else "#?."
