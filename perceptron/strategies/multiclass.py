from perceptron.models import Linear, Machine
from perceptron.registry import register
from perceptron.strategy import Strategy
from perceptron.vector import Vector, add_multiple, dot


@register("multiclass")
class Multiclass(Strategy):
    """One vector a class, for two classes or more.

        rivals = the classes r, other than y, with a_r.x >= a_y.x
        if there are any:   a_y <- a_y + eta x
                            a_r <- a_r - eta x   for each rival

    Tou and Gonzalez, Pattern Recognition Principles, chapter 5. Here x is augmented with x0.

    >>> from perceptron import fit
    >>> result = fit([[-1, -1], [0, 0], [1, 1]], [1, 2, 3], algo="multiclass")
    >>> result.w, result.b
    ([[-1.0, -1.0], [0.0, 0.0], [2.0, 2.0]], [-1.0, 0.0, -2.0])
    """

    honours = Strategy.honours - {"init", "zero"}
    multiclass = scale_free = True
    persists = 1000

    def start(self, init: Vector) -> None:
        self.X = [(self.x0, *x) for x in self.X]
        self.a = [init] * self.problem.classes

    def rivals(self, i: int) -> list[int]:
        x, y = self.X[i], self.y[i]
        own = dot(self.a[y], x)
        return [r for r, a in enumerate(self.a) if r != y and dot(a, x) >= own]

    def is_mistake(self, i: int) -> bool:
        return bool(self.rivals(i))

    def update(self, i: int) -> None:
        x, y = self.X[i], self.y[i]
        for r in self.rivals(i):
            self.a[r] = add_multiple(self.a[r], -self.eta, x)
        self.a[y] = add_multiple(self.a[y], self.eta, x)

    def model(self) -> Machine:
        return Machine([Linear(w=a[1:], b=a[0] * self.x0) for a in self.a])
