from perceptron.models import Linear
from perceptron.registry import register
from perceptron.strategy import Strategy
from perceptron.vector import Vector, add_multiple, dot, times


@register("classic")
class Classic(Strategy):
    """One vector a, on augmented and sign-normalized samples.

        z = y (x0, x1 .. xd)
        if a.z <= 0:   a <- a + eta z

    Duda, Hart and Stork, Pattern Classification, 5.5.2: the single-sample perceptron.

    >>> from perceptron import fit
    >>> result = fit([[3, 3], [4, 3], [1, 1]], [1, 1, -1], algo="classic")
    >>> result.w, result.b
    ([1.0, 1.0], -3.0)
    """

    augmented = scale_free = novikoff = True

    def start(self, init: Vector) -> None:
        self.Z = [times(y, (self.x0, *x)) for x, y in zip(self.X, self.y)]
        self.a = init

    def is_mistake(self, i: int) -> bool:
        margin = dot(self.a, self.Z[i])
        return margin <= 0 and not self.forgives(margin, self.y[i])

    def update(self, i: int) -> None:
        self.a = add_multiple(self.a, self.eta, self.Z[i])

    def model(self) -> Linear:
        return Linear(w=self.a[1:], b=self.a[0] * self.x0)
