"""Run with: --plugin examples/plugins/margin.py --algo margin --param threshold=2"""

from perceptron import Primal, dot, register


@register("margin")
class Margin(Primal):
    """Like primal, but a sample must clear the boundary by a threshold.

    if y (w.x + b) <= threshold:   update as in primal
    """

    param = {"threshold": 1}
    honours = Primal.honours - {"zero"}

    def is_mistake(self, i):
        x, y = self.X[i], self.y[i]
        return y * (dot(self.w, x) + self.b) <= self.param["threshold"]
