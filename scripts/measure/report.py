"""Puts fresh figures between the markers in the docs. Usage: report.py PROGRAM [SITE…]"""

import gzip
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

import autopilot
import window

PERFORMANCE = Path("docs/performance.md")
REWARDS = Path("docs/rewards.md")
# A line of divan's table: a name and, unless it heads a group, the fastest, slowest and median times.
BENCHMARK_LINE = re.compile(r"─ (?P<name>.+?) +(?:[\d.]+ \w+ +│ (?P<slowest>[\d.]+ \w+) +│ (?P<median>[\d.]+ \w+)|│)")


def benchmarks() -> Iterator[tuple[str, ...]]:
    group = ""
    for line in subprocess.check_output(["cargo", "speed"], text=True).splitlines():
        row = BENCHMARK_LINE.search(line)
        if row is None:
            continue
        name = row["name"].replace("100_000", "100,000")
        if row["median"] is None:
            group = name
            continue
        # A function's name has underscores, and an argument has none.
        if "_" not in name:
            name = f"{group} {name}"
        has_a_worst_case = "decision" in name or "jump" in name
        yield name.replace("_", " "), row["median"], row["slowest"] if has_a_worst_case else ""


def browser(program: str, sites: list[str]) -> Iterator[tuple[str, ...]]:
    def size(site: str) -> str:
        # A file with no extension is another build's server.
        files = [path for path in Path(site).iterdir() if path.is_file() and path.suffix not in ("", ".br", ".gz")]
        return f"{sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) / 1e6:.2f}"

    yield "download in MB, gzipped", *map(size, sites)
    for line in subprocess.check_output(["node", "web/measure/main.js", program, *sites]).splitlines():
        yield tuple(json.loads(line))


def gymnasium(program: str) -> Iterator[tuple[str, ...]]:
    steps = int(subprocess.check_output([sys.executable, "examples/snake_env.py", program]).split()[0])
    yield "Gymnasium steps per second, with random actions on `arcade`", f"{round(steps, -3):,}"


def rewards() -> Iterator[tuple[str, ...]]:
    command = ["cargo", "bench", "--locked", "--features", "bench", "--bench", "rewards"]
    for line in subprocess.check_output(command, text=True).splitlines():
        yield tuple(line.split("\t"))


def fill(marker: str, header: tuple[str, ...], rows: Iterable[tuple[str, ...]], document: Path = PERFORMANCE) -> None:
    table = "".join(f"| {' | '.join(row)} |\n" for row in [header, ("---",) * len(header), *rows])
    print(table, flush=True)
    opening = f"<!-- {marker} -->\n"
    before, rest = document.read_text(encoding="utf-8").split(opening)
    document.write_text(before + opening + table + rest[rest.index("<!-- end -->") :], encoding="utf-8")


if __name__ == "__main__":
    program, others = sys.argv[1], sys.argv[2:]
    header: tuple[str, ...] = ("figure", "measured", *(Path(site).name for site in others))
    fill("browser", header, browser(program, ["dist", *others]))
    fill("rewards", ("reward", "how often the handicapped autopilot wins it"), rewards(), REWARDS)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        fill("benchmarks", ("benchmark", "median", "slowest"), benchmarks())
        fill("autopilot", ("board", "wins", "mean steps", "CPU time per game"), autopilot.results(program, folder))
        header = ("board", "CPU time, empty", "CPU time, one wall", "floor filled, one wall")
        fill("pillars", header, autopilot.pillars(program, folder))
        header = ("twist", "goal in apples", "games that reached it", "mean steps")
        fill("twists", header, autopilot.twists(program, folder))
        header = ("CPU snakes", "wins for each snake", "draws", "crashes into another snake", "median round", "longest")
        fill("battle", header, autopilot.battles(program))
        whole = [*autopilot.tick_rate(program, folder), *gymnasium(program), *window.figures(program, folder)]
        fill("program", ("figure", "measured"), whole)
