"""Text to rows of cells: comments, separators and quotes."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
lazy import csv

from perceptron.errors import PerceptronError
from perceptron.exact import is_number
from perceptron.matrix import MAX_CELLS, check_size

SEPARATORS = ("\t", ";", ",", None)  # None is any run of spaces and tabs
SAMPLE_LINES = 40
MAX_LINE = 5_000_000

# Full-width commas and semicolons; byte-order marks, zero-width spaces and DOS end-of-file marks.
TIDY = frozendict({"\uff0c": ",", "\uff1b": ";", "\ufeff": "", "\u200b": "", "\x1a": ""})

QUOTED_OR_COMMENT = r"""(?mx)
    ( (?<![^\s,;]) "[^"]*+(?:""[^"]*+)*+" )
  | (?: (?<![^\s\d]) | (?<=[,;])(?=\#\ ) )           # not inside a word, as in C#
    (?! (?<=[^\W\d]\ ) \#\d )                        # nor "Class #2"
    \# (?! [,;] | N/A | [A-Z/0]+[!?] ) .*            # nor a column headed #, nor #N/A or #REF!
"""
# A number with more after it, or two numbers in one cell: the mark of the wrong separator.
UNSPLIT = re.compile(r"^[-+]?[\d.]+[\s,;]|\d[\s,;]+[-+.]?\d")


def clean_lines(text: str) -> list[str]:
    for odd, plain in TIDY.items():
        text = text.replace(odd, plain)
    if "#" in text:
        text = re.sub(QUOTED_OR_COMMENT, r"\1", text)
    if text.count("\n") > MAX_CELLS:
        raise PerceptronError(f"the file is past the limit of {MAX_CELLS:,} lines")
    lines = text.split("\n")
    if len(longest := max(lines, key=len)) > MAX_LINE:
        raise at(lines.index(longest) + 1, f"this is past the limit of {MAX_LINE:,} characters")
    return lines


def at(line: int, message: str) -> PerceptronError:
    return PerceptronError(f"line {line}: {message}")


def looks_numeric(cell: str) -> bool:
    return is_number(cell.replace(",", "."))


def sample_of[Row: Sequence[object]](rows: Iterable[Row]) -> list[Row]:
    """Enough rows to judge the shape of a file by."""
    sample, size = [], 0
    for row in rows:
        sample.append(row)
        size += len(row)
        if len(sample) == SAMPLE_LINES or (size > 50_000 and len(sample) > 2):
            break
    return sample


def usual_width(rows: Iterable[Sequence[str]]) -> int:
    counts = Counter(map(len, rows))
    return max(counts, key=lambda width: (counts[width], width), default=0)


def separator_of(sample: Sequence[str]) -> str | None:
    r"""The separator that splits the most lines cleanly, and of equals the first.

    >>> [separator_of([line]) for line in ("1,5;2;a", "1,5,a b", "1,5 2,5\ta")]
    [';', ',', None]
    """

    def merit(separator: str | None) -> tuple[int, int]:
        unquoted = (
            re.sub(r'"([^"]*)"', lambda m: re.sub(r"[\s,;]", "", m[1]), line) for line in sample
        )
        rows = [[cell.strip() for cell in line.split(separator)] for line in unquoted]
        rows = [row for row in rows if any(row[1:]) and any(map(looks_numeric, row))]
        width = usual_width(rows)
        unsplit = [any(UNSPLIT.search(c) and not looks_numeric(c) for c in row) for row in rows]
        return sum(len(row) == width and not bad for row, bad in zip(rows, unsplit)), len(rows)

    return max(SEPARATORS, key=merit)


def split(lines: list[str], separator: str | None) -> tuple[list[int], list[list[str]]]:
    """The line numbers and cells of the rows that are not empty."""
    numbers, rows, cells = [], [], 0
    for number, row in _numbered_rows(lines, separator):
        if any(row):
            numbers.append(number)
            rows.append(row)
            if (cells := cells + len(row)) > MAX_CELLS:
                check_size(len(lines), len(row))
                raise at(number, f"this is past the limit of {MAX_CELLS:,} cells")
    return numbers, rows


def _numbered_rows(lines: list[str], separator: str | None) -> Iterator[tuple[int, list[str]]]:
    if separator is None:
        for number, line in enumerate(lines, 1):
            if '"' in line:
                yield number, [a.strip() or b for a, b in re.findall(r'"([^"]*)"|(\S+)', line)]
            else:
                yield number, line.split()
        return
    tight = (
        re.sub(rf'" +(?={separator}|$)', '"', line) if '" ' in line else line for line in lines
    )
    ended = (line + "\n" for line in tight)
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
    number = 1
    try:
        for row in reader:
            yield number, list(map(str.strip, row))
            number = reader.line_num + 1
    except csv.Error as error:
        raise at(
            number, f"{error}: check that each quote is closed, just before a separator"
        ) from None
