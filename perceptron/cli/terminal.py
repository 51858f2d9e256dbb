"""What is done only on a terminal: colour, a progress line and moving pictures."""

import os
import sys
import time
from collections.abc import Sequence
lazy from shutil import get_terminal_size

SECONDS = 5  # for a whole animation


def is_screen(stream: object) -> bool:
    return bool(getattr(stream, "isatty", bool)()) and os.environ.get("TERM") != "dumb"


def wants_colour() -> bool:
    return is_screen(sys.stdout) and not os.environ.get("NO_COLOR")


class ProgressLine:
    """One line on standard error, which appears only when work is long."""

    def __init__(self) -> None:
        self.due = time.monotonic() + 0.5 if is_screen(sys.stderr) else float("inf")
        self.shown = False

    def __call__(self, message: str) -> None:
        if (now := time.monotonic()) >= self.due:
            self.due, self.shown = now + 0.1, True
            line = message[: get_terminal_size().columns - 1]
            print(f"\r{line}\x1b[K", end="", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self.shown:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)
            self.shown = False


def plot_rows(usual: int) -> int:
    """As many as leave room on the screen for the caption, the axes and the legend."""
    return max(6, min(usual, get_terminal_size().lines - 9)) if is_screen(sys.stdout) else usual


def play(frames: Sequence[str]) -> None:
    if not is_screen(sys.stdout):
        for frame in frames:
            print(frame, end="\n\n")
        return
    try:
        print("\x1b[?1049h\x1b[?25l", end="")  # a second screen, with no cursor
        for frame in frames:
            print("\x1b[H" + frame.replace("\n", "\x1b[K\n") + "\x1b[J", end="", flush=True)
            time.sleep(min(0.7, SECONDS / len(frames)))
    finally:
        print("\x1b[0m\x1b[?25h\x1b[?1049l", end="", flush=True)
