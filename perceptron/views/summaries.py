"""Many runs, or many rules, at a glance."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from perceptron.data import Dataset
from perceptron.experiments import Runs
from perceptron.outcome import Outcome
from perceptron.views.geometry import Axis
from perceptron.views.report import STOPS, reading, settings
from perceptron.views.text import fields, name, plain, table, wrap

BAR = 50
ALIKE = "The runs are all alike. For a seed to matter, use --order shuffle or --algo random."


def runs_report(runs: Runs, with_histogram: bool = True) -> str:
    task, total = runs.first.task, len(runs.updates)
    seeds = f"seeds {task.options.seed} to {task.options.seed + total - 1}"
    stops = ", ".join(f"{number:,} {STOPS[stop]}" for stop, number in runs.stops.items())
    heading = fields([("Rule", settings(task)), ("Runs", f"{total:,}, with {seeds}: {stops}")])
    rows = [["", "mean", "median", "min", "max"]]
    for what, summary in runs.summaries().items():
        rows.append([what.replace("_", " "), *(f"{round(value, 4):,.10g}" for value in summary)])
    parts = [reading(task.data, runs.test), heading, table(rows, left=1)]

    series = {"updates": runs.updates, "test errors": runs.test_errors, "errors": runs.train_errors}
    varied = [what for what, values in series.items() if len(set(values)) > 1]
    in_fixed_order = "order" in task.rule.honours and task.options.order != "shuffle"
    if in_fixed_order and total > 1 and not varied:
        parts.append(wrap(ALIKE))
    elif with_histogram:
        what = varied[0] if varied else "updates"
        parts.append(histogram(what, series[what]))
    return "\n\n".join(parts)


def histogram(title: str, values: Sequence[int]) -> str:
    step = int(Axis.around(min(values), max(values), 15, title, whole=True).step)
    bins = Counter(value // step for value in values)
    rows, bars = [[title, "runs"]], ["", ""]
    for k in range(min(bins), max(bins) + 1):
        span = f"{k:,}" if step == 1 else f"{k * step:,} - {k * step + step - 1:,}"
        rows.append([span, f"{bins[k]:,}"])
        bars.append("#" * ceil(bins[k] * BAR / max(bins.values())))
    return "\n".join(f"{line} {bar}".rstrip() for line, bar in zip(table(rows).splitlines(), bars))


def comparison(results: Sequence[Outcome], skipped: dict[str, str], test: Dataset | None) -> str:
    rows = [["rule", "result", "updates", "passes", "errors"]]
    if test:
        rows[0].append(f"of {len(test.X):,} in the test")
    for result in results:
        figures = [result.updates, result.passes, result.errors]
        if test:
            figures.append(result.classifier.errors(test))
        cells = ["-" if figure is None else f"{figure:,}" for figure in figures]
        rows.append([name(result.task.algo), STOPS[result.stop], *cells])
    parts = [reading(results[0].task.data, test), table(rows, left=2)]
    if any(result.separable and result.stop == "limit" for result in results):
        parts.append("The data is separable: --standardize or a higher limit may help the rest.")
    if skipped:
        # The cause without the remedy, unless the rule crashed.
        causes = (plain(w if " failed: " in w else w.partition(": ")[0]) for w in skipped.values())
        parts.append(wrap(f"Not run: {'; '.join(causes)}"))
    return "\n\n".join(parts)
