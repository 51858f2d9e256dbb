"""Effort, counted in multiplications and not in seconds, so that every machine stops alike."""

from collections.abc import Callable, Iterable

from perceptron.vector import Number

# About four seconds. Training, the verdict and the margin each have this much by default.
BUDGET = 250_000_000

# Told, now and then, what is being done.
type Progress = Callable[[str], None]


def quiet(message: str) -> None:
    """Report no progress."""


def bits(values: Iterable[Number]) -> int:
    """The length of the longest number."""
    return max(max(map(int.bit_length, value.as_integer_ratio())) for value in values)


def product_cost(first_bits: int, second_bits: int) -> int:
    """The work of multiplying two integers, where two that fit a machine word take 1."""
    return (
        1 if first_bits + second_bits < 60 else 3 + (first_bits + 60) * (second_bits + 60) // 12_000
    )


class OutOfWork(Exception):
    """A search has used up its budget."""


class Budget:
    def __init__(self, purpose: str, progress: Progress = quiet, size: int = BUDGET) -> None:
        self.purpose, self.progress, self.size, self.spent = purpose, progress, size, 0

    def spend(self, work: int) -> None:
        """Call this before doing the work."""
        self.spent += work
        if self.spent > self.size:
            raise OutOfWork
        self.progress(f"{self.purpose}: {self.spent / self.size:.0%} of its work budget used")
