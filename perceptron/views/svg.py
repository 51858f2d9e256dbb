"""The figure as SVG: samples, regions and boundary, above a learning curve."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from html import escape
from typing import NamedTuple

from perceptron.experiments import learning_curve
from perceptron.models import Linear
from perceptron.outcome import Outcome
from perceptron.vector import Number
from perceptron.views.geometry import Axis, Scene, absence
from perceptron.views.regions import regions
from perceptron.views.summaries import STOPS
from perceptron.views.text import count, name

WIDTH, HEIGHT = 860, 720
MARGIN = Fraction(1, 30)  # between the outer ticks and the frame
MOST_IN_LEGEND = 14
# Okabe and Ito's colours, which the colour-blind can tell apart; and shapes, for grey print.
COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#666666")
SHAPES = (
    "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
    "m-3.6-3.6h7.2v7.2h-7.2z",
    "m0-5l4.7 8.4h-9.4z",
    "m0-5l5 5l-5 5l-5-5z",
)
RING = "m-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0"
RING_STYLE = 'fill="none" stroke="#c00000" stroke-width="1.2"'
LINE_STYLE = 'fill="none" stroke="#000" stroke-width="1.8" stroke-linecap="round"'


class Panel(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    def at(self, across: Number, up: Number) -> tuple[float, float]:
        """The spot that is these shares of the way along the two axes."""
        margin = float(MARGIN)
        x, y = ((float(share) + margin) / (1 + 2 * margin) for share in (across, up))
        return round(self.left + x * self.width, 1), round(self.top + (1 - y) * self.height, 1)

    def path(self, corners: Iterable[Sequence[Number]]) -> str:
        return "M" + "L".join("{} {}".format(*self.at(*corner[:2])) for corner in corners)


MAIN, CURVE = Panel(90, 50, 540, 420), Panel(90, 540, 540, 120)


def svg(result: Outcome) -> str:
    """Draw the result as an SVG document."""
    task = result.task
    errors = f"{count(result.errors, 'error')} in {count(len(task.X), 'row')}"
    title = f"{name(task.algo)}: {STOPS[result.stop]}; {count(result.updates, 'update')}, {errors}"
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
    data, model = result.task.data, result.model
    scene = Scene(data, [model])
    areas: defaultdict[int, str] = defaultdict(str)
    border = ""
    if not (scene.by_score and isinstance(model, Linear) and not any(model.w)):
        for k, polygon, sides in regions(scene, model, result.task.problem.tie, MARGIN):
            areas[k] += MAIN.path(polygon) + "z" if polygon else ""
            border += "".join(map(MAIN.path, sides if k else ()))  # both sides would draw it
    for k, area in areas.items() if scene.has_regions else ():
        yield f'<path d="{area}" fill="{COLOURS[k % len(COLOURS)]}" fill-opacity="0.13"/>'
    yield from _axes(MAIN, scene.across, scene.up)

    # Samples that fall on one pixel are drawn once.
    places = scene.places(model, MAIN.width, MAIN.height)
    spots = {
        (x, y): "M{} {}".format(*MAIN.at(Fraction(x, MAIN.width), Fraction(y, MAIN.height)))
        for x, y in set(places)
    }
    for place, k in dict.fromkeys(zip(places, data.targets)):
        yield _mark(spots[place], k)
    rings = "".join(dict.fromkeys(spots[places[i]] + RING for i in result.mistakes))
    yield f'<path d="{rings}" {RING_STYLE}/>\n<path d="{border}" {LINE_STYLE}/>'

    x = MAIN.left + MAIN.width + 26
    key = [
        (_mark("{}", k), name(label, 24)) for k, label in enumerate(data.classes[:MOST_IN_LEGEND])
    ]
    if len(data.classes) > MOST_IN_LEGEND:
        key.append(("", f"and {len(data.classes) - MOST_IN_LEGEND} more"))
    if rings:
        key.append((f'<path d="{{}}{RING}" {RING_STYLE}/>', "misclassified"))
    key.append(
        (f'<path d="{{}}m-9 0h18" {LINE_STYLE}/>', "boundary") if border else ("", absence(model))
    )
    for k, (symbol, meaning) in enumerate(key):
        y = MAIN.top + 12 + 24 * k
        yield symbol.format(f"M{x} {y}") + _text(
            x + (16 if symbol else -14), y + 4, meaning, "start"
        )


def _mark(move: str, k: int) -> str:
    return f'<path d="{move}{SHAPES[k % len(SHAPES)]}" fill="{COLOURS[k % len(COLOURS)]}" stroke="#fff" stroke-width=".5"/>'


def _curve(result: Outcome) -> Iterator[str]:
    x_title, y_title, curve = learning_curve(result)
    across = Axis.around(min(curve), max(curve), 8, x_title, whole=True)
    up = Axis.around(0, max(1, *curve.values()), 4, y_title, whole=True)
    points = [(across.share(x), up.share(y)) for x, y in curve.items()]
    yield from _axes(CURVE, across, up)
    yield f'<path d="{CURVE.path(points)}" fill="none" stroke="#444" stroke-width="1.4"/>'
    for point in points if len(points) <= 40 else ():
        yield '<circle cx="{}" cy="{}" r="2.5" fill="#444"/>'.format(*CURVE.at(*point))


def _axes(panel: Panel, across: Axis, up: Axis) -> Iterator[str]:
    left, top, width, height = panel
    (x_title, x_ticks), (y_title, y_ticks) = across.labels(), up.labels()
    yield f'<path d="M{left} {top}h{width}v{height}h{-width}z" fill="none" stroke="#444"/>'
    for k, tick in enumerate(x_ticks):
        x, _ = panel.at(Fraction(k, across.intervals), 0)
        yield f'<path d="M{x} {top + height}v5" stroke="#444"/>' + _text(
            x, top + height + 19, tick, extra='font-size="12"'
        )
    for k, tick in enumerate(y_ticks):
        _, y = panel.at(0, Fraction(k, up.intervals))
        yield f'<path d="M{left} {y}h-5" stroke="#444"/>' + _text(
            left - 8, y + 4, tick, "end", 'font-size="12"'
        )
    yield _text(left + width / 2, top + height + 40, x_title)
    inset = max(14, left - 24 - 8 * max(map(len, y_ticks)))
    yield _text(-top - height / 2, inset, y_title, extra='transform="rotate(-90)"')


def _text(x: float, y: float, text: str, anchor: str = "middle", extra: str = "") -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" {extra}>{escape(text)}</text>'
