"""The figure as SVG: samples, regions and boundary, above a learning curve."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from fractions import Fraction
from html import escape
from typing import NamedTuple

from perceptron.outcome import Outcome
from perceptron.replay import learning_curve
from perceptron.vector import Number, Vector
from perceptron.views.geometry import Axis, Scene, absence
from perceptron.views.regions import regions
from perceptron.views.report import STOPS
from perceptron.views.text import count, name

WIDTH, HEIGHT = 860, 720
MARGIN = Fraction(1, 30)  # between the outer ticks and the frame
MOST_IN_LEGEND = 14
# Okabe and Ito's colours, which the colour-blind can tell apart; and shapes, for grey print.
COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#666666")
CIRCLE, RING = (f"m-{r} 0a{r} {r} 0 1 0 {2 * r} 0a{r} {r} 0 1 0-{2 * r} 0" for r in (4, 8))
SHAPES = (CIRCLE, "m-3.6-3.6h7.2v7.2h-7.2z", "m0-5l4.7 8.4h-9.4z", "m0-5l5 5l-5 5l-5-5z")
WRONG = 'fill="none" stroke="#c00000" stroke-width="1.2"'
BOUNDARY = 'fill="none" stroke="#000" stroke-width="1.8" stroke-linecap="round"'
FRAME = 'fill="none" stroke="#444"'


class Panel(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    def at(self, across: Number | float, up: Number | float) -> tuple[float, float]:
        """The spot that is these shares of the way along the two axes."""
        margin = float(MARGIN)
        x, y = ((float(share) + margin) / (1 + 2 * margin) for share in (across, up))
        return round(self.left + x * self.width, 1), round(self.top + (1 - y) * self.height, 1)

    def path(self, corners: Iterable[Vector | tuple[float, float]]) -> str:
        return "M" + "L".join("{} {}".format(*self.at(c[0], c[1])) for c in corners)


MAIN, CURVE = Panel(90, 50, 540, 420), Panel(90, 540, 540, 120)


def svg(result: Outcome) -> str:
    """Draw the result as an SVG document."""
    errors = f"{count(result.errors, 'error')} in {count(len(result.task.X), 'row')}"
    updates = count(result.updates, "update")
    title = f"{name(result.task.algo)}: {STOPS[result.stop]}; {updates}, {errors}"
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}"'
        f' viewBox="0 0 {WIDTH} {HEIGHT}" font-family="sans-serif" font-size="13">',
        f"<title>{escape(title)}</title>",
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>',
        _text(MAIN.left, 32, title, "start", 'font-size="15" font-weight="bold"'),
        *_samples(result),
        *_curve(result),
        "</svg>\n",
    ]
    return "\n".join(parts)


def _samples(result: Outcome) -> Iterator[str]:
    scene = Scene(result.task, [result.model])
    areas: defaultdict[int, list[str]] = defaultdict(list)
    border: list[str] = []
    for k, polygon, sides in regions(scene, result.model, MARGIN):
        if polygon and scene.has_regions:
            areas[k].append(MAIN.path(polygon) + "z")
        if k:  # every boundary has a later class on one of its sides
            border += map(MAIN.path, sides)
    for k, area in areas.items():
        yield _path("".join(area), f'fill="{COLOURS[k % len(COLOURS)]}" fill-opacity="0.13"')
    yield from _axes(MAIN, scene.across, scene.up)

    # Samples that fall on one pixel are drawn once.
    places = scene.places(result.model, MAIN.width, MAIN.height)
    moves = {(x, y): MAIN.path([(x / MAIN.width, y / MAIN.height)]) for x, y in set(places)}
    for place, k in dict.fromkeys(zip(places, scene.data.targets)):
        yield _mark(moves[place], k)
    yield _path("".join(dict.fromkeys(moves[places[i]] + RING for i in result.mistakes)), WRONG)
    yield _path("".join(border), BOUNDARY)
    yield from _legend(result, has_boundary=bool(border))


def _legend(result: Outcome, has_boundary: bool) -> Iterator[str]:
    classes = result.task.data.classes
    key = [(_mark("", k), name(label, 24)) for k, label in enumerate(classes[:MOST_IN_LEGEND])]
    if len(classes) > MOST_IN_LEGEND:
        key.append(("", f"and {len(classes) - MOST_IN_LEGEND} more"))
    if result.mistakes:
        key.append((_path(RING, WRONG), "misclassified"))
    line = _path("m-9 0h18", BOUNDARY)
    key.append((line, "boundary") if has_boundary else ("", absence(result.model)))
    for k, (symbol, meaning) in enumerate(key):
        x, y = MAIN.left + MAIN.width + 26, MAIN.top + 12 + 24 * k
        yield f'<g transform="translate({x} {y})">{symbol}{_text(16, 4, meaning, "start")}</g>'


def _curve(result: Outcome) -> Iterator[str]:
    x_title, y_title, curve = learning_curve(result)
    across = Axis.around(min(curve), max(1, *curve), 8, x_title, whole=True)
    up = Axis.around(0, max(1, *curve.values()), 4, y_title, whole=True)
    points = [(across.share(x), up.share(y)) for x, y in curve.items()]
    yield from _axes(CURVE, across, up)
    yield _path(CURVE.path(points), f'{FRAME} stroke-width="1.4"')
    if len(points) <= 40:
        yield _path("".join(CURVE.path([point]) + CIRCLE for point in points), 'fill="#444"')


def _axes(panel: Panel, across: Axis, up: Axis) -> Iterator[str]:
    left, top, width, height = panel
    (x_title, x_ticks), (y_title, y_ticks) = across.labels(), up.labels()
    yield _path(f"M{left} {top}h{width}v{height}h{-width}z", FRAME)
    for k, tick in enumerate(x_ticks):
        x, _ = panel.at(k / across.intervals, 0)
        yield _path(f"M{x} {top + height}v5", FRAME) + _text(x, top + height + 19, tick)
    for k, tick in enumerate(y_ticks):
        _, y = panel.at(0, k / up.intervals)
        yield _path(f"M{left} {y}h-5", FRAME) + _text(left - 8, round(y + 4, 1), tick, "end")
    yield _text(left + width / 2, top + height + 40, x_title)
    inset = max(12, left - 24 - 8 * max(map(len, y_ticks)))
    yield _text(-top - height / 2, inset, y_title, extra='transform="rotate(-90)"')


def _mark(move: str, k: int) -> str:
    colour = COLOURS[k % len(COLOURS)]
    return _path(move + SHAPES[k % len(SHAPES)], f'fill="{colour}" stroke="#fff" stroke-width=".5"')


def _path(outline: str, style: str) -> str:
    return f'<path d="{outline}" {style}/>' if outline else ""


def _text(x: float, y: float, text: str, anchor: str = "middle", extra: str = "") -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" {extra}>{escape(text)}</text>'
