"""LIBSVM's rows: a label, then index:value for each feature that is not zero."""

import re
from collections.abc import Sequence

from perceptron.errors import quoted
from perceptron.files.cells import at
from perceptron.matrix import MAX_COLUMNS, check_size


def sparse_columns(
    lines: list[int], rows: list[list[str]]
) -> tuple[list[str], list[Sequence[str]], list[int]]:
    """The header, the columns with the label last, and the line numbers.

    >>> sparse_columns([1, 2], [["+1", "2:.5"], ["-1", "1:7"]])[:2]
    (['x1', 'x2', 'label'], [['0', '7'], ['.5', '0'], ['+1', '-1']])
    """
    labels = ["" if ":" in row[0] else row[0] for row in rows]
    entries = [_entries(row[bool(label) :], line) for row, label, line in zip(rows, labels, lines)]
    present = set().union(*entries)
    indices = range(0 if 0 in present else 1, max(present, default=0) + 1)
    check_size(len(rows), len(indices))
    columns: list[Sequence[str]] = [[entry.get(j, "0") for entry in entries] for j in indices]
    return [*(f"x{j}" for j in indices), "label"], [*columns, labels], lines


def _entries(cells: list[str], line: int) -> dict[int, str]:
    entries = {}
    for cell in cells:
        digits, _, value = cell.partition(":")
        if not value or not re.fullmatch("[0-9]+", digits):
            raise at(line, f"{quoted(cell)} is not index:value, as in LIBSVM's 3:0.5: mend it")
        if len(digits) > 20 or (index := int(digits)) > MAX_COLUMNS:
            raise at(
                line, f"the index of {quoted(cell)} is past the limit of {MAX_COLUMNS:,} columns"
            )
        if index in entries:
            raise at(line, f"index {index} comes twice: keep one")
        entries[index] = value
    return entries
