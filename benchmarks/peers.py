"""What people would use instead, written as tightly as they would write it."""

import numpy as np

SCRIPT = """
import json, sys
import numpy as np
from sklearn.linear_model import Perceptron
table = np.loadtxt(sys.argv[1])
model = Perceptron(max_iter=int(sys.argv[2]), tol=None, shuffle=False)
model.fit(table[:, :-1], table[:, -1])
print(json.dumps([*model.coef_[0], *model.intercept_]))
"""


def numpy_loop(X, y, passes):
    """The per-sample loop, on sign-normalized rows: one dot and one comparison a visit."""
    Z = list(np.column_stack([X, np.ones(len(X))]) * np.asarray(y)[:, None])
    a = np.zeros(len(Z[0]))
    for _ in range(passes):
        for z in Z:
            if a.dot(z) <= 0:
                a += z
    return a


def textbook_numpy_loop(X, y, passes):
    """The per-sample loop as most courses write it, with labels and a separate bias."""
    X = np.asarray(X)
    w, b = np.zeros(X.shape[1]), 0.0
    for _ in range(passes):
        for x, label in zip(X, y):
            if label * (np.dot(w, x) + b) <= 0:
                w += label * x
                b += label
    return np.append(w, b)


def numpy_runs(X, y, runs, updates, pocket):
    """The mean training error of random or pocket, scoring all rows at once."""
    Z = np.column_stack([X, np.ones(len(X))]) * np.asarray(y)[:, None]
    rng, total = np.random.default_rng(0), 0
    for _ in range(runs):
        a, wrong = np.zeros(Z.shape[1]), np.arange(len(Z))
        fewest = len(Z)
        for _ in range(updates):
            a += Z[wrong[rng.integers(len(wrong))]]
            wrong = np.flatnonzero(Z @ a <= 0)
            fewest = min(fewest, len(wrong))
        total += fewest if pocket else len(wrong)
    return total / runs / len(Z)
