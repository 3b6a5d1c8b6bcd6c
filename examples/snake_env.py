"""A Gymnasium environment over `snake bot`. Run as a script, it reports its speed: snake_env.py [PROGRAM]"""

import json
import subprocess
import sys
import time
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

PRESSES = "URDL"
FLOOR, WALL, PORTAL, FOOD, BODY, HEAD = range(6)

Grid = NDArray[np.uint8]


class SnakeEnv(gymnasium.Env[Grid, np.int64]):
    """An observation is the board, indexed [y, x]. An action indexes PRESSES. Food gives 1, and a crash -1."""

    def __init__(self, level: str = "arcade", max_ticks: int = 10_000, program: str = "snake") -> None:
        self._command = [program, "bot", "--level", level, "--max-ticks", str(max_ticks), "--games", str(2**63)]
        self._game: subprocess.Popen[str] | None = None
        self._state = self._start(seed=0)
        self._scenery = np.full((self._state["height"], self._state["width"]), FLOOR, np.uint8)
        _mark(self._scenery, self._state["walls"], WALL)
        _mark(self._scenery, [cell for pair in self._state["portals"] for cell in pair], PORTAL)
        self.observation_space = gymnasium.spaces.Box(FLOOR, HEAD, self._scenery.shape, np.uint8)
        self.action_space = gymnasium.spaces.Discrete(len(PRESSES))

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Grid, dict[str, Any]]:
        super().reset(seed=seed)
        if seed is None and self._state["outcome"] != "playing":
            # The process has gone on to the next seed, which is far quicker than starting another.
            self._state = self._read()
        else:
            self._state = self._start(int(self.np_random.integers(2**63)) if seed is None else seed)
        return self._observe(), self._info()

    def step(self, action: np.int64) -> tuple[Grid, float, bool, bool, dict[str, Any]]:
        if self._state["outcome"] != "playing":
            raise gymnasium.error.ResetNeeded("the game has ended")
        assert self._game
        print(PRESSES[action], file=self._game.stdin, flush=True)
        before, self._state = self._info()["score"], self._read()
        outcome, info = self._state["outcome"], self._info()
        reward = -1.0 if outcome == "over" else float(info["score"] > before)
        return self._observe(), reward, outcome in ("over", "won"), outcome == "quit", info

    def close(self) -> None:
        if self._game:
            self._game.communicate()
        self._game = None

    def _start(self, seed: int) -> dict[str, Any]:
        self.close()
        command = [*self._command, "--seed", str(seed)]
        self._game = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        return self._read()

    def _read(self) -> dict[str, Any]:
        assert self._game and self._game.stdout
        if not (line := self._game.stdout.readline()):
            raise RuntimeError(f"snake exited with status {self._game.wait()}")
        return dict(json.loads(line))

    def _observe(self) -> Grid:
        grid, body = self._scenery.copy(), self._state["snakes"][0]["body"]
        _mark(grid, self._state["food"], FOOD)
        _mark(grid, body, BODY)
        _mark(grid, body[:1], HEAD)
        return grid

    def _info(self) -> dict[str, Any]:
        return {"score": self._state["snakes"][0]["score"], "tick": self._state["tick"]}


def _mark(grid: Grid, cells: list[list[int]], value: int) -> None:
    for x, y in cells:
        grid[y, x] = value


gymnasium.register("Snake-v0", entry_point=lambda **options: SnakeEnv(**options))

if __name__ == "__main__":
    with gymnasium.make("Snake-v0", program=sys.argv[1] if sys.argv[1:] else "snake") as env:
        env.reset(seed=1)
        steps, started = 100_000, time.perf_counter()
        for _ in range(steps):
            terminated, truncated = env.step(env.action_space.sample())[2:4]
            if terminated or truncated:
                env.reset()
        print(round(steps / (time.perf_counter() - started)), "steps a second")
