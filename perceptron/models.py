"""What a rule learns, and how that classifies a point."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import batched
from typing import Any, NamedTuple

from perceptron.exact import over_common_denominator
from perceptron.kernels import Kernel
from perceptron.matrix import Matrix
from perceptron.vector import Number, Vector, add_multiple, dot
lazy from perceptron.standardize import Standard

type Model = Linear | Machine | KernelSum
type Rescaling = Standard | None


class Scores(NamedTuple):
    """The true scores times `unit`: one column for two classes, or else one column a class."""

    columns: Sequence[Vector]
    unit: int

    def by_class(self) -> list[tuple[Number, ...]]:
        """For each row, one score a class. Of two classes, the negative scores 0."""
        zeros = [[0] * len(self.columns[0])] if len(self.columns) == 1 else []
        return list(zip(*zeros, *self.columns))

    def winners(self, tie: int = 0) -> list[int]:
        """The class of each row. A draw goes to the first class, unless `tie` is positive."""
        if len(self.columns) > 1:
            return [row.index(max(row)) for row in zip(*self.columns)]
        return [int(score > 0 or (score == 0 and tie > 0)) for score in self.columns[0]]

    def margins(self, targets: Sequence[int]) -> Vector:
        """How far each row's true class is ahead: y times the score, for two classes."""
        if len(self.columns) > 1:
            rows = zip(zip(*self.columns), targets)
            return [row[target] - max(row[:target] + row[target + 1 :]) for row, target in rows]
        return [score if target else -score for score, target in zip(self.columns[0], targets)]

    def mistakes(self, targets: Sequence[int], tie: int = 0) -> list[int]:
        """The rows that are wrong, where a score of 0 is right only for the label y = `tie`."""
        return [
            i
            for i, margin in enumerate(self.margins(targets))
            if margin <= 0 and (margin < 0 or 2 * targets[i] - 1 != tie)
        ]


class Linear(NamedTuple):
    """score = w.x + b

    >>> Linear([1, 1], -3).scores(Matrix.of([[3, 3], [1, 1]])).winners()
    [1, 0]
    """

    w: Vector
    b: Number

    def scores(self, X: Matrix) -> Scores:
        return Machine([self]).scores(X)

    def augmented(self, x0: Number) -> Vector:
        """(w0, w1 .. wd), where b = w0 x0."""
        return [Fraction(self.b, x0 or 1), *self.w]

    def less(self, other: Linear) -> Linear:
        return Linear(add_multiple(self.w, -1, other.w), self.b - other.b)


class Machine(NamedTuple):
    """A linear machine: one score a class, and the highest wins."""

    lines: Sequence[Linear]

    def scores(self, X: Matrix) -> Scores:
        whole, unit = over_common_denominator([v for w, b in self.lines for v in (*w, b * X.scale)])
        lines = batched(whole, len(whole) // len(self.lines))
        return Scores([[dot(w, x) + b for x in X.rows] for *w, b in lines], unit * X.scale)


class KernelSum(NamedTuple):
    """score = sum of weight_j * K(point_j, x) + b"""

    weights: Vector
    points: Sequence[Vector]
    b: Number
    # A rule leaves these two out; `fit` knows them.
    kernel: Kernel | None = None
    standard: Rescaling = None

    def scores(self, X: Matrix) -> Scores:
        assert self.kernel
        whole, scale = over_common_denominator([v for point in self.points for v in point])
        X = (self.standard.apply(X) if self.standard else X).including(scale)
        points = Matrix(list(batched(whole, X.width)), scale).including(X.scale).rows
        product, unit = self.kernel.scaled(X.scale)
        (*weights, b), denominator = over_common_denominator([*self.weights, self.b * unit**2])
        column = [dot(weights, [product(point, x) for point in points]) + b for x in X.rows]
        return Scores([column], denominator * unit**2)


def lines_of(model: Model) -> Sequence[Linear]:
    """The hyperplanes of a model. With a kernel there are none."""
    return [model] if isinstance(model, Linear) else getattr(model, "lines", [])


def scoring_cost(model: Model) -> int:
    """Roughly how many inner products it takes to classify a point."""
    return 4 * len(model.points) + 1 if isinstance(model, KernelSum) else len(lines_of(model))


def weights_of(model: Model) -> dict[str, Any]:
    """w and b, with one entry a class for a machine. With a kernel there is no w."""
    if isinstance(model, Machine):
        return {"w": [w for w, _ in model.lines], "b": [b for _, b in model.lines]}
    return {"w": model.w if isinstance(model, Linear) else None, "b": model.b}
