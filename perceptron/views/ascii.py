"""The plot, in ASCII, within 80 columns."""

from collections.abc import Sequence
from itertools import cycle

from perceptron.labels import Label
from perceptron.models import Model
from perceptron.outcome import Outcome
from perceptron.views.geometry import Scene, absence
from perceptron.views.grid import Cell, Grid
from perceptron.views.text import WIDTH, glued, name, wrap

COLUMNS, ROWS = 64, 18
MARGIN = 2  # columns on each side of the first and last tick
TWO_MARKS, MANY_MARKS, OTHERS = "o+", "abcdefghijklmnpqrstuvwyz", "?"
WRONG, MIXED, SHADE, OLD, CHOSEN = "X", "#", ".", ":", "@"
CLASS_COLOURS = ("36", "33", "35", "32", "34")
COLOURS = frozendict({WRONG: "1;31", CHOSEN: "1;7", SHADE: "2", OLD: "2"})


def plot(result: Outcome, colour: bool = False) -> str:
    """Draw the samples and the boundary."""
    return draw(Scene(result.task, [result.model]), result.model, result.mistakes, colour)


def draw(
    scene: Scene,
    model: Model,
    mistakes: Sequence[int],
    colour: bool,
    chosen: Sequence[int] = (),
    old: Model | None = None,
    rows: int = ROWS,
) -> str:
    """One picture: shading, then the boundary, then the samples."""
    if scene.data.X.width != 2:  # up is the row number
        rows = min(rows, 3 * len(scene.data.X) + 3)
    # A whole number of cells between ticks, so that each tick is where it claims to be.
    width, height = COLUMNS - COLUMNS % scene.across.intervals, rows - rows % scene.up.intervals
    classes = scene.data.classes
    marks = TWO_MARKS if len(classes) == 2 else MANY_MARKS.ljust(len(classes), OTHERS)

    grid = Grid(scene, model, width, height, MARGIN)
    canvas = dict.fromkeys(grid.shaded() if len(classes) == 2 else (), SHADE)
    if old:
        canvas |= dict.fromkeys(Grid(scene, old, width, height, MARGIN).boundary(), OLD)
    canvas |= (boundary := grid.boundary())
    places = scene.places(model, width, height)
    samples: dict[Cell, str] = {}
    for place, target in set(zip(places, scene.data.targets)):
        samples[place] = MIXED if place in samples else marks[target]
    samples |= {places[i]: WRONG for i in mistakes if samples[places[i]] != MIXED}
    canvas |= samples | {places[i]: CHOSEN for i in chosen}

    palette = COLOURS | dict(zip(marks, cycle(CLASS_COLOURS)))
    painted = {mark: f"\x1b[{code}m{mark}\x1b[0m" for mark, code in palette.items() if colour}
    columns = range(-MARGIN, width + MARGIN + 1)
    cells = ([canvas.get((x, y), " ") for x in columns] for y in range(height + 1))
    picture = ["".join(painted.get(mark, mark) for mark in row) for row in cells]

    strokes = "".join(sorted(set(boundary.values())))
    last = f"[{strokes}] boundary" if boundary else f"({absence(model)})"
    legend = wrap("  ".join(map(glued, [*_key(classes, marks, {*canvas.values()}), last])), "  ")
    for mark, coloured in painted.items():
        legend = legend.replace(f"[{mark}]", f"[{coloured}]", 1)
    return _framed(scene, picture, width) + "\n" + legend


def _key(classes: Sequence[Label], marks: str, drawn: set[str]) -> list[str]:
    others = {
        OTHERS: "other classes",
        WRONG: "misclassified",
        MIXED: "both classes" if len(classes) == 2 else "several classes",
        CHOSEN: "the mistake",
        SHADE: f"side of {name(classes[1])}",
        OLD: "boundary before",
    }
    meanings = {mark: name(label) for mark, label in zip(marks, classes) if mark != OTHERS}
    meanings |= {mark: meaning for mark, meaning in others.items() if mark in drawn}
    return [f"[{mark}] {meaning}" for mark, meaning in meanings.items()]


def _framed(scene: Scene, picture: list[str], width: int) -> str:
    (x_title, x_ticks), (y_title, y_ticks) = scene.across.labels(), scene.up.labels()
    gutter = max(map(len, y_ticks))
    x_gap, y_gap = width // scene.across.intervals, (len(picture) - 1) // scene.up.intervals
    lines = [wrap(y_title, first=" " * gutter)]
    for y in reversed(range(len(picture))):
        tick = "" if y % y_gap else y_ticks[y // y_gap]
        lines.append(f"{tick:>{gutter}} |{picture[y]}".rstrip())
    base = "-" * MARGIN + "+".ljust(x_gap, "-") * scene.across.intervals + "+" + "-" * MARGIN
    numbers = ""
    for k, tick in enumerate(x_ticks):
        start = min(gutter + 2 + MARGIN + k * x_gap - len(tick) // 2, WIDTH - len(tick))
        if start > len(numbers) or not k:  # a tick that would touch the last is left bare
            numbers = numbers.ljust(start) + tick
    title = wrap(x_title, first=" " * (gutter + max(0, 4 + (width - len(x_title)) // 2)), indent=2)
    return "\n".join([*lines, f"{'':{gutter}} +{base}", numbers, title])
