"""What both plots draw: the axes, where each sample falls, and the score at any spot."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import count
from math import ceil, floor
from typing import NamedTuple, Self

from perceptron.data import Dataset
from perceptron.exact import exact_text, magnitude, over_common_denominator
from perceptron.matrix import Matrix
from perceptron.models import Linear, Model, Scores
from perceptron.vector import Number, Vector
from perceptron.views.text import name, show

LONGEST_TICK = 9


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
        """The finest ticks of 1, 2 or 5 times a power of ten that span the range in `most` steps."""
        if low == high:
            room = abs(low) if low and not whole else 1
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

    def places(self, values: Vector, unit: int, length: int) -> list[int]:
        """The nearest of the places 0 .. length to each value/unit."""
        (low, span, factor), _ = over_common_denominator(
            [self.low * unit, self.step * self.intervals * unit, 1]
        )
        slope, offset = 2 * length * factor, span - 2 * length * low
        return [(value * slope + offset) // (2 * span) for value in values]

    def labels(self) -> tuple[str, list[str]]:
        """The title and ticks. Ticks too long to print are counted from the first."""
        ticks = [self.low + k * self.step for k in range(self.intervals + 1)]
        texts = [show(tick) for tick in ticks]
        if max(map(len, texts)) <= LONGEST_TICK and len(set(texts)) == len(texts):
            return self.title, texts
        first = exact_text(abs(self.low))
        origin = f" {'-+'[self.low < 0]} {first if len(first) <= 30 else show(abs(self.low))}"
        scale = magnitude(self.step) if len(show(self.step * self.intervals)) > 7 else 0
        title = self.title + origin * bool(self.low) + f", in units of 1e{scale:+}" * bool(scale)
        return title, [show((tick - self.low) / Fraction(10) ** scale) for tick in ticks]


class Scene:
    """Two features are the two axes. One goes across, against the row number.

    More than two cannot be drawn, and a slice would mislead, so the score goes across: the
    boundary is then truly the vertical line at 0. The axes hold for all the `models`.
    """

    def __init__(
        self, data: Dataset, models: Sequence[Model], across: int = 8, up: int = 6
    ) -> None:
        self.data, X = data, data.X
        self.by_score = X.width > 2
        spans = [self._across(model) for model in (models if self.by_score else models[:1])]
        ends = [Fraction(end(values), unit) for values, unit in spans for end in (min, max)]
        title = name(data.features[0])
        if self.by_score:
            ends.append(Fraction(0))
            title = (
                "score"
                if len(data.classes) == 2
                else "lead of the true class's score over its best rival"
            )
        self.across = Axis.around(min(ends), max(ends), across, title)
        self._known = models[0], spans[0]
        flat = X.width == 2
        self.heights = (X.column(1), X.scale) if flat else (range(1, len(X) + 1), 1)
        low, high = (Fraction(end(self.heights[0]), self.heights[1]) for end in (min, max))
        self.up = Axis.around(
            low, high, up, name(data.features[1]) if flat else "row", whole=not flat
        )

    def _across(self, model: Model) -> tuple[Vector, int]:
        X = self.data.X
        if not self.by_score:
            return X.column(0), X.scale
        scores = model.scores(X)
        several = len(self.data.classes) > 2
        return scores.margins(self.data.targets if several else [1] * len(X)), scores.unit

    def places(self, model: Model, width: int, height: int) -> list[tuple[int, int]]:
        """Each sample's place on a grid, counted from the bottom left."""
        values = self._known[1] if model is self._known[0] else self._across(model)
        return list(zip(self.across.places(*values, width), self.up.places(*self.heights, height)))

    def field(self, model: Model, across: Vector, up: Vector) -> Scores:
        """The scores on a grid, row after row, given as shares of the way along each axis."""
        xs, ys = [self.across.at(share) for share in across], [self.up.at(share) for share in up]
        whole, scale = over_common_denominator([*xs, *ys])
        kept = 2 if self.data.X.width == 2 else 1
        spots = [(x, y)[:kept] for y in whole[len(xs) :] for x in whole[: len(xs)]]
        return (Linear([1], 0) if self.by_score else model).scores(Matrix(spots, scale))

    @property
    def has_regions(self) -> bool:
        """Whether a spot in the picture belongs to a class."""
        return not self.by_score or len(self.data.classes) == 2


def absence(model: Model) -> str:
    """Why no boundary is in the picture."""
    if isinstance(model, Linear) and not any(model.w):
        return "w is 0, so there is no boundary"
    return "no boundary crosses this view"
