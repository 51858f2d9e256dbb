"""What people would use instead."""

import numpy as np
from mlxtend.classifier import Perceptron as MlxtendPerceptron
from sklearn.linear_model import Perceptron as SklearnPerceptron

SKLEARN_SCRIPT = """
import sys
import numpy as np
from sklearn.linear_model import Perceptron
table = np.loadtxt(sys.argv[1])
model = Perceptron(max_iter=int(sys.argv[2]), tol=None, shuffle=False)
model.fit(table[:, :-1], table[:, -1])
print(*model.coef_[0], *model.intercept_)
"""


def numpy_loop(X, y, passes):
    """The per-sample loop, with labels and a bias as the books write it."""
    rows = list(zip(X, y.tolist()))
    w, b = np.zeros(X.shape[1]), 0.0
    for _ in range(passes):
        for x, label in rows:
            if label * (np.dot(w, x) + b) <= 0:
                w += label * x
                b += label
    return [*w, b]


def _signed(X, y):
    return np.column_stack([X, np.ones(len(X))]) * y[:, None]


def tuned_numpy_loop(X, y, passes):
    """As little as NumPy can do in a visit: one method call and one comparison."""
    Z = list(_signed(X, y))
    a = np.zeros(len(Z[0]))
    for _ in range(passes):
        for z in Z:
            if a.dot(z) <= 0:
                a += z
    return list(a)


def sklearn_fit(X, y, passes):
    model = SklearnPerceptron(max_iter=passes, tol=None, shuffle=False).fit(X, y)
    return [*model.coef_[0], *model.intercept_]


def mlxtend_fit(X, y, passes):
    """It always shuffles and starts at random, so it returns only the passes that it made."""
    return len(MlxtendPerceptron(eta=1, epochs=passes, random_seed=0).fit(X, (y + 1) // 2).cost_)


def numpy_runs(X, y, runs, updates, pocket):
    """The mean training error of random or pocket, scoring all the rows at once."""
    Z, rng, total = _signed(X, y), np.random.default_rng(0), 0
    for _ in range(runs):
        a, wrong, fewest = np.zeros(Z.shape[1]), np.arange(len(Z)), len(Z)
        for _ in range(updates):
            a += Z[wrong[rng.integers(len(wrong))]]
            wrong = np.flatnonzero(Z @ a <= 0)
            fewest = min(fewest, len(wrong))
        total += fewest if pocket else len(wrong)
    return total / runs / len(Z)
