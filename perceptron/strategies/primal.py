from perceptron.models import Linear
from perceptron.registry import register
from perceptron.strategy import Strategy
from perceptron.vector import Vector, add_multiple, dot


@register("primal")
class Primal(Strategy):
    """Weights w and a bias b, on labelled samples.

        if y (w.x + b) <= 0:   w <- w + eta y x
                               b <- b + eta y x0^2      (x0 is 1 in most books)

    Li Hang, Statistical Learning Methods, algorithm 2.1.

    >>> from perceptron import fit
    >>> result = fit([[3, 3], [4, 3], [1, 1]], [1, 1, -1], algo="primal")
    >>> result.w, result.b, result.updates
    ([1.0, 1.0], -3.0, 7)
    """

    scale_free = novikoff = True

    def start(self, init: Vector) -> None:
        self.w, self.b = init[1:], init[0] * self.x0

    def is_mistake(self, i: int) -> bool:
        x, y = self.X[i], self.y[i]
        margin = y * (dot(self.w, x) + self.b)
        return margin <= 0 and not self.forgives(margin, y)

    def update(self, i: int) -> None:
        x, y = self.X[i], self.y[i]
        self.w = add_multiple(self.w, self.eta * y, x)
        self.b += self.eta * y * self.x0**2

    def model(self) -> Linear:
        return Linear(self.w, self.b)
