"""Text to a table: named columns of cells, and the line that each row came from."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from perceptron.errors import PerceptronError, quoted
from perceptron.files.cells import at, clean_lines, looks_numeric, sample_of, separator_of, split
from perceptron.files.header import ID_NAME, Row, Shape, counts_up
from perceptron.matrix import check_size
lazy from perceptron.files.libsvm import is_sparse, sparse_columns

ID_IF_IT_COUNTS = r"(?i)(s[lr]?\W*|serial\W*)?no\W*|serial|nr?\W*|num(ber)?|row|sample"


class Table(NamedTuple):
    header: Sequence[str] | None
    columns: Sequence[Sequence[str]]
    lines: Sequence[int]
    notes: Sequence[str] = ()  # what was left out
    sparse: bool = False  # LIBSVM: a column that is absent is all zeros

    def keep(self, rows: Sequence[int], why: str) -> Table:
        if not (lost := len(self.lines) - len(rows)):
            return self
        if not rows:
            raise PerceptronError(f"no rows remain after leaving out those {why}")
        return self._replace(
            columns=[[column[i] for i in rows] for column in self.columns],
            lines=[self.lines[i] for i in rows],
            notes=[*self.notes, f"{lost:,} row{'s' * (lost > 1)} {why}"],
        )

    def name(self, j: int) -> str:
        return self.header[j] if self.header else ""

    def title(self, j: int) -> str:
        return f"column {j + 1} ({quoted(self.name(j))})" if self.name(j) else f"column {j + 1}"

    def is_id(self, j: int) -> bool:
        if re.fullmatch(ID_IF_IT_COUNTS, self.name(j)) and counts_up(self.columns[j]):
            return True
        return bool(self.header and (not self.name(j) or re.fullmatch(ID_NAME, self.name(j))))


def parse(text: str) -> Table:
    r"""
    >>> parse("Homework 1\n\nx;y;label\n1,5;2;yes  # the first\n;;\n")[:3]
    (['x', 'y', 'label'], [('1,5',), ('2',), ('yes',)], [4])
    """
    lines = clean_lines(text)
    sample = sample_of(line for line in reversed(lines) if any(map(str.isdigit, line)))
    if any(":" in line and is_sparse(line) for line in sample):
        numbers, rows = split(lines, None)
        return Table(*sparse_columns(numbers, rows), numbers, sparse=True)

    separator = separator_of(sample)
    numbers, rows = split(lines, separator)
    shape = Shape(rows)
    head, start = shape.beginning(rows)
    top = start if head is None else head
    check_size(len(rows) - top, shape.width)
    for i in range(top, len(rows)):
        if len(rows[i]) != shape.width:
            rows[i] = _evened(rows[i], shape, numbers[i])

    names = [""] * shape.width if head is None else [" ".join(c.split()) for c in rows[head]]
    used = [pair for pair in zip(names, zip(*rows[start:])) if pair[0] or any(pair[1])]
    table = Table(
        header=None if head is None else [name for name, _ in used],
        columns=[column for _, column in used],
        lines=numbers[start:],
        notes=[f"the title above line {numbers[top]}"] if top else [],
    )
    if head is None:
        if start and numbers[start - 1] == numbers[start] - 1:
            _refuse_uneven_header(table, rows[start - 1], lines[numbers[start] - 2], separator)
        _refuse_doubtful_start(table, separator)
    return table


def _evened(row: Row, shape: Shape, line: int) -> list[str]:
    if shape.fits(row):
        return [*row, *[""] * shape.width][: shape.width]
    count = max(j for j, cell in enumerate(row, 1) if cell or j < shape.needed)
    raise at(
        line,
        f"this has {count} cell{'s' * (count > 1)} and most rows have {shape.needed}: mend it,"
        " quote a cell that holds the separator, or start the line with # to skip it",
    )


def _refuse_uneven_header(table: Table, row: Row, text: str, separator: str | None) -> None:
    """Taken for a title, it could hide an id column, or decimal commas among other commas."""
    names, width = [cell for cell in row if cell], len(table.columns)
    if len(names) < 2 or any(map(looks_numeric, names)):
        return
    unnamed_id = len(names) == width - 1 and (text.startswith('"') or counts_up(table.columns[0]))
    single_words = separator and " " not in "".join(names)
    if unnamed_id or single_words or re.fullmatch(ID_NAME, names[0]):
        raise at(
            table.lines[0] - 1,
            f"this has {len(names)} names for {width} columns: give each column one name, or start"
            " the line with # if it is a title",
        )


def _refuse_doubtful_start(table: Table, separator: str | None) -> None:
    (*features, label), labels = [column[0] for column in table.columns], table.columns[-1]
    # Names such as 0,1,2 or 2023,2024,result: rising whole numbers, and a label like no other.
    rising = all(map(str.isdecimal, features)) and all(
        (len(a), a) < (len(b), b) for a, b in pairwise(features)
    )
    numbered = counts_up([*features, label]) if looks_numeric(label) else rising
    stands_alone = labels.count(label) == 1 and 2 < len(set(labels)) <= len(labels) / 2 + 1
    if len(features) > 1 and numbered and stands_alone:
        raise at(
            table.lines[0],
            "this may be a sample or a header with numbers for names: start it with # if it is a"
            " header, or put a line of names above it",
        )
    if separator in (None, "\t") and len(features) == 1 and all("," in c for c in table.columns[0]):
        raise at(
            table.lines[0],
            f"{quoted(features[0])} may be one number or two: use one separator and decimal points",
        )
