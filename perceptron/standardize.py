"""Centre and rescale the features, exactly."""

from fractions import Fraction
from math import isqrt, sumprod
from typing import NamedTuple, Self

from perceptron.exact import magnitude, over_common_denominator
from perceptron.matrix import Matrix
from perceptron.vector import Number, Vector, dot


class Standard(NamedTuple):
    """x' = (x - centre) * factor: the mean and 1/deviation, each rounded to a short decimal.

    >>> standard = Standard.of(Matrix.of([[100], [101]]), centred=True)
    >>> [float(x) for [x] in standard.apply(Matrix.of([[100], [101]]))]
    [-1.0, 1.0]
    """

    centres: Vector
    factors: Vector

    @classmethod
    def of(cls, X: Matrix, centred: bool) -> Self:
        """Without a bias the boundary passes through the origin, which must then stay put."""
        centres, factors = [], []
        n = len(X)
        for column in zip(*X.rows):
            total = sum(column) if centred else 0
            spread = n * int(sumprod(column, column)) - total**2
            mean = Fraction(total, n * X.scale)
            # spread is (n * scale * deviation)^2. The thousands keep three digits of its root.
            factor = Fraction(n * X.scale * 1000, isqrt(spread * 1000**2) or n * X.scale * 1000)
            centres.append(round(mean, 3 + magnitude(factor)) if spread else mean)
            factors.append(round(factor, 2 - magnitude(factor)))
        return cls(centres, factors)

    def apply(self, X: Matrix) -> Matrix:
        slopes = [Fraction(factor, X.scale) for factor in self.factors]
        offsets = [centre * factor for centre, factor in zip(self.centres, self.factors)]
        whole, scale = over_common_denominator([*slopes, *offsets])
        lines = list(zip(whole, whole[X.width :]))
        return Matrix([[m * x - c for x, (m, c) in zip(row, lines)] for row in X.rows], scale)

    def to_file_units(self, w: Vector, b: Number) -> tuple[Vector, Number]:
        w = [weight * factor for weight, factor in zip(w, self.factors)]
        return w, b - dot(w, self.centres)

    def from_file_units(self, w: Vector, b: Number) -> tuple[Vector, Number]:
        rescaled = [Fraction(weight, factor) for weight, factor in zip(w, self.factors)]
        return rescaled, b + dot(w, self.centres)
