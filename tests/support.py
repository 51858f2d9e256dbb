"""Data and a naive reference, shared by the tests."""

import os
import random
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILT_IN = ["classic", "primal", "dual", "random", "pocket", "averaged", "batch", "multiclass"]
GATE = [[0, 0], [0, 1], [1, 0], [1, 1]]
AND, XOR = (GATE, [-1, -1, -1, 1]), (GATE, [-1, 1, 1, -1])
LI_HANG = [[3, 3], [4, 3], [1, 1]], [1, 1, -1]
COMMAND = [sys.executable, "-m", "perceptron"]
ENVIRONMENT = {**os.environ, "PYTHONPATH": str(ROOT), "TERM": "xterm", "NO_COLOR": ""}


def run(*command, **options):
    options = {"capture_output": True, "text": True, "env": ENVIRONMENT, "timeout": 120} | options
    return subprocess.run(command, **options)


def write(text, name="data.txt"):
    Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return name


def problem(seed, classes=(-1, 1)):
    """A few points on a coarse grid, where ties, duplicates and collinear points are common."""
    rng = random.Random(seed)
    n, d = rng.randint(len(classes), 8), rng.randint(1, 3)
    steps = [rng.choice([0, 1, 1, 1, Fraction(1, 10), Fraction(2, 3)]) for _ in range(d)]
    X = [[rng.randint(-3, 3) * step for step in steps] for _ in range(n)]
    return rng, X, [*classes, *rng.choices(classes, k=n - len(classes))]


def score(w, b, x):
    return sum(weight * value for weight, value in zip(w, x)) + b


def naive(X, y, epochs, eta=1, x0=1, init=None, order="cycle", zero="mistake"):
    """The perceptron as one would work it by hand: (row, wrong, w, b) after every visit."""
    w0, *w = init or [0] * (len(X[0]) + 1)
    visits = []
    for _ in range(epochs):
        clean = True
        for row in range(1, len(X) + 1) if isinstance(order, str) else order:
            x, label = X[row - 1], y[row - 1]
            s = score(w, w0 * x0, x)
            predicted = (s > 0) - (s < 0) or {"mistake": 0, "positive": 1, "negative": -1}[zero]
            if wrong := predicted != label:
                w = [weight + eta * label * value for weight, value in zip(w, x)]
                w0, clean = w0 + eta * label * x0, False
            visits.append((row, wrong, w, w0 * x0))
            if wrong and order == "restart":
                break
        if clean:
            break
    return visits


def conventions(rng, X):
    rows = [*range(1, len(X) + 1), rng.randint(1, len(X))]
    return {
        "eta": rng.choice([1, Fraction(3, 10), Fraction(1, 3)]),
        "x0": rng.choice([1, -1, 0, Fraction(1, 2)]),
        "init": rng.choice([None, [Fraction(rng.randint(-8, 8), 4) for _ in range(len(X[0]) + 1)]]),
        "order": rng.choice(["cycle", "restart", rng.sample(rows, len(rows))]),
        "zero": rng.choice(["mistake", "positive", "negative"]),
    }
