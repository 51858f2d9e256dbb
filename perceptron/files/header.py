"""Where the data begins. Above it may stand a header, and above that, titles.

Nothing that could be a sample is passed over: it is read, or refused with its line.
"""

import re
from collections.abc import Iterable, Sequence

from perceptron.errors import PerceptronError
from perceptron.files.cells import is_missing, looks_numeric, sample_of, usual_width

ID_NAME = r"(?i:(.*[ _.])?id|index|idx|no\.|#|row ?names?|unnamed: \d+|编号|序号)|.*[a-z]I[dD]"
LABEL_NAMES = frozenset({"label", "class", "target"})

type Row = Sequence[str]


class Shape:
    """What a row of data looks like, judged from the end of the file, where there is no title."""

    def __init__(self, rows: Sequence[Row]) -> None:
        sample = sample_of(row for row in reversed(rows) if any(map(looks_numeric, row)))
        if not sample:
            raise PerceptronError(
                "no rows of numbers were found: write one sample a line, such as 3 0.5 yes, with"
                " spaces, commas, tabs or semicolons between the cells"
            )
        self.width = usual_width(sample)
        columns = list(zip(*(row for row in sample if len(row) == self.width)))
        self.filled = [j for j, column in enumerate(columns) if any(column)]
        self.needed = self.filled[-1] + 1  # any cells after these are a spreadsheet's padding
        self.numeric = {
            j for j in self.filled if 2 * sum(map(_is_value, columns[j])) >= len(columns[j])
        }

    def fits(self, row: Row) -> bool:
        return len(row) >= self.needed and not any(row[self.width :])

    def beginning(self, rows: Sequence[Row]) -> tuple[int | None, int]:
        """The places of the header, if there is one, and of the first row of data."""
        first = next((i for i, row in enumerate(rows) if self._is_sound(row)), 0)
        below = rows[first + 1 :]
        above = reversed(range(first + bool(below)))
        heads = [
            i for i in above if self._is_header(rows[i], below if i == first else rows[first:])
        ]
        if heads:  # the lowest that names the last column, which a row of units may not
            head = max(heads, key=lambda i: bool(rows[i][self.needed - 1]))
            return head, head + 1
        start = 0
        while start < first and self._is_title(rows[start], below):
            start += 1
        return None, start

    def _is_sound(self, row: Row) -> bool:
        cells = [row[j] for j in self.numeric] if self.fits(row) else []
        return any(map(looks_numeric, cells)) and all(map(_is_value, cells))

    def _is_full(self, row: Row) -> bool:
        return self.fits(row) and sum(map(bool, row)) >= max(len(self.filled) - 1, 1)

    def _is_header(self, row: Row, data: Sequence[Row]) -> bool:
        """A name over every column but one at most, and none that is a value further down."""
        if not self._is_full(row):
            return False
        cells = [row[j] for j in self.numeric]
        if any(map(looks_numeric, cells)) or all(is_missing(c) or c[0].isdigit() for c in cells):
            # A number makes it a sample, perhaps with a typo, unless a name gives it away.
            pandas = not row[0] and len(row) > 3 and row[1] == "0" and counts_up(row[1:-1])
            last = row[self.needed - 1].casefold()
            if not (pandas or last in LABEL_NAMES or re.fullmatch(ID_NAME, row[0])):
                return False
        return not any(_recurs(row[j], j, data) for j in self.filled if j not in self.numeric)

    def _is_title(self, row: Row, data: Sequence[Row]) -> bool:
        """Words, in a row that is not shaped like a sample."""
        if self._is_full(row) or (self.fits(row) and any(map(looks_numeric, row))):
            return False
        if 0 not in self.numeric:
            return not _recurs(re.split(r"[\s,;]", row[0])[0], 0, data)
        text = "".join(row)
        return not re.match(r"\W*\d", text) or sum(map(str.isalpha, text)) > len(text) / 2


def counts_up(cells: Iterable[str]) -> bool:
    """0, 1, 2 .. or 1, 2, 3 .."""
    first, *rest = cells
    return first in ("0", "1") and all(c == str(k) for k, c in enumerate(rest, int(first) + 1))


def _is_value(cell: str) -> bool:
    return looks_numeric(cell) or is_missing(cell)


def _recurs(cell: str, j: int, data: Sequence[Row]) -> bool:
    """Whether a text is a value of column j, and not just part of a repeated header."""
    word = cell.casefold()
    rows = (row for row in data if word and j < len(row) and row[j].casefold() == word)
    return any(looks_numeric(other) for row in rows for other in row)
