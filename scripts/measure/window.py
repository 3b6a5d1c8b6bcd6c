"""Figures of the real window, on the display that this is run under."""

import os
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from autopilot import circling

PANEL_COLOR = bytes.fromhex("1f4338")
HOUR_OF_TICKS = 72_000


@contextmanager
def running(*command: str) -> Iterator[int]:
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            yield process.pid
        finally:
            process.kill()


def wait_for_picture() -> None:
    deadline = time.monotonic() + 60
    grab = ["import", "-window", "root", "-crop", "1280x1+0+450", "-depth", "8", "rgb:-"]
    while PANEL_COLOR not in subprocess.check_output(grab):
        if time.monotonic() > deadline:
            raise TimeoutError("the game drew nothing")


def press(keys: str, delay_ms: int = 60) -> None:
    subprocess.run(["xdotool", "key", "--delay", str(delay_ms), *keys.split()], check=True)


def cpu_share(pid: int) -> str:
    def used() -> float:
        fields = Path(f"/proc/{pid}/stat").read_text().split()
        return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")

    time.sleep(2)
    before = used()
    time.sleep(10)
    return f"{(used() - before) / 10:.1%} of a core"


def memory(pid: int) -> str:
    return f"{int(Path(f'/proc/{pid}/statm').read_text().split()[1]) * os.sysconf('SC_PAGESIZE') / 1e6:.0f} MB"


def figures(program: str, folder: Path) -> Iterator[tuple[str, ...]]:
    game, hour = (program, "--data-dir", str(folder)), circling(program, folder, HOUR_OF_TICKS)
    with running("openbox"):
        time.sleep(1)
        started = time.monotonic()
        with running(*game, "--level", "classic") as pid:
            wait_for_picture()
            yield "time to the first frame", f"{time.monotonic() - started:.1f} s"
            yield "CPU on the waiting board", cpu_share(pid)
            press("Down space")
            yield "CPU while paused", cpu_share(pid)
            press("r Down space " * 50, 30)
            before = memory(pid)
            press("r Down space " * 1000, 30)
            yield "resident memory before and after 1,000 restarts", f"{before}, {memory(pid)}"
        time.sleep(1)
        with running(*game, hour) as pid:
            wait_for_picture()
            press("Up " * 6)
            time.sleep(3)
            before = memory(pid)
            time.sleep(HOUR_OF_TICKS * 0.05 / 64 + 5)
            yield "resident memory before and after an hour's ticks at 64×", f"{before}, {memory(pid)}"
