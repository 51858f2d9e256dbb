"""The perceptron as the textbooks have it: exact, readable, and with a proof either way.

>>> result = fit([[3, 3], [4, 3], [1, 1]], [1, 1, -1])
>>> result.w, result.b, result.stop
([1.0, 1.0], -3.0, 'converged')
"""

# All lazy, so that a run loads only what it uses.
lazy from perceptron.api import Result, compare, decide, fit, runs
lazy from perceptron.conformance import check
lazy from perceptron.errors import PerceptronError
lazy from perceptron.estimator import Perceptron
lazy from perceptron.files.samples import read, read_test
lazy from perceptron.files.stored import load
lazy from perceptron.models import KernelSum, Linear, Machine
lazy from perceptron.plugins import load_plugin, register, rules
lazy from perceptron.strategies import Primal
lazy from perceptron.strategy import Strategy
lazy from perceptron.vector import add_multiple, dot
lazy from perceptron.views.ascii import plot
lazy from perceptron.views.svg import svg

__version__ = "1.0.0"
__all__ = [
    "KernelSum", "Linear", "Machine", "Perceptron", "PerceptronError", "Primal", "Result",
    "Strategy", "add_multiple", "check", "compare", "decide", "dot", "fit", "load", "load_plugin",
    "plot", "read", "read_test", "register", "rules", "runs", "svg",
]  # fmt: skip
