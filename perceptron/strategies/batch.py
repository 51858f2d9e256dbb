from collections.abc import Iterator

from perceptron.registry import register
from perceptron.strategies.primal import Primal


@register("batch")
class Batch(Primal):
    """One update a pass: the sum over all the misclassified samples.

        M = the samples with y (w.x + b) <= 0
        w <- w + eta sum_M y x,   b <- b + eta sum_M y x0^2

    Duda, Hart and Stork, Pattern Classification, 5.5.1: the batch perceptron.

    >>> from perceptron import fit
    >>> result = fit([[1, 4], [2, 3], [4, 1], [3, 2]], [1, 1, -1, -1], algo="batch", init=[0, 0, 1])
    >>> result.w, result.b, result.updates
    ([-4.0, 5.0], 0.0, 2)
    """

    honours = Primal.honours - {"order"}
    scale_free = True

    def corrections(self, mistakes: Iterator[int]) -> Iterator[list[int]]:
        if misclassified := list(mistakes):  # all are found before any is corrected
            yield misclassified
