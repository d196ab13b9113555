"""Jobs as they travel to a worker."""

import pickle
from collections.abc import Callable
from functools import lru_cache
from io import BytesIO
from threading import Lock
from typing import Any

from sol_solitaire import Game

_one_job_at_a_time = Lock()


def packed(job: Callable[[], Any]) -> bytes:
    """A job, pickled so that a worker builds and analyses its game only the first time."""
    _Packer(parcel := BytesIO()).dump(job)
    return parcel.getvalue()


def run_packed(parcel: bytes) -> Any:
    """Do a job. A worker's threads would share one core, and race to load the plugins."""
    with _one_job_at_a_time:
        return pickle.loads(parcel)()


class _Packer(pickle.Pickler):
    def reducer_override(self, part: Any) -> Any:
        return (_game, (pickle.dumps(part),)) if isinstance(part, Game) else NotImplemented


@lru_cache(maxsize=4)
def _game(pickled: bytes) -> Any:
    return pickle.loads(pickled)
