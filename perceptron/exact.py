"""Exact numbers: 0.1 is one tenth, whether it comes as text or as a float."""

import re
from collections.abc import Sequence
from contextlib import suppress
from decimal import Context, Decimal, Inexact
from fractions import Fraction
from math import floor, inf, lcm
from numbers import Rational
from typing import Any

from perceptron.errors import PerceptronError, quoted
from perceptron.vector import Number

MAX_DIGITS = 100
MAX_EXPONENT = 400
HUGE = 10 ** (MAX_DIGITS + MAX_EXPONENT)
TOO_BIG = f"past the limit of {MAX_DIGITS} digits and exponents within +-{MAX_EXPONENT}"

NUMBER = re.compile(r"[-+]?(?:(?:\d+(?:\.\d*)?|\.\d+)(?:[eE]([-+]?\d+))?|\d+/0*[1-9]\d*)")
# Minus signs from typeset pages, and the full-width signs of East Asian keyboards.
ASCII_SIGNS = str.maketrans("\u2212\u2013\uff0d\uff0b\uff0e", "---+.")


def is_number(text: str) -> bool:
    return NUMBER.fullmatch(text.translate(ASCII_SIGNS)) is not None


def exact(value: object) -> Fraction:
    """The number that a person means by `value`.

    >>> exact(0.1), exact("1/3"), exact("-.5e1")
    (Fraction(1, 10), Fraction(1, 3), Fraction(-5, 1))
    """
    if isinstance(value, Rational):
        return Fraction(int(value.numerator), int(value.denominator))
    text = str(value).strip().translate(ASCII_SIGNS)
    if not (match := NUMBER.fullmatch(text)):
        raise PerceptronError(f"{quoted(value)} is not a finite number")
    if len(text) > MAX_DIGITS + 10 or abs(int(match[1] or 0)) > MAX_EXPONENT:
        raise PerceptronError(f"{quoted(value)} is {TOO_BIG}")
    return Fraction(text)


def exact_text(value: Number) -> str:
    """A decimal if it ends, or else a fraction.

    >>> exact_text(Fraction(-3, 8)), exact_text(Fraction(1, 3))
    ('-0.375', '1/3')
    """
    top, bottom = value.as_integer_ratio()
    context = Context(prec=top.bit_length() + bottom.bit_length())
    decimal = context.divide(top, bottom)
    return fraction_text(value) if context.flags[Inexact] else f"{decimal:f}"


def fraction_text(value: Number) -> str:
    """p/q, of any length: str() refuses an integer of more than 4,300 digits."""
    return f"{Decimal(value.numerator)}/{Decimal(value.denominator)}".removesuffix("/1")


def nearest_float(value: Number) -> float:
    try:
        return float(value)
    except OverflowError:
        return inf if value > 0 else -inf


def magnitude(value: Number) -> int:
    """The power of ten of the first digit.

    >>> magnitude(250), magnitude(Fraction(1, 30))
    (2, -2)
    """
    return (Decimal(value.numerator) / value.denominator).adjusted()


def over_common_denominator(values: Sequence[Number]) -> tuple[list[int], int]:
    """
    >>> over_common_denominator([Fraction(1, 2), Fraction(1, 3), 2])
    ([3, 2, 12], 6)
    """
    scale = lcm(*[value.denominator for value in values])
    return [value.numerator * (scale // value.denominator) for value in values], scale


def integers(values: list[Any]) -> tuple[list[int], int]:
    """A user's numbers as integers over one denominator: `exact` in bulk, and far quicker.

    >>> integers([0.1, 2, -0.25]), integers(["1/3", "0.5"])
    (([10, 200, -25], 100), ([2, 3], 6))
    """
    kinds = set(map(type, values))
    with suppress(ArithmeticError, ValueError):  # `exact` will say what is wrong
        if kinds <= {int, float}:
            return _short_decimals(values) or _decimals(list(map(repr, values)))
        if kinds == {str} and not re.search(r"[^-+.0-9eE]|[eE][-+]?\d{3}", "".join(values)):
            longest = max(map(len, values))
            if longest <= 15 and (short := _short_decimals(list(map(float, values)))):
                return short
            if longest <= MAX_DIGITS:
                return _decimals(values)
    fractions = [exact(value) for value in values]
    scale = 1
    for fraction in fractions:
        scale = lcm(scale, fraction.denominator)
        if scale > HUGE or abs(fraction.numerator) > HUGE:
            raise PerceptronError(f"over one denominator, the numbers are {TOO_BIG}: round them")
    return over_common_denominator(fractions)


def _short_decimals(values: list[float]) -> tuple[list[int], int] | None:
    # No two decimals of up to 15 digits share a float, so one that gives the float back is it.
    sample = values[:: len(values) // 50 + 1]
    for places in range(16):
        scale = 10.0**places
        if all(floor(value * scale + 0.5) / scale == value for value in sample):
            whole = [floor(value * scale + 0.5) for value in values]
            if max(map(abs, whole), default=0) >= 10**15:
                break
            if [number / scale for number in whole] == values:
                return whole, 10**places
    return None


def _decimals(texts: list[str]) -> tuple[list[int], int]:
    ratios = list(map(Decimal.as_integer_ratio, map(Decimal, texts)))
    scale = lcm(*{denominator for _, denominator in ratios})
    return [numerator * (scale // denominator) for numerator, denominator in ratios], scale
