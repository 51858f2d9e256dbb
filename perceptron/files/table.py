"""Text to a table: where the data begins, and what its columns are called."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from perceptron.errors import PerceptronError, quoted
from perceptron.files.cells import (
    at,
    clean_lines,
    looks_numeric,
    sample_of,
    separator_of,
    split,
    usual_width,
)
from perceptron.matrix import check_size
lazy from perceptron.files.libsvm import sparse_columns

MISSING = frozenset({"", "?", "na", "n/a", "#n/a", "nan", "null"})
ID_NAME = r"(?i:(.*[ _.])?id|index|idx|no\.|#|row ?names?|unnamed: \d+|编号|序号)|.*[a-z]I[dD]"
LABEL_NAMES = frozenset({"label", "class", "target"})


class Table(NamedTuple):
    header: Sequence[str] | None
    columns: Sequence[Sequence[str]]
    lines: Sequence[int]  # of each row, in the file
    notes: Sequence[str] = ()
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

    def title(self, j: int) -> str:
        return f"column {j + 1}" + (
            f" ({quoted(self.header[j])})" if self.header and self.header[j] else ""
        )

    def is_id(self, j: int) -> bool:
        if not self.header:
            return False
        name = self.header[j]
        vague = name.casefold() in ("no", "nr", "n", "row", "number", "sample")
        return (
            not name or bool(re.fullmatch(ID_NAME, name)) or (vague and counts_up(self.columns[j]))
        )


def is_missing(cell: str) -> bool:
    return cell.casefold() in MISSING


def counts_up(cells: Iterable[str]) -> bool:
    """0, 1, 2 .. or 1, 2, 3 .."""
    first, *rest = cells
    return first in ("0", "1") and all(
        cell == str(k) for k, cell in enumerate(rest, int(first) + 1)
    )


def parse(text: str) -> Table:
    r"""
    >>> parse("Homework 1\n\nx;y;label\n1,5;2;yes  # the first\n;;\n")[:3]
    (['x', 'y', 'label'], [('1,5',), ('2',), ('yes',)], [4])
    """
    lines = clean_lines(text)
    # The end of a file shows its shape best: there are no titles there.
    sample = sample_of(line for line in reversed(lines) if re.search(r"\d", line))
    if any(
        re.fullmatch(r"\s*([^\s:]+\s+)?(qid:\d+\s+)?(\d+:[^\s:,;]+(\s+|$))+", line)
        for line in sample[:3]
    ):
        header, columns, numbers = sparse_columns(*split(lines, None))
        return Table(header, columns, numbers, sparse=True)
    separator = separator_of(sample)
    numbers, rows = split(lines, separator)
    shape = _Shape(rows)
    head, start = shape.beginning(rows)
    if head is None and start:
        head = _odd_header(
            lines[numbers[start - 1] - 1], numbers[start - 1 : start + 1], rows, start, separator
        )
    titles = start if head is None else head
    check_size(len(rows) - titles, shape.width)
    for i, row in enumerate(islice(rows, titles, None), titles):
        if len(row) != shape.width:
            rows[i] = shape.evened(row, numbers[i])

    # A spreadsheet pads its table with empty columns.
    columns = list(zip(*rows[start:]))
    used = [
        j for j, column in enumerate(columns) if any(column) or (head is not None and rows[head][j])
    ]
    header = None if head is None else [" ".join(rows[head][j].split()) for j in used]
    notes = [f"the title above line {numbers[titles]}"] if titles else []
    table = Table(header, [columns[j] for j in used], numbers[start:], notes)
    if head is None:
        _refuse_doubtful_start(table, separator)
    return table


class _Shape:
    """What a row of data looks like in this file."""

    def __init__(self, rows: list[list[str]]) -> None:
        sample = sample_of(row for row in reversed(rows) if any(map(looks_numeric, row)))
        if not sample:
            raise PerceptronError(
                "no rows of numbers were found: write one sample a line, such as 3 0.5 yes, with"
                " spaces, commas, tabs or semicolons between the cells"
            )
        self.width = usual_width(sample)
        sample = [row for row in sample if len(row) == self.width]
        filled = [j for j, column in enumerate(zip(*sample)) if any(column)]
        self.filled, self.needed = len(filled), filled[-1] + 1
        self.numeric = {
            j
            for j, column in enumerate(zip(*sample))
            if any(column)
            and 2 * sum(looks_numeric(c) or is_missing(c) for c in column) >= len(column)
        }

    def fits(self, row: list[str]) -> bool:
        return len(row) >= self.needed and not any(row[self.width :])

    def evened(self, row: list[str], line: int) -> list[str]:
        if not self.fits(row):
            count = (
                len(row) if len(row) < self.needed else max(j for j, c in enumerate(row, 1) if c)
            )
            raise at(
                line,
                f"this has {count} cell{'s' * (count > 1)} and most rows have {self.needed}: mend"
                " it, quote a cell that holds the separator, or start the line with # to skip it",
            )
        return (row + [""] * self.width)[: self.width]

    def beginning(self, rows: list[list[str]]) -> tuple[int | None, int]:
        """The places of the header, if there is one, and of the first row of data."""
        first = next((i for i, row in enumerate(rows) if self._is_clean(row)), 0)
        below = rows[first + 1 :]
        for i in reversed(range(first + bool(below))):
            if self._is_header(rows[i], rows[first:] if i < first else below):
                return i, i + 1
        titles = (self._is_title(row, rows[first:]) for row in rows[:first])
        return None, next((i for i, is_title in enumerate(titles) if not is_title), first)

    def _is_clean(self, row: list[str]) -> bool:
        cells = [row[j] for j in self.numeric] if self.fits(row) else []
        return any(map(looks_numeric, cells)) and all(
            looks_numeric(c) or is_missing(c) for c in cells
        )

    def _is_header(self, row: list[str], data: list[list[str]]) -> bool:
        """A row of names. One number in it makes it data with a typo, unless a name is telling."""
        if not self.fits(row) or sum(map(bool, row)) < max(self.filled - 1, min(self.filled, 2)):
            return False
        cells = [row[j] for j in self.numeric]
        named = not any(map(looks_numeric, cells)) and not all(
            is_missing(c) or c[0].isdigit() for c in cells
        )
        telling = re.fullmatch(ID_NAME, row[0]) or row[self.needed - 1].casefold() in LABEL_NAMES
        numbered = (
            not row[0] and self.needed > 3 and row[1] == "0" and counts_up(row[1 : self.needed - 1])
        )
        texts = [j for j in range(self.needed) if j not in self.numeric]
        return bool(named or telling or numbered) and not any(
            _recurs(row[j], j, data) for j in texts
        )

    def _is_title(self, row: list[str], data: list[list[str]]) -> bool:
        text = "".join(row)
        if self.fits(row) and any(looks_numeric(c) or (c and is_missing(c)) for c in row):
            return False
        if 0 in self.numeric:
            return not re.match(r"\W*\d", text) or sum(map(str.isalpha, text)) > len(text) / 2
        return not _recurs(re.split(r"[\s,;]", row[0])[0], 0, data)


def _recurs(cell: str, j: int, data: list[list[str]]) -> bool:
    """Whether a text is one of the values of column j, apart from in a repeated header."""
    return bool(cell) and any(
        row[j].casefold() == cell.casefold() and any(map(looks_numeric, row))
        for row in data
        if j < len(row)
    )


def _odd_header(
    text: str, lines: list[int], rows: list[list[str]], start: int, separator: str | None
) -> int | None:
    """Just above the data, a line of the wrong width may be a header all the same."""
    names, width = [cell for cell in rows[start - 1] if cell], len(rows[start])
    if len(names) < 2 or any(map(looks_numeric, names)) or lines[1] - lines[0] > 1:
        return None
    if len(names) == width - 1 and text.startswith('"') and separator != ",":
        rows[start - 1].insert(0, "")  # R's write.table does not name its row names
        return start - 1
    ids = re.fullmatch(ID_NAME, names[0]) or (
        len(names) == width - 1 and counts_up(row[0] for row in rows[start:])
    )
    if ids or (separator and not any(" " in name for name in names)):
        raise at(
            lines[0],
            f"this has {len(names)} names for {width} columns: give each column one name, or start"
            " the line with # if it is a title",
        )
    return None


def _refuse_doubtful_start(table: Table, separator: str | None) -> None:
    first, labels = [column[0] for column in table.columns], table.columns[-1]
    if (
        len(first) > 2
        and first[0] == "0"
        and counts_up(first[:-1])
        and labels.count(labels[0]) == 1
    ):
        others = set(labels[1:])
        if 1 < len(others) <= len(labels) / 2 and (
            counts_up(first) or not looks_numeric(labels[0])
        ):
            raise at(
                table.lines[0],
                "this may be a sample or a header that numbers the columns: start it with # if it"
                " is a header, or put a line of names above it",
            )
    if separator is None and len(first) == 2 and all("," in cell for cell in table.columns[0]):
        raise at(
            table.lines[0],
            f"{quoted(first[0])} may be one number or two: use one separator and decimal points",
        )
