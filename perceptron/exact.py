"""Exact numbers: 0.1 is one tenth, whether it comes as text or as a float."""

import re
from collections.abc import Callable, Sequence
from decimal import Context, Decimal, Inexact
from fractions import Fraction
from math import inf, lcm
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


def each(write: Callable[[Number], object], value: Any) -> Any:
    """Convert every number in nested lists.

    >>> each(float, {"w": [[1, 2]], "b": None})
    {'w': [[1.0, 2.0]], 'b': None}
    """
    if isinstance(value, dict):
        return {key: each(write, item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [each(write, item) for item in value]
    return None if value is None else write(value)


def magnitude(value: Number) -> int:
    """The power of ten of the first digit.

    >>> magnitude(250), magnitude(Fraction(1, 30))
    (2, -2)
    """
    return Context(prec=30).divide(*value.as_integer_ratio()).adjusted()


def over_common_denominator(values: Sequence[Number]) -> tuple[list[int], int]:
    """
    >>> over_common_denominator([Fraction(1, 2), Fraction(1, 3), 2])
    ([3, 2, 12], 6)
    """
    scale = lcm(*[value.denominator for value in values])
    return [value.numerator * (scale // value.denominator) for value in values], scale
