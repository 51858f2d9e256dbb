from perceptron.models import KernelSum, Linear, Model
from perceptron.registry import register
from perceptron.strategy import Strategy
from perceptron.vector import Number, Vector, add_multiple, combine, dot

GRAM_ENTRIES_KEPT = 1_000_000


@register("dual")
class Dual(Strategy):
    """One alpha a sample, and only inner products; takes a kernel.

        if y_i (sum_j alpha_j y_j K(x_j, x_i) + b) <= 0:   alpha_i <- alpha_i + eta
                                                           b <- b + eta y_i x0^2

    Li Hang, Statistical Learning Methods, algorithm 2.2, where K(u, v) = u.v.

    >>> from perceptron import fit
    >>> fit([[3, 3], [4, 3], [1, 1]], [1, 1, -1], algo="dual").alpha
    [2.0, 0.0, 5.0]
    """

    honours = Strategy.honours | {"kernel"}
    scale_free = novikoff = True
    alpha: list[Number]

    def start(self, init: Vector) -> None:
        self.gram: dict[int, Vector] = {}
        self.alpha = [0] * len(self.X)
        self.w_start, self.b = init[1:], init[0] * self.x0
        # sums[i] is the sum over j above. An update changes one term of each.
        self.sums: Vector = [dot(self.w_start, x) for x in self.X]

    def is_mistake(self, i: int) -> bool:
        margin = self.y[i] * (self.sums[i] + self.b)
        return margin <= 0 and not self.forgives(margin, self.y[i])

    def update(self, i: int) -> None:
        self.alpha[i] += self.eta
        self.b += self.eta * self.y[i] * self.x0**2
        self.sums = add_multiple(self.sums, self.eta * self.y[i], self.gram_row(i))

    def gram_row(self, i: int) -> Vector:
        """K(x_i, x) for every x: worked out when first needed, and kept while there is room."""
        if i in self.gram:
            return self.gram[i]
        K, xi, n = self.problem.kernel or dot, self.X[i], len(self.X)
        row = [K(xi, x) for x in self.X]
        self.scanned += n
        if len(self.gram) * n < GRAM_ENTRIES_KEPT:
            self.gram[i] = row
        return row

    def model(self) -> Model:
        support = [j for j, alpha in enumerate(self.alpha) if alpha]
        weights = [self.alpha[j] * self.y[j] for j in support]
        points = [self.X[j] for j in support]
        if self.problem.kernel:
            return KernelSum(weights, points, self.b)
        return Linear(combine([1, *weights], [self.w_start, *points]), self.b)
