"""The built-in rules, one a file. Importing them registers them."""

from perceptron.strategies.averaged import Averaged
from perceptron.strategies.batch import Batch
from perceptron.strategies.classic import Classic
from perceptron.strategies.dual import Dual
from perceptron.strategies.multiclass import Multiclass
from perceptron.strategies.pocket import Pocket
from perceptron.strategies.primal import Primal
from perceptron.strategies.random import RandomMistake

__all__ = [
    "Averaged",
    "Batch",
    "Classic",
    "Dual",
    "Multiclass",
    "Pocket",
    "Primal",
    "RandomMistake",
]
