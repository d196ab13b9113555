"""Jobs as they travel to a worker."""

import pickle
from collections.abc import Callable
from functools import lru_cache, partial
from io import BytesIO
from threading import Lock
from typing import Any

import cloudpickle

from sol_solitaire import Game, SolError
from sol_solitaire.tools import explain, maker_of

_one_job_at_a_time = Lock()


class JobError(SolError):
    """The failure of a job that its worker was able to start."""


def packed(job: Callable[[], Any]) -> bytes:
    """A job, pickled so that a worker builds and analyses its game only the first time."""
    _Packer(parcel := BytesIO()).dump(job)
    return parcel.getvalue()


def run_packed(parcel: bytes) -> Any:
    """Do a job. A worker's threads would share one core, and race to load the plugins."""
    with _one_job_at_a_time:
        job = pickle.loads(parcel)
        try:
            return job()
        except Exception as error:  # Whose fault it is can be told only from its traceback.
            raise JobError(str(explain(error))) from error


class _Packer(pickle.Pickler):
    def reducer_override(self, part: Any) -> Any:
        if not isinstance(part, Game):
            return NotImplemented
        if maker_of(part.type) == part.type.function.__module__:
            return _game, (_by_value(part),)
        return _game, (pickle.dumps(part),)


@lru_cache(maxsize=64)
def _by_value(game: Game) -> bytes:
    """A game that no worker could find by its name, such as one that a notebook declares."""

    class Call:
        def __reduce__(self) -> tuple[Any, ...]:
            return partial(game.type, **game.options), ()

    return bytes(cloudpickle.dumps(Call()))


@lru_cache(maxsize=64)
def _game(pickled: bytes) -> Any:
    return pickle.loads(pickled)
