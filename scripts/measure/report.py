"""Puts fresh figures between the markers in docs/performance.md. Usage: report.py PROGRAM (see scripts/figures)"""

import gzip
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

import autopilot
import window

DOCUMENT = Path("docs/performance.md")


def benchmarks() -> Iterator[tuple[str, ...]]:
    command = ["cargo", "bench", "--locked", "--features", "bench", "--bench", "speed"]
    name = ""
    for line in subprocess.check_output(command, text=True).splitlines():
        if heading := re.search(r"─ (\w+_(?:at|on)\w*)", line):
            name = heading[1].replace("_", " ")
        elif row := re.search(r"─ (.+?) +[\d.]+ \w+ +│ ([\d.]+ \w+) +│ ([\d.]+ \w+)", line):
            case, slowest, median = row.groups()
            yield f"{name} {case}", median, slowest if "decision" in name else ""


def download() -> Iterator[tuple[str, ...]]:
    size = sum(len(gzip.compress(path.read_bytes(), 6)) for path in Path("dist").iterdir() if path.is_file())
    yield "web download, gzipped", f"{size / 1e6:.2f} MB"


def fill(marker: str, header: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> None:
    table = "".join(f"| {' | '.join(row)} |\n" for row in [header, ("---",) * len(header), *rows])
    print(table, flush=True)
    opening = f"<!-- {marker} -->\n"
    before, rest = DOCUMENT.read_text(encoding="utf-8").split(opening)
    DOCUMENT.write_text(before + opening + table + rest[rest.index("<!-- end -->") :], encoding="utf-8")


if __name__ == "__main__":
    program = sys.argv[1]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        fill("benchmarks", ("benchmark", "median", "slowest"), benchmarks())
        fill("autopilot", ("board", "wins", "mean steps", "CPU a game"), autopilot.results(program, folder))
        fill("twists", ("twist", "foods", "reached", "mean steps"), autopilot.twists(program, folder))
        whole = [*autopilot.tick_rate(program, folder), *window.figures(program, folder), *download()]
        fill("program", ("figure", "measured"), whole)
