from fractions import Fraction

from perceptron.models import Linear
from perceptron.registry import register
from perceptron.strategies.primal import Primal
from perceptron.vector import Number, Vector, add_multiple


@register("averaged")
class Averaged(Primal):
    """Like primal, but returns the mean weights; for inseparable data.

        mean = (w_1 + w_2 + .. + w_T) / T,   where w_t is w after visit t

    A step taken at visit t is in every term but the first t - 1. So the sum is T w - u, where u
    adds up (t - 1) times each step. Daume, A Course in Machine Learning, "Improved
    Generalization: Voting and Averaging".

    >>> from perceptron import fit
    >>> print(fit([[3, 3], [4, 3], [1, 1]], [1, 1, -1], algo="averaged").model.b)
    -23/18
    """

    scale_free = novikoff = True
    persists = 1000

    def start(self, init: Vector) -> None:
        super().start(init)
        self.u: Vector = [0] * len(self.w)
        self.u_b: Number = 0

    def update(self, i: int) -> None:
        super().update(i)
        missed = (self.visits - 1) * self.eta * self.y[i]
        self.u = add_multiple(self.u, missed, self.X[i])
        self.u_b += missed * self.x0**2

    def answer(self) -> Linear:
        share = Fraction(1, self.visits)
        return Linear(add_multiple(self.w, -share, self.u), self.b - share * self.u_b)
