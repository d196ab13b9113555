"""Handing deals out to workers, and gathering their results."""

from collections import Counter
from collections.abc import Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from functools import partial
from itertools import islice
from pathlib import Path

from tqdm import tqdm

from sol_solitaire import counted
from sol_solitaire.tools import warn
from sol_tool_solver.survey.journal import Journal
from sol_tool_solver.survey.summary import Summary
from sol_tool_solver.survey.task import Outcome, Task
from sol_tool_solver.workers import workers

_QUEUED_FOR_EACH = 4
_BATCH_SECONDS, _LARGEST_BATCH = 0.05, 200
_FAULTS_SHOWN = 10


class _Queue:
    """The deals that a summary lacks."""

    def __init__(self, summary: Summary) -> None:
        done = set(summary.outcomes)
        self.summary, self.handed_out = summary, len(done)
        self._waiting = (seed for seed in summary.seeds if seed not in done)
        self._made, self._spent = 0, 0.0

    def batch(self) -> list[int]:
        """Handing out a quick deal takes longer than solving it, so those go several at once."""
        quick = int(_BATCH_SECONDS * self._made / (self._spent or 1e-3))
        seeds = list(islice(self._waiting, max(1, min(self._made, _LARGEST_BATCH, quick))))
        self.handed_out += len(seeds)
        return seeds

    def add(self, seed: int, outcome: Outcome) -> None:
        self.summary.outcomes[seed] = outcome
        self._made, self._spent = self._made + 1, self._spent + (outcome.seconds or 0)


def run_survey(
    summaries: Sequence[Summary], out: Path | None, jobs: int | None, scheduler: str | None
) -> None:
    """Fill the summaries from `out`, and by playing the rest. They all advance together."""
    journal = _picked_up(summaries, out) if out else None
    queues, deals = list(map(_Queue, summaries)), len(summaries[0].seeds)
    total, done = deals * len(queues), sum(each.handed_out for each in queues)
    faults: Counter[str] = Counter()
    with (
        workers(jobs, scheduler, total - done) as (submit, count),
        tqdm(total=total, initial=done, unit="deal", disable=None, leave=False) as bar,
    ):
        running: dict[Future[dict[int, Outcome]], _Queue] = {}
        while True:
            while len(running) < count * _QUEUED_FOR_EACH:
                if not (batch := (queue := min(queues, key=lambda q: q.handed_out)).batch()):
                    break
                running[submit(partial(queue.summary.task, batch))] = queue
            if not running:
                break
            finished, _ = wait(running, return_when=FIRST_COMPLETED)
            # A batch that failed comes last, so that those which ended with it are kept.
            for future in sorted(finished, key=lambda each: each.exception() is not None):
                task = (queue := running.pop(future)).summary.task
                for seed, outcome in future.result().items():
                    if journal:
                        journal.add(task.line(seed, outcome) | task.conditions)
                    queue.add(seed, outcome)
                    bar.update()
                    faults[task.player_name] += bool(outcome.fault)
                    if outcome.fault and faults[task.player_name] <= _FAULTS_SHOWN:
                        bar.clear()
                        warn(f"{_deal_named(task, seed)}: {outcome.fault}")


def _deal_named(task: Task, seed: int) -> str:
    """The player, and the flags that give the deal again."""
    options = (f" -o {name}={value}" for name, value in task.game.changed_options.items())
    return f"{task.player_name}, --seed {seed}{''.join(options)}"


def _picked_up(summaries: Sequence[Summary], out: Path) -> Journal:
    journal, again = Journal(out, summaries[0].task.labels), Counter[str]()
    for each in summaries:
        task, defaults = each.task, each.task.game.type().options
        outcomes, outdated = journal.outcomes(task.labels, defaults, task.why_outdated)
        each.outcomes.update((seed, outcomes[seed]) for seed in outcomes if seed in each.seeds)
        again.update(outdated[n] for n in outdated.keys() - outcomes.keys() if n in each.seeds)
    for cause, count in again.items():
        warn(f"{out} has {counted(count, 'deal')} {cause}. They are played again.")
    return journal
