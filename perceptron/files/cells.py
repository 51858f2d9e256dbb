"""Text to rows of cells: comments, separators and quotes."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
lazy import csv

from perceptron.errors import PerceptronError
from perceptron.exact import is_number
from perceptron.matrix import MAX_CELLS

SEPARATORS = ("\t", ";", ",", None)  # None is any run of spaces and tabs
MISSING = frozenset({"", "?", "na", "n/a", "#n/a", "nan", "null"})
SAMPLE_LINES = 40
MAX_LINE = 5_000_000

# Full-width commas and semicolons; byte-order marks, zero-width spaces and DOS end-of-file marks.
TIDY = frozendict({"\uff0c": ",", "\uff1b": ";", "\ufeff": "", "\u200b": "", "\x1a": ""})
QUOTED_OR_COMMENT = r"""(?mx)
    ( (?<![^\s,;]) "[^"]*+(?:""[^"]*+)*+" )
  | ^```.*                                      # the fence around a pasted block
  | (?<![^\s\d])                                # not inside a word, as in C#
    (?! (?<=[^\W\d]\ ) \#\d )                   # nor "Class #2"
    (?<![,;]\ ) (?! (?<=\t) \#.*\t )            # nor a cell such as "# of rooms"
    \# (?! [,;] | N/A | [A-Z/0]+[!?] ) .*       # nor a column headed #, nor #N/A or #REF!
"""
# A number with more after it, or two numbers in one cell: the mark of the wrong separator.
UNSPLIT = re.compile(r"^[-+]?[\d.]+[\s,;]|\d[\s,;]+[-+.]?\d")


def at(line: int, message: str) -> PerceptronError:
    return PerceptronError(f"line {line}: {message}")


def looks_numeric(cell: str) -> bool:
    return is_number(cell.replace(",", "."))


def is_missing(cell: str) -> bool:
    return cell.casefold() in MISSING


def clean_lines(text: str) -> list[str]:
    for odd, plain in TIDY.items():
        text = text.replace(odd, plain)
    if "#" in text or "```" in text:
        text = re.sub(QUOTED_OR_COMMENT, r"\1", text)
    if text.count("\n") > MAX_CELLS // 2:
        raise PerceptronError(f"this is past the limit of {MAX_CELLS // 2:,} lines")
    lines = text.split("\n")
    if len(longest := max(lines, key=len)) > MAX_LINE:
        raise at(lines.index(longest) + 1, f"this is past the limit of {MAX_LINE:,} characters")
    return lines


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
    # What stands in quotes cannot be a separator.
    lines = [
        "".join(re.sub(r"[\s,;]", "", part) if k % 2 else part for k, part in enumerate(parts))
        for parts in (line.split('"') for line in sample)
    ]

    def merit(separator: str | None) -> tuple[int, int]:
        rows = [[cell.strip() for cell in line.split(separator)] for line in lines]
        rows = [row for row in rows if any(row[1:]) and any(map(looks_numeric, row))]
        width = usual_width(rows)
        even = [row for row in rows if len(row) == width]
        unsplit = [any(UNSPLIT.search(c) and not looks_numeric(c) for c in row) for row in even]
        return unsplit.count(False), bool(rows)

    return max(SEPARATORS, key=merit)


def split(lines: list[str], separator: str | None) -> tuple[list[int], list[list[str]]]:
    """The line numbers and cells of the rows that are not empty."""
    numbers, rows, cells = [], [], 0
    numbered = _delimited(lines, separator) if separator else enumerate(map(_words, lines), 1)
    for number, row in numbered:
        if any(row):
            numbers.append(number)
            rows.append(row)
            if (cells := cells + len(row)) > MAX_CELLS:
                raise at(number, f"this is past the limit of {MAX_CELLS:,} cells: use fewer rows")
    return numbers, rows


def _words(line: str) -> list[str]:
    if '"' not in line:
        return line.split()
    return [quote.strip() or word for quote, word in re.findall(r'"([^"]*)"|(\S+)', line)]


def _delimited(lines: list[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    padding = re.compile(rf'" +(?={separator}|$)')  # csv allows none after a closing quote
    source = (padding.sub('"', line) + "\n" if '" ' in line else line + "\n" for line in lines)
    reader = csv.reader(source, delimiter=separator, skipinitialspace=True, strict=True)
    number = 1
    try:
        for row in reader:
            yield number, list(map(str.strip, row))
            number = reader.line_num + 1
    except csv.Error as error:
        remedy = "close each quote, just before a separator"
        raise at(number, f"a cell cannot be read ({error}): {remedy}") from None
