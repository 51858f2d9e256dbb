"""The problem as a rule receives it."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from perceptron.kernels import InnerProduct
from perceptron.vector import Number, Vector


class Problem(NamedTuple):
    X: Sequence[Vector]
    y: Sequence[int]  # +1 or -1; for a multi-class rule, 0, 1, 2, ...
    classes: int
    eta: Number
    x0: Number
    init: Vector  # (w0, w1 .. wd)
    order: Sequence[int]  # rows, from 0
    restart: bool
    tie: int  # the y for which a score of 0 is right, or 0 for neither
    kernel: InnerProduct | None
    param: Mapping[str, Any]
