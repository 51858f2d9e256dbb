"""Making many numbers exact at once, without the cost of a Fraction for each."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from decimal import Decimal
from math import floor, hypot, lcm
from typing import Any

from perceptron.errors import PerceptronError
from perceptron.exact import HUGE, MAX_DIGITS, TOO_BIG, exact, over_common_denominator

# Writes every digit as 0, and whatever has no place in a decimal as ?.
SHAPES = re.sub(rb"\d", b"0", re.sub(rb"[^\de ]", b"?", bytes(range(256)).lower()))


def integers(values: Sequence[Any]) -> tuple[list[int], int]:
    """A user's numbers as integers over one denominator, each with the value that `exact` gives.

    >>> integers([0.1, 2, -0.25]), integers(["1/3", "0.5"])
    (([10, 200, -25], 100), ([2, 3], 6))
    """
    with suppress(ArithmeticError, TypeError, ValueError):  # `exact` will say what is wrong
        if isinstance(values[0], str):
            shape = " ".join(values).encode().translate(SHAPES, delete=b"+-.")
            if b"?" not in shape and b"e000" not in shape and b"0" * MAX_DIGITS not in shape:
                short = b"0" * 16 not in shape and _short_decimals(list(map(float, values)))
                return short or _decimals(values)
        elif set(map(type, values)) <= {int, float}:
            return _short_decimals(list(values)) or _decimals(list(map(repr, values)))
    fractions = [exact(value) for value in values]
    if any(abs(fraction.numerator) > HUGE for fraction in fractions):
        raise PerceptronError(f"a number is {TOO_BIG}")
    common_denominator(fraction.denominator for fraction in fractions)
    return over_common_denominator(fractions)


def common_denominator(denominators: Iterable[int]) -> int:
    """Refuses one past the limit, which many unlike fractions would soon make."""
    scale = 1
    for denominator in denominators:
        if (scale := lcm(scale, denominator)) > HUGE:
            raise PerceptronError(f"over one denominator, the numbers are {TOO_BIG}: round them")
    return scale


def _short_decimals(values: list[float]) -> tuple[list[int], int] | None:
    # No two decimals of up to 15 digits share a float, so one that gives the float back is it.
    sample = values[:: len(values) // 50 + 1]
    size = hypot(*values)  # no value is larger, and this is quicker than max
    for places in range(16):
        scale = 10.0**places
        if size * scale >= 1e15:
            break
        if all(round(value * scale) / scale == value for value in sample):
            whole = [floor(value * scale + 0.5) for value in values]
            if [number / scale for number in whole] == values:
                return whole, 10**places
    return None


def _decimals(texts: Sequence[str]) -> tuple[list[int], int]:
    ratios = list(map(Decimal.as_integer_ratio, map(Decimal, texts)))
    scale = lcm(*{denominator for _, denominator in ratios})
    return [numerator * (scale // denominator) for numerator, denominator in ratios], scale
