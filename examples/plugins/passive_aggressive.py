"""Run with: --plugin examples/plugins/passive_aggressive.py --algo passive-aggressive"""

from fractions import Fraction
from math import ceil

from perceptron import Primal, add_multiple, dot, register


@register("passive-aggressive")
class PassiveAggressive(Primal):
    """The shortest step that gives the sample a margin of 1 (Crammer et al., 2006)."""

    honours = Primal.honours - {"eta", "zero"}

    def loss(self, i):
        return 1 - self.y[i] * (dot(self.w, self.X[i]) + self.b)

    def is_mistake(self, i):
        return self.loss(i) > 0

    def update(self, i):
        x, y = self.X[i], self.y[i]
        tau = self.loss(i) / (dot(x, x) + self.x0**2 or 1)
        # Exact steps would lengthen the fractions at every update, so round up to 12 places.
        tau = Fraction(ceil(tau * 10**12), 10**12)
        self.w = add_multiple(self.w, tau * y, x)
        self.b += tau * y * self.x0**2
