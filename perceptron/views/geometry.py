"""What both plots draw: the axes, where each sample falls, and the score at any spot."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import count
from math import ceil, floor
from typing import NamedTuple, Self, TypeGuard

from perceptron.exact import exact_text, magnitude, over_common_denominator
from perceptron.matrix import Matrix
from perceptron.models import Linear, Model, Scores
from perceptron.task import Task
from perceptron.vector import Number, Vector
from perceptron.views.text import name, show

LONGEST_TICK = 9

type Values = tuple[Vector, int]  # times a unit, and that unit


class Axis(NamedTuple):
    """
    >>> Axis.around(Fraction(8, 10), 6, most=6, title="x1").labels()
    ('x1', ['0', '1', '2', '3', '4', '5', '6'])
    """

    title: str
    low: Fraction
    step: Fraction
    intervals: int

    @classmethod
    def around(cls, low: Number, high: Number, most: int, title: str, whole: bool = False) -> Self:
        """The finest step, 1, 2 or 5 times a power of ten, that spans the range in `most`."""
        if low == high:
            room = max(low, -low) if low and not whole else 1
            low, high = low - room, high + room
        first = max(magnitude(high - low) - 1, 0) if whole else magnitude(high - low) - 1
        steps = (digit * Fraction(10) ** power for power in count(first) for digit in (1, 2, 5))
        step = next(step for step in steps if ceil(high / step) - floor(low / step) <= most)
        return cls(title, floor(low / step) * step, step, ceil(high / step) - floor(low / step))

    def at(self, share: Number) -> Fraction:
        """The value that is this share of the way along."""
        return self.low + share * self.step * self.intervals

    def share(self, value: Number) -> Fraction:
        return (value - self.low) / (self.step * self.intervals)

    def places(self, values: Values, length: int) -> list[int]:
        """The nearest of the places 0 .. length to each value."""
        scaled, unit = values
        ends = [self.low * unit, self.step * self.intervals * unit]
        (low, span), factor = over_common_denominator(ends)
        slope, offset = 2 * length * factor, span - 2 * length * low
        return [(value * slope + offset) // (2 * span) for value in scaled]

    def labels(self) -> tuple[str, list[str]]:
        """The title and ticks. Ticks too long to print are counted from the first."""
        ticks = [self.low + k * self.step for k in range(self.intervals + 1)]
        texts = [show(tick) for tick in ticks]
        if max(map(len, texts)) <= LONGEST_TICK and len(set(texts)) == len(texts):
            return self.title, texts
        title, size = self.title, abs(self.low)
        if size:
            origin = exact_text(size) if len(exact_text(size)) <= 30 else show(size)
            title += f" {'+' if self.low < 0 else '-'} {origin}"
        power = magnitude(self.step) if len(show(self.step * self.intervals)) > 7 else 0
        if power:
            title += f", in units of 1e{power:+}"
        return title, [show((tick - self.low) / Fraction(10) ** power) for tick in ticks]


class Scene:
    """Two features are the two axes. One goes across, against the row number.

    More than two cannot be drawn, and a slice would mislead, so the score goes across: the
    boundary is then truly the vertical line at 0. The axes hold for all the `models`.
    """

    def __init__(self, task: Task, models: Sequence[Model]) -> None:
        data, X = task.data, task.data.X
        self.data, self.tie = data, task.problem.tie
        self.by_score = X.width > 2
        self._known = models[0], self._across(models[0])
        ends, title = _ends(self._known[1]), name(data.features[0])
        if self.by_score:
            ends += [0, *(end for model in models[1:] for end in _ends(self._across(model)))]
            title = "score" if len(data.classes) == 2 else "own score less the best rival's"
        self.across = Axis.around(min(ends), max(ends), 8, title)
        flat = X.width == 2
        self.heights: Values = (X.column(1), X.scale) if flat else (range(1, len(X) + 1), 1)
        low, high = _ends(self.heights)
        self.up = Axis.around(low, high, 6, name(data.features[1]) if flat else "row", not flat)

    def _across(self, model: Model) -> Values:
        X = self.data.X
        if not self.by_score:
            return X.column(0), X.scale
        scores = model.scores(X)
        if len(scores.columns) == 1:
            return scores.columns[0], scores.unit
        leaders = [1] * len(X) if self.has_regions else self.data.targets
        return scores.margins(leaders), scores.unit

    def places(self, model: Model, width: int, height: int) -> list[tuple[int, int]]:
        """Each sample's place on a grid, counted from the bottom left."""
        values = self._known[1] if model is self._known[0] else self._across(model)
        return list(zip(self.across.places(values, width), self.up.places(self.heights, height)))

    def field(self, model: Model, across: Vector, up: Vector) -> Scores:
        """The scores on a grid, row after row, given as shares of the way along each axis."""
        xs, ys = [self.across.at(share) for share in across], [self.up.at(share) for share in up]
        whole, scale = over_common_denominator([*xs, *ys])
        kept = 2 if self.data.X.width == 2 else 1
        spots = [(x, y)[:kept] for y in whole[len(xs) :] for x in whole[: len(xs)]]
        if self.by_score:  # across is the score itself, unless every point has the same
            model = Linear([0], model.b) if _is_constant(model) else Linear([1], 0)
        return model.scores(Matrix(spots, scale))

    @property
    def has_regions(self) -> bool:
        """Whether a spot in the picture belongs to a class."""
        return not self.by_score or len(self.data.classes) == 2


def absence(model: Model) -> str:
    """Why no boundary is in the picture."""
    return "w is 0: no boundary" if _is_constant(model) else "the boundary is out of view"


def _is_constant(model: Model) -> TypeGuard[Linear]:
    return isinstance(model, Linear) and not any(model.w)


def _ends(values: Values) -> list[Number]:
    scaled, unit = values
    return [Fraction(min(scaled), unit), Fraction(max(scaled), unit)]
