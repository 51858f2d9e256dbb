"""A table of exact numbers, kept as integers because fractions are fifty times slower."""

from collections.abc import Iterator, Mapping, Sequence, Set
from fractions import Fraction
from itertools import batched, chain
from math import lcm
from typing import Any, Self

from perceptron.bulk import common_denominator, integers
from perceptron.errors import PerceptronError
from perceptron.exact import HUGE, TOO_BIG, exact
from perceptron.vector import Vector

MAX_CELLS = 20_000_000
MAX_COLUMNS = 100_000


class Matrix:
    """The true values are `rows` divided by `scale`. Indexing and iterating give true values.

    >>> X = Matrix.of([[0.5, 2], [1, 0.3]])
    >>> X.rows, X.scale, X[1]
    ([(5, 20), (10, 3)], 10, [Fraction(1, 1), Fraction(3, 10)])
    """

    def __init__(self, rows: Sequence[Sequence[int]], scale: int) -> None:
        self.rows, self.scale = rows, scale

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, i: int) -> Vector:
        return [Fraction(value, self.scale) for value in self.rows[i]]

    def __iter__(self) -> Iterator[Vector]:
        return map(self.__getitem__, range(len(self)))

    @property
    def width(self) -> int:
        return len(self.rows[0])

    def column(self, j: int) -> list[int]:
        return [row[j] for row in self.rows]

    def take(self, rows: Sequence[int]) -> Matrix:
        return Matrix([self.rows[i] for i in rows], self.scale)

    def select(self, columns: Sequence[int]) -> Matrix:
        return Matrix([[row[j] for j in columns] for row in self.rows], self.scale)

    def including(self, denominator: int) -> Matrix:
        """The same values, on a scale that is also a multiple of `denominator`."""
        factor = lcm(self.scale, denominator) // self.scale
        if factor == 1:
            return self
        return Matrix([[factor * value for value in row] for row in self.rows], factor * self.scale)

    @classmethod
    def from_columns(cls, columns: Sequence[tuple[list[int], int]]) -> Self:
        """Join columns that each come with a denominator of their own."""
        scale = common_denominator(own for _, own in columns)
        rescaled = [
            column if own == scale else map((scale // own).__mul__, column)
            for column, own in columns
        ]
        return cls(list(zip(*rescaled)), scale)

    @classmethod
    def of(cls, X: Any) -> Matrix:
        """Convert rows of numbers: lists, a NumPy array or a data frame."""
        if isinstance(X, Matrix):
            return X
        try:
            rows = as_list(X)
            if not set(map(type, rows)) <= {list, tuple}:
                rows = [as_list(row) for row in rows]
        except TypeError:
            raise PerceptronError("X must be rows of numbers, such as [[0, 1], [1, 1]]") from None
        if not rows or not (width := len(rows[0])):
            raise PerceptronError("X is empty: it needs at least one row of at least one number")
        if len(set(map(len, rows))) > 1:
            i = next(i for i, row in enumerate(rows) if len(row) != width)
            raise PerceptronError(f"row {i + 1} of X has length {len(rows[i])}, and row 1 {width}")
        check_size(len(rows), width)
        try:
            values, scale = integers(list(chain.from_iterable(rows)))
        except PerceptronError:
            for i, row in enumerate(rows, 1):
                for value in row:
                    number(value, f"row {i} of X")
            raise
        return cls(list(batched(values, width)), scale)


def as_list(values: Any) -> list[Any]:
    """A sequence, array or data frame as a list of Python's own values."""
    if isinstance(values, str | bytes | Mapping | Set) or hasattr(values, "toarray"):
        raise TypeError
    if hasattr(values, "columns") and hasattr(values, "items"):  # each column has its own type
        return list(map(list, zip(*(as_list(column) for _, column in values.items()))))
    if hasattr(values, "to_numpy"):
        values = values.to_numpy()
    if hasattr(values, "dtype") and values.dtype in ("float16", "float32"):
        values = values.astype(str).astype(float)  # or 0.1 would widen to 0.10000000149
    return list(values.tolist() if hasattr(values, "tolist") else values)


def number(value: object, where: str) -> Fraction:
    """`exact`, for input: within the limits, and with the place named in any error."""
    try:
        fraction = exact(value)
    except PerceptronError as error:
        raise PerceptronError(f"{where}: {error}") from None
    if max(abs(fraction.numerator), fraction.denominator) > HUGE:
        raise PerceptronError(f"{where}: a number is {TOO_BIG}")
    return fraction


def check_size(rows: int, columns: int) -> None:
    if columns > MAX_COLUMNS or rows * columns > MAX_CELLS:
        raise PerceptronError(
            f"{rows:,} rows of {columns:,} columns are past the limit of {MAX_COLUMNS:,} columns"
            f" and {MAX_CELLS:,} cells: use a part of the data"
        )
