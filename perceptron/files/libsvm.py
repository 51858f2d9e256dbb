"""LIBSVM's rows: a label, then index:value for each feature that is not zero."""

import re
from collections.abc import Sequence

from perceptron.errors import quoted
from perceptron.files.cells import at
from perceptron.matrix import MAX_COLUMNS, check_size


def is_sparse(line: str) -> bool:
    return bool(re.fullmatch(r"\s*([^\s:]+\s+)?(qid:\d+\s+)?(\d+:[^\s:,;]+(\s+|$))+", line))


def sparse_columns(lines: list[int], rows: list[list[str]]) -> tuple[list[str], list[list[str]]]:
    """The header, and the columns with the label last.

    >>> sparse_columns([1, 2], [["+1", "2:.5"], ["-1", "1:7"]])
    (['x1', 'x2', 'label'], [['0', '7'], ['.5', '0'], ['+1', '-1']])
    """
    labels = ["" if ":" in row[0] else row[0] for row in rows]
    entries = [_entries(row[bool(label) :], line) for row, label, line in zip(rows, labels, lines)]
    present = set().union(*entries)
    indices = range(0 if 0 in present else 1, max(present, default=0) + 1)
    check_size(len(rows), len(indices))
    columns = [[entry.get(j, "0") for entry in entries] for j in indices]
    return [*(f"x{j}" for j in indices), "label"], [*columns, labels]


def _entries(cells: Sequence[str], line: int) -> dict[int, str]:
    entries = {}
    for cell in cells:
        digits, _, value = cell.partition(":")
        if not value or not digits.isdecimal():
            raise at(line, f"{quoted(cell)} is not index:value, as in LIBSVM's 3:0.5: mend it")
        if len(digits) > 20 or (index := int(digits)) > MAX_COLUMNS:
            raise at(line, f"{quoted(cell)} is past the limit of {MAX_COLUMNS:,} columns")
        if index in entries:
            raise at(line, f"index {index} comes twice: keep one")
        entries[index] = value
    return entries
