"""Figures that need no window."""

import json
import resource
import statistics
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

# No constant of the autopilot, and no maze's par, was chosen on these.
FIRST_SEED = 1_000_000
TWISTS = "stones swap warp drift crates keys shields poison holes mirror trail dark squeeze rush"


def room(folder: Path, width: int, height: int, snake: str, keys: str = "") -> str:
    """Writes an empty walled level, and returns its path."""
    floor = [snake.ljust(width, "."), *["." * width] * (height - 1)]
    rows = ["#" * (width + 2), *(f"#{row}#" for row in floor), "#" * (width + 2)]
    path = folder / "room.toml"
    path.write_text(keys + "\nmap = '''\n" + "\n".join(rows) + "'''\n")
    return str(path)


def timed(command: list[str]) -> tuple[list[Any], float]:
    """The command's summary lines, and the CPU seconds it took."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    lines = subprocess.check_output(command, text=True).splitlines()
    return [json.loads(line) for line in lines], sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def results(program: str, folder: Path) -> Iterator[tuple[str, ...]]:
    def solve(level: str, games: int) -> tuple[list[Any], float]:
        return timed([program, "solve", "--level", level, "--seed", str(FIRST_SEED), "--games", str(games)])

    def row(name: str, batches: list[tuple[list[Any], float]]) -> tuple[str, ...]:
        games = [game for batch, _ in batches for game in batch]
        steps = [game["ticks"] for game in games if game["outcome"] == "won"]
        seconds = sum(seconds for _, seconds in batches) / len(games)
        mean = f"{statistics.mean(steps):,.0f}" if steps else ""
        return name, f"{len(steps):,} of {len(games):,}", mean, f"{seconds:.3f} s"

    yield row("30×30, length 2", [solve(room(folder, 30, 30, "o>"), 100)])
    yield row("`classic`", [solve("classic", 100)])
    sizes = [(width, height) for width in range(3, 17) for height in range(3, 17)]
    yield row("every size from 3×3 to 16×16, length 1", [solve(room(folder, *size, ">"), 10) for size in sizes])
    for mode in ("sprint", "pocket"):
        yield row(f"`{mode}` (solid tail)", [solve(mode, 20)])
    yield row("the 30 mazes, 20 games each", [solve(f"maze-{number:02}", 20) for number in range(1, 31)])
    yield row("the 24 twist mazes, 20 games each", [solve(f"twist-{number:02}", 20) for number in range(1, 25)])


def pillars(program: str, folder: Path) -> Iterator[tuple[str, ...]]:
    """One wall in the middle of a room makes the autopilot play as in a maze."""
    for side, games in ((40, 10), (64, 3)):
        level = Path(room(folder, side, side, "oo>"))
        command = [program, "solve", "--level", str(level), "--seed", str(FIRST_SEED), "--games", str(games)]
        _, empty = timed(command)
        rows = level.read_text().splitlines()
        middle = side // 2
        rows[middle] = rows[middle][:middle] + "#" + rows[middle][middle + 1 :]
        level.write_text("\n".join(rows))
        summaries, walled = timed(command)
        shares = [game["length"] / (side * side - 1) for game in summaries]
        least, most = min(shares), max(shares)
        yield f"{side}×{side}", f"{empty / games:.1f} s", f"{walled / games:.1f} s", f"{least:.1%} to {most:.1%}"


def twists(program: str, folder: Path) -> Iterator[tuple[str, ...]]:
    """On `arcade`, with a goal added so that a game ends as soon as it counts."""
    arcade, level = Path("assets/levels/arcade.toml").read_text(), folder / "arcade.toml"
    for name in TWISTS.split():
        foods = 5 if name == "trail" else 20
        level.write_text(f"goal = {foods}\n{arcade}")
        command = [program, "solve", "--level", str(level), "--twist", name, "--seed", str(FIRST_SEED)]
        games, _ = timed([*command, "--games", "100"])
        steps = [game["ticks"] for game in games if game["outcome"] == "won"]
        yield f"`{name}`", str(foods), f"{len(steps)} of 100", f"{statistics.mean(steps):,.0f}"


def battles(program: str) -> Iterator[tuple[str, ...]]:
    """Rounds of `battle` between hard rivals."""
    for rivals, rounds in [(2, 1000), (4, 400)]:
        command = [program, "bot", "--level", "battle", "--snakes", "0", *["--rival", "hard"] * rivals]
        command += ["--seed", str(FIRST_SEED), "--games", str(rounds)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            ends = [json.loads(line) for line in process.stdout or [] if '"outcome":"playing"' not in line]

        deaths = [snake["death"] for end in ends for snake in end["snakes"] if snake["death"]]
        on_another = sum(death in ("head_on", "snake") for death in deaths) / len(deaths)
        winners = [end.get("winner") for end in ends]
        wins = ", ".join(str(winners.count(seat)) for seat in range(rivals))
        seconds = [end["tick"] * end["step_ms"] / 1000 for end in ends]
        lengths = f"{statistics.median(seconds):.0f} s", f"{max(seconds):.0f} s"
        yield str(rivals), wins, str(winners.count(None)), f"{on_another:.0%}", *lengths


def circling(program: str, folder: Path, ticks: int) -> str:
    """Records a snake going round a square at 50 ms a step, and returns the replay's path."""
    replay, level = str(folder / "long.replay"), room(folder, 27, 25, "ooo>", "step_ms = 50\npeaceful = true")
    presses = "".join(turn + "\n" * 10 for turn in "RDLU") * (ticks // 40)
    command = [program, "bot", "--level", level, "--seed", "1", "--record", replay]
    subprocess.run(command, input=presses, text=True, stdout=subprocess.DEVNULL, check=True)
    return replay


def tick_rate(program: str, folder: Path) -> Iterator[tuple[str, ...]]:
    [summary], seconds = timed([program, "verify", circling(program, folder, 1_000_000)])
    yield "ticks per second without a window (`snake verify`)", f"{round(summary['ticks'] / seconds, -4):,.0f}"
