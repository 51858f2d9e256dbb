"""Run with: --plugin examples/plugins/lin.py --algo lin"""

from perceptron import register
from perceptron.strategies import RandomMistake


@register("lin")
class Lin(RandomMistake):
    """Draws samples with replacement, and stops after 5N right in a row.

    Hsuan-Tien Lin, Machine Learning, fall 2023, homework 1. The draws may miss a sample that is
    still wrong, so this stop is not convergence.
    """

    own_stop = "5N draws right in a row"
    scale_free = novikoff = True

    def rows(self):
        n = len(self.X)
        return (self.rng.randrange(n) for _ in range(5 * n))
