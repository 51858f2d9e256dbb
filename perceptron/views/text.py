"""Numbers, names and tables, as a person would write them."""

import re
from collections.abc import Iterable, Sequence
from decimal import Context, Inexact
lazy from unicodedata import east_asian_width

from perceptron.exact import exact
from perceptron.vector import Number, Vector

WIDTH = 80
MOST_TERMS, MOST_LISTED = 64, 12
# Stands for a space at which `wrap` must not break. `plain` keeps it out of users' text.
GLUE = "\0"


def show(value: Number, digits: int = 10) -> str:
    """Exact if that takes no more than `digits`, or else rounded to four fewer, six at least.

    >>> [show(exact(text)) for text in ("0.30", "2", "1/3", "3.14159265358979", "1e30")]
    ['0.3', '2', '1/3', '3.14159', '1e+30']
    """
    return _written(value, digits)[0]


def is_rounded(values: Iterable[Number], digits: int = 10) -> bool:
    return not all(_written(value, digits)[1] for value in values)


def _written(value: Number, digits: int) -> tuple[str, bool]:
    top, bottom = value.as_integer_ratio()
    if bottom == 1 and abs(top) < 10**12:
        return str(top), True
    context = Context(prec=digits)
    decimal = context.divide(top, bottom).normalize(context)
    if rounded := context.flags[Inexact]:
        if bottom < 1000 and abs(top) * bottom < 1_000_000:
            return f"{top}/{bottom}", True
        decimal = Context(prec=max(6, digits - 4)).divide(top, bottom).normalize(context)
    longest = max(6 if rounded else 12, digits - 4)  # zeros must not stand for unknown digits
    return format(decimal, "f" if -7 < decimal.adjusted() < longest else "e"), not rounded


def vector(values: Vector, most: int = MOST_TERMS) -> str:
    rest = ", ..." if len(values) > most else ""
    return f"({', '.join(map(show, values[:most]))}{rest})"


def some(items: Sequence[str], separator: str = ", ") -> str:
    rest = f" and {len(items) - MOST_LISTED:,} more" if len(items) > MOST_LISTED else ""
    return separator.join(items[:MOST_LISTED]) + rest


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 'es' if noun.endswith('s') else 's'}"


def plain(text: object) -> str:
    r"""A user's text, with anything that a terminal would obey spelt out.

    >>> print(plain("\x1b[2Jyes"))
    \x1b[2Jyes
    """
    text = str(text)
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def name(value: object, most: int = 30) -> str:
    """A label or a column name, cut to fit."""
    text = plain(value)
    if len(text) > 20 and re.fullmatch(r"-?\d\.\d{18}e[-+]\d\d", text):
        text = show(exact(text))  # how NumPy writes a label: 1.000000000000000000e+00
    if width(text) <= most:
        return text
    side = (most - 2) // (2 if width(text) == len(text) else 4)
    return f"{text[:side]}..{text[-side:]}"


def width(text: str) -> int:
    """Columns on a terminal."""
    return len(text) if text.isascii() else sum(1 + (east_asian_width(c) in "WF") for c in text)


def glued(text: str) -> str:
    return text.replace(" ", GLUE)


def wrap(text: str, first: str = "", indent: int | None = None) -> str:
    """Break into lines of 80 columns. Later lines are indented to line up after `first`."""
    lines, fresh = [first], True
    for word in text.split(" "):
        if not fresh and width(lines[-1]) + 1 + width(word) > WIDTH:
            lines.append(" " * (width(first) if indent is None else indent) + word)
        else:
            lines[-1] += word if fresh else " " + word
        fresh = False
    return "\n".join(line.rstrip() for line in lines).replace(GLUE, " ")


def fields(pairs: Iterable[tuple[str, str]]) -> str:
    return "\n".join(wrap(text, first=heading.ljust(10)) for heading, text in pairs)


def table(rows: Sequence[Sequence[str]], left: int = 0) -> str:
    """Columns under a heading row, aligned right except for the first `left`."""
    widths = [max(map(width, column)) for column in zip(*rows)]

    def padded(j: int, cell: str) -> str:
        space = " " * (widths[j] - width(cell))
        return cell + space if j < left else space + cell

    ruled = [rows[0], ["-" * size for size in widths], *rows[1:]]
    return "\n".join("  ".join(map(padded, range(len(row)), row)).rstrip() for row in ruled)
