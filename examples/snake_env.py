"""A Gymnasium environment over `snake bot`. Run as a script, it reports its speed: snake_env.py [PROGRAM]"""

import contextlib
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

Grid = NDArray[np.uint8]
State = dict[str, Any]

PRESSES = "URDL"

# The values of an observation's cells.
FLOOR, WALL, PORTAL, FOOD, BODY, HEAD = range(6)
RIVAL_BODY, RIVAL_HEAD, BONUS, STONE, CRATE, TARGET, LOCK, KEY, TOADSTOOL, IMAGE = range(6, 16)
# A shielded food is SHIELD plus the numbers of its closed sides.
SHIELD = 16
SIDES = {"up": 1, "right": 2, "down": 4, "left": 8}
HIGHEST_VALUE = SHIELD + sum(SIDES.values())
# No shield is closed on all four sides, so that value stands for a cell that `squeeze` has marked.
MARK = HIGHEST_VALUE

# Food hides the first kinds of thing, and the second kinds hide food.
UNDER_FOOD = {"target": TARGET, "image": IMAGE, "wall": WALL, "mark": MARK}
OVER_FOOD = {"stone": STONE, "crate": CRATE, "lock": LOCK, "key": KEY, "toadstool": TOADSTOOL, "shield": SHIELD}

CELL_PIXELS = 12
COLOURS = {
    FLOOR: (185, 222, 120),
    WALL: (46, 94, 58),
    PORTAL: (150, 80, 220),
    FOOD: (238, 64, 47),
    BODY: (55, 104, 224),
    HEAD: (20, 45, 130),
    RIVAL_BODY: (245, 150, 40),
    RIVAL_HEAD: (170, 85, 0),
    BONUS: (255, 215, 0),
    STONE: (120, 120, 120),
    CRATE: (150, 105, 60),
    TARGET: (235, 245, 210),
    LOCK: (60, 60, 60),
    KEY: (255, 245, 130),
    TOADSTOOL: (220, 90, 190),
    IMAGE: (150, 185, 240),
    MARK: (225, 190, 100),
}


class SnakeEnv(gymnasium.Env[Grid, np.int64]):
    """An observation is the board, indexed [y, x]. An action indexes PRESSES.

    Food gives 1, a crash -1, and winning a round against rivals 1.
    """

    metadata = {"render_modes": ["rgb_array"], "render_fps": 8}  # noqa: RUF012 (Gymnasium declares it so)

    def __init__(
        self,
        level: str | None = None,
        max_ticks: int = 10_000,
        program: str = "snake",
        *,
        twists: Sequence[str] = (),
        rivals: Sequence[str] = (),
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, "rgb_array"):
            raise ValueError(f"render_mode can only be 'rgb_array', not {render_mode!r}; watch() uses the window")
        self.render_mode = render_mode
        level = level or ("arena-open" if rivals else "arcade")
        self._command = [program, "bot", "--level", level, "--max-ticks", str(max_ticks), "--games", str(2**63)]
        self._command += _repeat("--twist", twists) + _repeat("--rival", rivals)
        self._games: _Games | None = None
        self._has_chosen_seed = False

        # No process is kept until the first reset, so that a new environment can be pickled.
        with contextlib.closing(_Games(self._command, seed=0)) as games:
            self._state = games.read()
        self._scenery = draw_scenery(self._state)
        self.observation_space = gymnasium.spaces.Box(FLOOR, HIGHEST_VALUE, self._scenery.shape, np.uint8)
        self.action_space = gymnasium.spaces.Discrete(len(PRESSES))

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Grid, dict[str, Any]]:
        super().reset(seed=seed)
        games = self._own_games()
        # After a game the process goes on to the next seed, which is far quicker than starting another. But a vector
        # seeds its members s, s + 1 and so on, so the seed after a chosen one belongs to a neighbour.
        if games is None or seed is not None or self._has_chosen_seed or self._state["outcome"] == "playing":
            self.close()
            first_seed = int(self.np_random.integers(2**63)) if seed is None else seed
            games = self._games = _Games(self._command, first_seed)
        self._has_chosen_seed = seed is not None
        self._state = games.read()
        return observe(self._scenery, self._state), self._info()

    def step(self, action: np.int64) -> tuple[Grid, float, bool, bool, dict[str, Any]]:
        games = self._own_games()
        if games is None or self._state["outcome"] != "playing" or self._has_crashed():
            raise gymnasium.error.ResetNeeded("no game is being played in this process")
        score_before = self._info()["score"]
        games.press(PRESSES[action])
        self._state = games.read()

        outcome, info = self._state["outcome"], self._info()
        if self._has_crashed():
            reward = -1.0
        else:
            reward = float(info["score"] > score_before or self._state.get("winner") == 0)
        # Rivals may play on after the crash.
        terminated = self._has_crashed() or outcome in ("over", "won")
        truncated = outcome == "quit" and not terminated
        return observe(self._scenery, self._state), reward, terminated, truncated, info

    def render(self) -> Any:
        """The board as an array of RGB pixels, if that render mode was asked for."""
        if self.render_mode is None:
            return None
        return paint(observe(self._scenery, self._state))

    def close(self) -> None:
        if self._games:
            self._games.close()
        self._games = None

    def _own_games(self) -> "_Games | None":
        """The running games, unless this is a forked copy of the environment and they are its parent's."""
        if self._games and self._games.is_ours():
            return self._games
        return None

    def _has_crashed(self) -> bool:
        return self._state["snakes"][0]["death"] is not None

    def _info(self) -> dict[str, Any]:
        return {"score": self._state["snakes"][0]["score"], "tick": self._state["tick"]}


class _Games:
    """A `snake bot` process, which plays one game after another on consecutive seeds."""

    def __init__(self, command: list[str], seed: int) -> None:
        self._owner = os.getpid()
        command = [*command, "--seed", str(seed)]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def is_ours(self) -> bool:
        return self._owner == os.getpid()

    def press(self, letter: str) -> None:
        print(letter, file=self._process.stdin, flush=True)

    def read(self) -> State:
        assert self._process.stdout
        if not (line := self._process.stdout.readline()):
            raise RuntimeError(f"snake exited with status {self._process.wait()}")
        return dict(json.loads(line))

    def close(self) -> None:
        # Closing its input is not enough: every process that was forked since holds that pipe open too.
        with self._process:
            if self.is_ours():
                self._process.kill()


def watch(policy: Callable[[Grid], SupportsIndex]) -> None:
    """Plays as a bot, with the action that `policy` gives for each observation: snake --bot "python3 yours.py" """
    for line in sys.stdin:
        state = json.loads(line)
        if state["tick"] == 0:
            scenery = draw_scenery(state)
        if state["outcome"] == "playing":
            # The game would take whatever the policy prints for an answer.
            with contextlib.redirect_stdout(sys.stderr):
                action = policy(observe(scenery, state))
            print(PRESSES[action], flush=True)


def draw_scenery(first_state: State) -> Grid:
    """The cells that never change, which only a game's first state lists."""
    grid = np.full((first_state["height"], first_state["width"]), FLOOR, np.uint8)
    _mark(grid, first_state["walls"], WALL)
    for pair in first_state["portals"]:
        _mark(grid, pair, PORTAL)
    return grid


def observe(scenery: Grid, state: State) -> Grid:
    """The observation of a state. Where a cell holds several things, the one that is marked last shows."""
    grid = scenery.copy()
    things = state.get("things", [])
    _mark_things(grid, things, UNDER_FOOD)
    _mark(grid, state["food"], FOOD)
    if "bonus" in state:
        _mark(grid, [state["bonus"]["cell"]], BONUS)
    _mark_things(grid, things, OVER_FOOD)

    own = state["snakes"][state.get("you", 0)]
    for snake in state["snakes"]:
        if snake is not own and snake["death"] is None:
            _mark(grid, snake["body"], RIVAL_BODY)
            _mark(grid, snake["body"][:1], RIVAL_HEAD)
    _mark(grid, own["body"], BODY)
    _mark(grid, own["body"][:1], HEAD)
    return grid


def paint(grid: Grid) -> Grid:
    """A picture of an observation, indexed [y, x, channel]. A shield is a dark edge on each closed side."""
    tiles = np.empty((HIGHEST_VALUE + 1, CELL_PIXELS, CELL_PIXELS, 3), np.uint8)
    edges = {"up": np.s_[:2], "right": np.s_[:, -2:], "down": np.s_[-2:], "left": np.s_[:, :2]}
    for closed_sides, tile in enumerate(tiles[SHIELD:]):
        tile[:] = COLOURS[FOOD]
        for side, number in SIDES.items():
            if closed_sides & number:
                tile[edges[side]] = COLOURS[LOCK]
    for value, colour in COLOURS.items():
        tiles[value] = colour
    return np.vstack([np.hstack([tiles[value] for value in row]) for row in grid])


def _mark(grid: Grid, cells: list[list[int]], value: int) -> None:
    for x, y in cells:
        grid[y, x] = value


def _mark_things(grid: Grid, things: list[dict[str, Any]], values: dict[str, int]) -> None:
    for thing in things:
        if thing["kind"] in values:
            closed_sides = sum(SIDES[side] for side in thing.get("sides", []))
            _mark(grid, [thing["cell"]], values[thing["kind"]] + closed_sides)


def _repeat(option: str, values: Sequence[str]) -> list[str]:
    # A lone name is a sequence too, of letters.
    if isinstance(values, str):
        values = [values]
    return [f"{option}={value}" for value in values]


gymnasium.register("Snake-v0", entry_point=f"{__name__}:SnakeEnv")

if __name__ == "__main__":
    with gymnasium.make("Snake-v0", program=sys.argv[1] if sys.argv[1:] else "snake") as env:
        env.reset(seed=1)
        steps, started = 100_000, time.perf_counter()
        for _ in range(steps):
            terminated, truncated = env.step(env.action_space.sample())[2:4]
            if terminated or truncated:
                env.reset()
        print(round(steps / (time.perf_counter() - started)), "steps a second")
