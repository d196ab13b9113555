"""The environment."""

from functools import cached_property
from operator import index
from os import PathLike
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from sol_solitaire import Game, Position, load_game
from sol_tool_solver.dispatch import obstacle
from sol_tool_solver.environment.actions import actions_of
from sol_tool_solver.environment.steppers import GeneralStepper, KernelStepper
from sol_tool_solver.kernel.codes import UNSEEN

Observation = dict[str, NDArray[Any]]
Info = dict[str, Any]


class Solitaire(gymnasium.Env[Any, Any]):
    """One game with its options. The reward is the gain in `progress`. It shows no unseen card."""

    metadata = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012

    def __init__(
        self, game: str | PathLike[str] | Game, /, render_mode: str | None = None, **options: object
    ) -> None:
        if not isinstance(game, Game):
            game = load_game(game, **options)
        elif options:
            game = game.type(**game.options | options)
        self.game = game
        self.actions = actions_of(self.game)
        """The move that each action stands for."""
        self.deal: int | None = None
        """The seed of the deal in play."""
        self.render_mode = render_mode
        self._shape = len(self.game.piles), len(self.game.rules.pack)
        self._counts_redeals = bool(self.game.rules.redeals)
        self.action_space = spaces.Discrete(len(self.actions))
        self.observation_space = spaces.Dict(
            piles=spaces.Box(0, UNSEEN, self._shape, np.uint8),
            redeals=spaces.Box(0, self.game.rules.redeals or 1, (1,), np.int32),
        )
        self._start(self.game.deal(self.game.type.seeds[0]))

    @property
    def position(self) -> Position:
        """The cards as they lie, the unseen ones too."""
        return self._engine.position

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        """Deal the seed, as `sol play --seed` does; or start at `options["position"]`."""
        super().reset(seed=seed)
        seeds = self.game.type.seeds
        if position := (options or {}).get("position"):
            self.deal, position = None, self._own(position)
        else:
            is_a_deal = seed is not None and seed in seeds
            self.deal = seed if is_a_deal else seeds[int(self.np_random.integers(len(seeds)))]
            position = self.game.deal(self.deal or 0)
        self._start(position)
        return self._observation(), self._info(is_legal=True)

    def step(self, action: int) -> tuple[Observation, float, bool, bool, Info]:
        """Make a move. One that is illegal changes nothing."""
        if not 0 <= (action := index(action)) < len(self._legal):
            raise ValueError(f"An action is from 0 to {len(self._legal) - 1}, not {action}.")
        before = self._progress
        if is_legal := bool(self._legal[action]):
            self._stepper.play(action)
            self._look()
        is_over = 1 not in self._legal
        return (
            self._observation(),
            float(self._progress - before),
            is_over,
            False,
            self._info(is_legal),
        )

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, under the name that sb3-contrib's MaskablePPO asks for."""
        return np.array(self._legal, np.bool_)

    def render(self) -> Any:
        """Each pile's cards as text, as the player sees them."""
        return str(self.position) if self.render_mode == "ansi" else None

    def __getstate__(self) -> dict[str, Any]:
        """For a tree search that copies it. The kernel's board cannot be pickled."""
        left_out = ("_kernel", "_general", "_engine", "_stepper")
        return {n: v for n, v in vars(self).items() if n not in left_out} | {"at": self.position}

    def __setstate__(self, state: dict[str, Any]) -> None:
        position = state.pop("at")
        vars(self).update(state)
        self._start(self._own(position))

    def _own(self, position: Position) -> Position:
        """Raises PositionError for one of another game."""
        return self.game.position(
            dict(position.items()), position.redeals, position.shuffle_key or 0
        )

    @cached_property
    def _kernel(self) -> KernelStepper:
        return KernelStepper(self.game, self.actions)

    @cached_property
    def _general(self) -> GeneralStepper:
        return GeneralStepper(self.game, self.actions)

    def _start(self, position: Position) -> None:
        self._engine = self._general if obstacle(self.game, position) else self._kernel
        self._stepper = self._engine.start(position)
        self._look()

    def _look(self) -> None:
        self._redeals, self._progress, self._is_won = self._stepper.facts()
        self._legal = self._stepper.mask()

    def _observation(self) -> Observation:
        return {
            "piles": np.ndarray(self._shape, np.uint8, self._stepper.seen()),
            "redeals": np.array([self._redeals * self._counts_redeals], np.int32),
        }

    def _info(self, is_legal: bool) -> Info:
        return {
            "action_mask": np.frombuffer(self._legal.copy(), np.int8),
            "is_legal": is_legal,
            "is_success": self._is_won,
            "progress": self._progress,
        }
