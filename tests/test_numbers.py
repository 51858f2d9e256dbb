import random
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from support import LI_HANG

from perceptron import PerceptronError, fit
from perceptron.bulk import integers
from perceptron.exact import exact_text


def test_bulk_conversion_gives_each_float_its_shortest_decimal():
    rng = random.Random(0)
    for _ in range(400):
        size, places = 10.0 ** rng.randint(-20, 20), rng.randint(0, 18)
        values = [round(rng.uniform(-1, 1) * size, places) for _ in range(rng.choice([1, 3, 120]))]
        values[rng.randrange(len(values))] = rng.choice([0.1 + 0.2, 5e-324, 1e300, 7, 0.00001])
        expected = [Fraction(repr(value)) for value in values]
        for given in values, [repr(value) for value in values]:
            whole, scale = integers(given)
            assert [Fraction(number, scale) for number in whole] == expected


@pytest.mark.parametrize("text", ["0.10000000000000001", "9007199254740993", "1e-399", "1E+399"])
def test_text_keeps_what_a_float_would_lose(text):
    [whole], scale = integers([text])
    assert Fraction(whole, scale) == Fraction(text) == Fraction(exact_text(Fraction(text)))


@pytest.mark.parametrize(
    "convert",
    [
        np.array,
        lambda X: np.array(X, dtype="float32"),
        lambda X: list(np.array(X)),
        lambda X: [list(row) for row in np.array(X)],
        pd.DataFrame,
        lambda X: [tuple(Decimal(str(value)) for value in row) for row in X],
        iter,
    ],
)
def test_any_sequence_of_rows(convert):
    result = fit(convert([[-1.4], [2.7], [-1.0]]), np.array([-1, 1, 1]))
    assert (result.w, result.b, result.updates) == ([1.6], 2, 20)


@pytest.mark.parametrize(("no", "yes"), [(0, 1), (False, True), ("-", "+"), (9, 10), ("a", "B")])
def test_the_last_label_is_positive_and_predictions_use_it(no, yes):
    result = fit(LI_HANG[0], [yes, yes, no])
    assert result.b == -3
    assert [(p, type(p)) for p in result.predict([[0, 0], [9, 9]])] == [
        (no, type(no)),
        (yes, type(yes)),
    ]


@pytest.mark.parametrize(
    ("X", "y", "message"),
    [
        ([], [], "empty"),
        ([[]], [1], "empty"),
        ([1, 2], [1, -1], "rows of numbers"),
        (["12", "34"], [1, -1], "rows of numbers"),
        (None, [1], "rows of numbers"),
        ([[1, 2], [3]], [1, -1], "row 2 of X has length 1"),
        ([[1], [float("nan")]], [1, -1], "row 2 of X: nan"),
        ([[float("inf")], [1]], [1, -1], "row 1 of X: inf"),
        ([[1], [None]], [1, -1], "row 2 of X: None"),
        ([["1"], [[2]]], [1, -1], "row 2 of X"),
        ([[1], [10**5000]], [1, -1], "past the limit"),
        ([[Fraction(1, n)] for n in range(1, 3000)], [1] * 2999, "past the limit"),
        ([[1], [2]], [1], "X has length 2 and y 1"),
        ([[1], [2]], None, "y must be"),
        ([[1], [2]], [[1], [2]], "y must be"),
        ([[1], [2]], [1, float("nan")], "missing label"),
        ([[1], [2]], ["a", "a"], "second class"),
    ],
    ids=range(17),
)
def test_bad_arrays(X, y, message):
    with pytest.raises(PerceptronError, match=message):
        fit(X, y)


def test_bad_keywords_and_rows_to_predict():
    with pytest.raises(PerceptronError, match="no option 'rate'"):
        fit(*LI_HANG, rate=1)
    with pytest.raises(PerceptronError, match="length 3, and the model needs 2"):
        fit(*LI_HANG).predict([[1, 2, 3]])
