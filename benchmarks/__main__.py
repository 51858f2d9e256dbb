"""python -m benchmarks [peers] [features]: ratios against the peers, and how our own times grow."""

import compileall
import json
import os
import platform
import subprocess
import sys
import tempfile
import timeit
from functools import partial
from pathlib import Path

import numpy as np

import perceptron
from benchmarks import peers

OURS = [sys.executable, "-m", "perceptron"]
PASSES = 20


def generate(n, d, decimals=4, noise=0.02):
    """Points uniform in a cube, labelled by a random plane, with some labels flipped."""
    rng = np.random.default_rng([n, d])
    X = rng.uniform(-1, 1, (n, d))
    X = X.round(decimals) if decimals else X
    positive = (X @ rng.normal(size=d) + 0.1 > 0) ^ (rng.random(n) < noise)
    return X, np.where(positive, 1, -1)


def write(folder, n, d, noise=0.02):
    path = Path(folder, f"{n}x{d}-{noise}.txt")
    np.savetxt(path, np.column_stack(generate(n, d, noise=noise)), fmt=["%.4f"] * d + ["%d"])
    return str(path)


def run(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def race(work, peer, ours, theirs, goal="", rounds=5):
    """Take turns, so that a busy moment slows both sides, and keep each side's best time."""
    times = [[timeit.timeit(side, number=1) for side in (ours, theirs)] for _ in range(rounds)]
    our_time, their_time = map(min, zip(*times))
    figures = f"{our_time * 1000:,.0f} ms | {their_time * 1000:,.0f} ms"
    print(f"| {work} | {peer} | {figures} | {their_time / our_time:.2f}x | {goal} |", flush=True)


def commands(folder):
    for n, d, passes, goal in (
        (12, 2, 5, 20),
        (400, 4, 10, 15),
        (50_000, 10, 5, 2),
        (50_000, 10, 20, 2),
    ):
        path = write(folder, n, d)
        ours = [*OURS, "--epochs", str(passes), path]
        report = json.loads(run(*ours, "--json"))
        theirs = [sys.executable, "-c", peers.SKLEARN_SCRIPT, path, str(report["passes"])]
        np.testing.assert_allclose(
            [*report["w"], report["b"]], np.array(run(*theirs).split(), float)
        )
        work = f"Command, {n:,} x {d}, {report['passes']} passes"
        race(work, "scikit-learn script", partial(run, *ours), partial(run, *theirs), f"{goal}x", 9)


def in_process():
    loop, tuned = ("NumPy loop", peers.numpy_loop), ("tuned NumPy loop", peers.tuned_numpy_loop)
    for n, d, decimals, passes, (peer, function), goal in [
        (400, 4, 4, PASSES, loop, "2x"),
        (5000, 2, 4, PASSES, loop, "2x"),
        (5000, 10, 4, PASSES, loop, "2x"),
        (5000, 50, 4, PASSES, loop, "1x"),
        (5000, 4, None, PASSES, loop, "1x"),
        (5000, 10, 4, 1, loop, ""),
        (5000, 4, 4, PASSES, tuned, ""),
        (400, 4, 4, PASSES, ("mlxtend", peers.mlxtend_fit), "20x"),
        (5000, 10, 4, PASSES, ("mlxtend", peers.mlxtend_fit), "20x"),
        (50_000, 10, 4, PASSES, ("scikit-learn", peers.sklearn_fit), ""),
    ]:
        X, y = generate(n, d, decimals)
        ours, theirs = partial(perceptron.fit, X, y, epochs=passes), partial(function, X, y, passes)
        result = ours()
        assert result.passes == passes
        expected = passes if function is peers.mlxtend_fit else [*result.w, result.b]
        np.testing.assert_allclose(theirs(), expected, atol=1e-9)
        digits = "" if decimals else " of 17 digits"
        work = f"`fit`, {n:,} x {d}{digits}, {passes} pass{'es' * (passes > 1)}"
        race(work, peer, ours, theirs, goal)


def many_runs():
    X, y = generate(500, 4, noise=0.1)
    for algo in "random", "pocket":
        ours = partial(perceptron.runs, X, y, count=2000, algo=algo, max_updates=50)
        theirs = partial(peers.numpy_runs, X, y, 2000, 50, pocket=algo == "pocket")
        np.testing.assert_allclose(ours().summaries()["train_error"].mean, theirs(), atol=0.01)
        race(
            f"2,000 runs of `{algo}`, 500 x 4, 50 updates", "vectorised NumPy", ours, theirs, "", 1
        )


def time_and_memory(*command):
    # A child's peak memory starts from its parent's, so a small process stands between.
    measure = (
        "import resource, subprocess, sys, time; start = time.perf_counter();"
        "subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True);"
        "print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    seconds, peak = map(float, run(sys.executable, "-c", measure, *command).split())
    return f"{seconds:.2f} s, {peak / (2**20 if sys.platform == 'darwin' else 2**10):,.0f} MB"


def features(folder):
    print("| Options | Size | Time, memory | With ten times the rows |\n|---|---|---|---|")
    os.chdir(folder)
    os.environ["PYTHONPATH"] = str(Path(perceptron.__file__).parent.parent)
    for options, n, d in [
        ("--epochs 1 --no-plot --save model.json", 50_000, 10),
        ("--model model.json", 50_000, 10),
        ("--epochs 1 --no-plot --standardize", 50_000, 10),
        ("--epochs 1 --no-plot --proof", 50_000, 10),
        ("--epochs 1", 50_000, 2),
        ("--epochs 1 --svg figure.svg", 50_000, 2),
        ("--epochs 1 --animate", 5000, 2),
        ("--epochs 10 --trace", 5000, 4),
        *(
            (f"--epochs 10 --algo {a}", 5000, 10)
            for a in ("classic", "averaged", "batch", "multiclass")
        ),
        ("--max-updates 500 --algo random", 5000, 10),
        ("--max-updates 500 --algo pocket", 5000, 10),
        ("--max-updates 500 --algo dual", 2000, 10),
        ("--max-updates 200 --algo dual --kernel poly:2", 2000, 2),
        ("--max-updates 200 --algo dual --kernel rbf:1", 2000, 2),
    ]:
        paths = [write(folder, rows, d) for rows in (n, 10 * n)]
        small, large = (time_and_memory(*OURS, *options.split(), path) for path in paths)
        print(f"| `{options}` | {n:,} x {d} | {small} | {large} |", flush=True)


def main(parts):
    compileall.compile_dir(Path(perceptron.__file__).parent, quiet=1)  # as pip does on install
    print(f"Python {platform.python_version()}, NumPy {np.__version__}, {os.cpu_count()} cores\n")
    with tempfile.TemporaryDirectory() as folder:
        if "peers" in parts:
            print("| Work | Beside | Ours | Theirs | Ratio | Goal |\n|---|---|---|---|---|---|")
            commands(folder)
            in_process()
            many_runs()
            print()
        if "features" in parts:
            features(folder)


main(sys.argv[1:] or ["peers", "features"])
