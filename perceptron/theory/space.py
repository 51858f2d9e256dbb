"""Every kind of problem as one question: is there a direction a with a.z > 0 for all z?"""

from collections.abc import Sequence
from functools import cached_property
from itertools import batched, combinations_with_replacement
from math import comb, prod

from perceptron.kernels import Kernel
from perceptron.matrix import MAX_CELLS, Matrix
from perceptron.models import Linear, Machine, Model, lines_of
from perceptron.vector import Number, Vector, dot
from perceptron.work import OutOfWork


class Space:
    """One z for each row and rival class, all multiplied by `unit` to make them integers.

    >>> Space(Matrix.of([[3, 3], [1, 1]]), [1, 0], classes=2, x0=1, kernel=None).vectors
    [[1, 3, 3], [-1, -1, -1]]
    """

    def __init__(
        self, X: Matrix, targets: Sequence[int], classes: int, x0: Number, kernel: Kernel | None
    ) -> None:
        self.X, self.targets, self.classes = X.including(x0.denominator), targets, classes
        self.x0, self.kernel = x0, kernel
        self.product, self.unit = kernel.scaled(self.X.scale) if kernel else (dot, self.X.scale)
        self.constant = int(x0 * self.unit)

    def contest(self, k: int) -> tuple[int, int]:
        """The row and the rival class of vector k."""
        row, rival = divmod(k, self.classes - 1)
        return row, rival + (rival >= self.targets[row])

    @cached_property
    def vectors(self) -> list[list[int]]:
        points = self._points()
        if self.classes == 2:
            return [x if target else [-v for v in x] for x, target in zip(points, self.targets)]
        # Kesler's construction: x in the block of its own class, and -x in the rival's.
        width, count = len(points[0]), len(points) * (self.classes - 1)
        _check_size(count * width * self.classes)
        vectors = []
        for row, rival in map(self.contest, range(count)):
            z, own = [0] * (width * self.classes), self.targets[row]
            z[own * width : (own + 1) * width] = points[row]
            z[rival * width : (rival + 1) * width] = [-v for v in points[row]]
            vectors.append(z)
        return vectors

    def _points(self) -> list[list[int]]:
        if not self.kernel:
            return [[self.constant, *x] for x in self.X.rows]
        # The space of poly:P has a coordinate for each product of up to P features. Their
        # lengths differ from these, which matters to a margin but not to separability.
        degree = int(self.kernel.parameter)
        _check_size(len(self.X) * comb(self.X.width + degree, degree) * degree**2)
        return [
            list(map(prod, combinations_with_replacement((1, *x), degree))) for x in self.X.rows
        ]

    def inner(self, j: int, k: int) -> Number:
        """z_j . z_k"""
        if not self.kernel:
            return dot(self.vectors[j], self.vectors[k])
        value = self.product(self.X.rows[j], self.X.rows[k]) + self.constant**2
        return value if self.targets[j] == self.targets[k] else -value

    def model(self, direction: Vector) -> Model:
        """A direction as w and b."""
        lines = [Linear(w, w0 * self.x0) for w0, *w in batched(direction, self.X.width + 1)]
        return lines[0] if self.classes == 2 else Machine(lines)

    def direction(self, model: Model) -> Vector:
        """w and b as a direction."""
        lines = lines_of(model)
        if len(lines) == 2:
            return lines[1].less(lines[0]).augmented(self.x0)
        return [value for line in lines for value in line.augmented(self.x0)]


def _check_size(cells: int) -> None:
    if cells > MAX_CELLS:
        raise OutOfWork
