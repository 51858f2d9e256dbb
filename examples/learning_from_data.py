"""How soon does the perceptron converge, and how well does it then predict?

The experiment of Abu-Mostafa's course Learning From Data, homework 1: points uniform in the
square [-1, 1]^2 are labelled by the line through two random points. Published means are about
10 updates and an error of 0.107 with N = 10 points, and about 119 and 0.013 with N = 100.

With the package installed:  python examples/learning_from_data.py [RUNS]
"""

import random
import sys
from statistics import fmean

import perceptron

FRESH_POINTS = 500


def one_run(n, rng):
    """The number of updates, and the share of fresh points that are labelled wrongly."""

    def points(count):
        return [(round(rng.uniform(-1, 1), 6), round(rng.uniform(-1, 1), 6)) for _ in range(count)]

    (px, py), (qx, qy) = points(2)

    def labels(X):
        return [1 if (qx - px) * (y - py) > (qy - py) * (x - px) else -1 for x, y in X]

    X, fresh = points(n), points(FRESH_POINTS)
    result = perceptron.fit(X, labels(X), algo="random", seed=rng.randrange(2**32))
    return result.updates, fmean(a != b for a, b in zip(result.predict(fresh), labels(fresh)))


def experiment(n, runs):
    rng = random.Random(0)
    updates, errors = zip(*(one_run(n, rng) for _ in range(runs)))
    return fmean(updates), fmean(errors)


if __name__ == "__main__":
    runs = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    for n in 10, 100:
        updates, error = experiment(n, runs)
        print(f"N = {n:3}: {updates:5.1f} updates, error {error:.3f}")
