"""The plot, in ASCII, within 80 columns."""

from collections.abc import Sequence
from fractions import Fraction

from perceptron.models import Linear, Model, Scores
from perceptron.outcome import Outcome
from perceptron.views.geometry import Scene, absence
from perceptron.views.text import glued, name, wrap

COLUMNS, ROWS = 64, 18
MARGIN = 2  # columns on each side of the first and last tick
TWO_MARKS, MANY_MARKS, OTHERS = "o+", "abcdefghijklmnpqrstuvwyz", "?"
WRONG, MIXED, SHADE, OLD, CHOSEN = "X", "#", ".", ":", "@"
CLASS_COLOURS = ("36", "33", "35", "32", "34")
COLOURS = frozendict({WRONG: "1;31", CHOSEN: "1;7", SHADE: "2", OLD: "2"})

type Cell = tuple[int, int]  # column, and row from the bottom


def plot(result: Outcome, colour: bool = False) -> str:
    """Draw the samples and the boundary."""
    scene = Scene(result.task.data, [result.model])
    return draw(scene, result.model, result.mistakes, result.task.problem.tie, colour)


def draw(
    scene: Scene,
    model: Model,
    mistakes: Sequence[int],
    tie: int,
    colour: bool,
    chosen: Sequence[int] = (),
    old: Model | None = None,
    rows: int = ROWS,
) -> str:
    """One picture: shading, then the boundary, then the samples."""
    # A whole number of cells between ticks, so that each tick is where it claims to be.
    width, height = COLUMNS - COLUMNS % scene.across.intervals, rows - rows % scene.up.intervals
    classes = scene.data.classes
    marks = TWO_MARKS if len(classes) == 2 else MANY_MARKS.ljust(len(classes), OTHERS)

    field = _Field(scene, model, width, height, tie)
    shading = field.shading() if len(classes) == 2 else {}
    boundary = field.boundary()
    faded = dict.fromkeys(_Field(scene, old, width, height, tie).boundary(), OLD) if old else {}
    places = scene.places(model, width, height)
    samples: dict[Cell, str] = {}
    for place, target in set(zip(places, scene.data.targets)):
        samples[place] = MIXED if place in samples else marks[target]
    samples |= {places[i]: WRONG for i in mistakes if samples[places[i]] != MIXED}
    samples |= {places[i]: CHOSEN for i in chosen}
    canvas = shading | faded | boundary | samples

    meanings = {
        **{mark: name(label) for mark, label in zip(marks, classes) if mark != OTHERS},
        OTHERS: "other classes",
        WRONG: "misclassified",
        MIXED: "both classes" if len(classes) == 2 else "several classes",
        CHOSEN: "the mistake",
        SHADE: f"side of {name(classes[1])}",
        OLD: "boundary before",
    }
    shown = set(canvas.values()) | set(marks[: len(classes)])
    palette = (
        COLOURS | {mark: CLASS_COLOURS[k % 5] for k, mark in enumerate(marks)} if colour else {}
    )

    def paint(mark: str) -> str:
        return f"\x1b[{palette[mark]}m{mark}\x1b[0m" if mark in palette else mark

    key = [glued(f"[{mark}] {meaning}") for mark, meaning in meanings.items() if mark in shown]
    strokes = "".join(sorted(set(boundary.values())))
    key.append(glued(f"[{strokes}] boundary" if boundary else f"({absence(model)})"))
    picture = [
        "".join(paint(canvas.get((x, y), " ")) for x in range(-MARGIN, width + MARGIN + 1))
        for y in range(height + 1)
    ]
    legend = wrap("  ".join(key), first="  ")
    for mark in palette:
        legend = legend.replace(f"[{mark}]", f"[{paint(mark)}]", 1)
    return _framed(scene, picture, width) + "\n" + legend


class _Field:
    """The scores at the centre of every cell, and of one more ring of cells outside the frame."""

    def __init__(self, scene: Scene, model: Model, width: int, height: int, tie: int) -> None:
        xs, ys = range(-MARGIN - 1, width + MARGIN + 2), range(-1, height + 2)
        self.inside = {(x, y) for x in xs[1:-1] for y in ys[1:-1]}
        scores = scene.field(
            model, [Fraction(x, width) for x in xs], [Fraction(y, height) for y in ys]
        )
        if scene.by_score and isinstance(model, Linear) and not any(model.w):
            scores = Scores([[model.b] * len(xs) * len(ys)], 1)
        cells = [(x, y) for y in ys for x in xs]
        self.winner = dict(zip(cells, scores.winners(tie)))
        columns = scores.columns if len(scores.columns) > 1 else [[0] * len(cells), *scores.columns]
        self.scores = dict(zip(cells, zip(*columns)))

    def shading(self) -> dict[Cell, str]:
        return {(x, y): SHADE for x, y in self.inside if (x + 2 * y) % 4 == 0 and self.winner[x, y]}

    def boundary(self) -> dict[Cell, str]:
        """Of two neighbours in different classes, the one nearer to a draw is on the boundary."""
        winner, strokes = self.winner, {}
        for (x, y), own in winner.items():
            for neighbour in (x + 1, y), (x, y + 1):
                if (other := winner.get(neighbour, own)) != own:
                    cell = min((x, y), neighbour, key=lambda c: abs(self._lead(c, own, other)))
                    if cell in self.inside:
                        strokes[cell] = self._stroke(cell, own, other)
        return strokes

    def _lead(self, cell: Cell, own: int, other: int) -> int | Fraction:
        return self.scores[cell][own] - self.scores[cell][other]

    def _stroke(self, cell: Cell, own: int, other: int) -> str:
        """The boundary runs across the direction in which the score changes."""
        x, y = cell
        dx = self._lead((x + 1, y), own, other) - self._lead((x - 1, y), own, other)
        dy = self._lead((x, y + 1), own, other) - self._lead((x, y - 1), own, other)
        if abs(dx) > 2 * abs(dy):
            return "|"
        return "-" if abs(dy) > 2 * abs(dx) else "\\" if dx * dy > 0 else "/"


def _framed(scene: Scene, picture: list[str], width: int) -> str:
    (x_title, x_ticks), (y_title, y_ticks) = scene.across.labels(), scene.up.labels()
    gutter = max(map(len, y_ticks))
    x_gap, y_gap = width // scene.across.intervals, (len(picture) - 1) // scene.up.intervals
    lines = [wrap(y_title, first=" " * gutter)]
    for y in reversed(range(len(picture))):
        tick = "" if y % y_gap else y_ticks[y // y_gap]
        lines.append(f"{tick:>{gutter}} |{picture[y]}".rstrip())
    base = "".join(
        "-+"[0 <= x <= width and x % x_gap == 0] for x in range(-MARGIN, width + MARGIN + 1)
    )
    numbers = ""
    for k, tick in enumerate(x_ticks):
        start = min(gutter + 2 + MARGIN + k * x_gap - len(tick) // 2, 80 - len(tick))
        if start > len(numbers) or not k:
            numbers = numbers.ljust(start) + tick
    title = wrap(x_title, first=" " * max(0, gutter + 4 + (width - len(x_title)) // 2))
    return "\n".join([*lines, f"{'':{gutter}} +{base}", numbers, title])
