"""Takes the safe step that is nearest to the food. Watch it: snake --bot "python3 examples/greedy_bot.py" """

import json
import subprocess
import sys
from typing import IO, Any

STEPS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}


def choose(state: dict[str, Any], board: dict[str, Any]) -> str:
    head_x, head_y = state["snakes"][state.get("you", 0)]["body"][0]
    bodies = [cell for snake in state["snakes"] if not snake["death"] for cell in snake["body"]]

    def cost(press: str) -> tuple[bool, int]:
        x, y = (head_x + STEPS[press][0]) % board["width"], (head_y + STEPS[press][1]) % board["height"]
        distance = min((abs(x - food_x) + abs(y - food_y) for food_x, food_y in state["food"]), default=0)
        return [x, y] in board["walls"] or [x, y] in bodies, distance

    return min(STEPS, key=cost)


def play(states: IO[str], presses: IO[str]) -> None:
    for line in states:
        state = json.loads(line)
        if "room" in state:
            print("Join at", state["link"], file=sys.stderr)
            continue
        if state["tick"] == 0:
            board = state
        if state["outcome"] == "playing":
            print(choose(state, board), file=presses, flush=True)
        else:
            print(state["snakes"][state.get("you", 0)]["score"], "points in", state["tick"], "ticks", file=sys.stderr)


if __name__ == "__main__":
    if command := sys.argv[1:]:
        # It starts the game itself, as in: greedy_bot.py snake bot --games 10
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
            assert game.stdin and game.stdout
            play(game.stdout, game.stdin)
    else:
        play(sys.stdin, sys.stdout)
