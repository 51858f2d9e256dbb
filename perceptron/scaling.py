"""Why exact arithmetic is fast. No rule needs to know of this file.

Multiply the samples and x0 by s, eta by k, and the starting weights by s*k, with s and k chosen
to clear every denominator. Each w is then s*k times its true value and each score s*s*k times, so
no sign changes and the same updates are made, in integers. At the end, divide.

That holds only for a rule that looks at nothing but signs, which says so with `scale_free`.
"""

from fractions import Fraction
from typing import NamedTuple

from perceptron.errors import PerceptronError
from perceptron.exact import exact, over_common_denominator
from perceptron.kernels import Kernel
from perceptron.matrix import Matrix
from perceptron.models import KernelSum, Linear, Machine, Model
from perceptron.problem import Problem
from perceptron.vector import Number, Vector, times


class Scale(NamedTuple):
    samples: int = 1  # s
    eta: int = 1  # k
    x0: int = 1  # s too, or more where a kernel's values need it

    def true_model(self, model: Model) -> Model:
        match model:
            case Linear(w, b):
                return Linear(self._true_w(w), self._true_b(b))
            case Machine(lines):
                return Machine([Linear(self._true_w(w), self._true_b(b)) for w, b in lines])
            case KernelSum(weights, points, b):
                points = [_divide(point, self.samples) for point in points]
                return KernelSum(self.true_alpha(weights), points, self._true_b(b))
        raise PerceptronError("a rule's model must be a Linear, a Machine or a KernelSum")

    def true_alpha(self, alpha: Vector) -> Vector:
        return _divide(alpha, self.eta)

    def _true_w(self, w: Vector) -> Vector:
        return _divide(w, self.samples * self.eta)

    def _true_b(self, b: Number) -> Number:
        return _divide([b], self.x0**2 * self.eta)[0]


def in_integers(problem: Problem, X: Matrix, kernel: Kernel | None) -> tuple[Problem, Scale]:
    X = X.including(problem.x0.denominator)
    (eta, *init), k = over_common_denominator([problem.eta, *times(X.scale, problem.init)])
    product, unit = kernel.scaled(X.scale) if kernel else (None, X.scale)
    scaled = problem._replace(
        X=X.rows, eta=eta, x0=int(problem.x0 * unit), init=init, kernel=product
    )
    return scaled, Scale(X.scale, k, unit)


def in_true_values(problem: Problem, X: Matrix, kernel: Kernel | None) -> tuple[Problem, Scale]:
    return problem._replace(X=list(X), kernel=kernel and kernel.exactly), Scale()


def _divide(values: Vector, by: int) -> Vector:
    # A plugin that takes a square root hands back floats.
    return [Fraction(value, by) if type(value) is int else exact(value) / by for value in values]
