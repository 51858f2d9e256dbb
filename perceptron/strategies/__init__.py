"""The built-in rules, one a file. Importing them registers them, in the order of a course."""

# isort: off
from perceptron.strategies.classic import Classic
from perceptron.strategies.primal import Primal
from perceptron.strategies.dual import Dual
from perceptron.strategies.random import RandomMistake
from perceptron.strategies.pocket import Pocket
from perceptron.strategies.averaged import Averaged
from perceptron.strategies.batch import Batch
from perceptron.strategies.multiclass import Multiclass

__all__ = [
    "Averaged", "Batch", "Classic", "Dual", "Multiclass", "Pocket", "Primal", "RandomMistake",
]  # fmt: skip
