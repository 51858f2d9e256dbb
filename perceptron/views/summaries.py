"""Many runs, or many rules, at a glance."""

from collections import Counter
from collections.abc import Sequence

from perceptron.experiments import Comparison, Runs
from perceptron.views.geometry import Axis
from perceptron.views.report import reading, settings
from perceptron.views.text import count, fields, name, table, wrap

BAR = 50
STOPS = frozendict(
    {
        "converged": "converged",
        "not-separable": "not linearly separable",
        "limit": "stopped at a limit",
    }
)


def runs_report(runs: Runs, with_histogram: bool = True) -> str:
    task, total = runs.first.task, len(runs.updates)
    seeds = f"seeds {task.options.seed} to {task.options.seed + total - 1}"
    stops = ", ".join(f"{number:,} {STOPS[stop]}" for stop, number in runs.stops.items())
    heading = fields([("Rule", settings(task)), ("Runs", f"{total:,}, with {seeds}: {stops}")])
    figures = [
        [what.replace("_", " "), *(f"{round(value, 4):,.10g}" for value in summary)]
        for what, summary in runs.summaries().items()
    ]
    parts = [
        reading(task.data),
        heading,
        table([["", "mean", "median", "min", "max"], *figures], left=1),
    ]
    series = {
        "updates": runs.updates,
        "test errors": runs.test_errors,
        "training errors": runs.train_errors,
    }
    varied = [(what, values) for what, values in series.items() if len(set(values)) > 1]
    if varied and with_histogram:
        parts.append(histogram(*varied[0]))
    elif (
        not varied
        and total > 1
        and "order" in task.rule.honours
        and task.options.order != "shuffle"
    ):
        parts.append(
            wrap(
                "The runs are all alike. For a seed to matter, use --order shuffle or --algo random."
            )
        )
    return "\n\n".join(parts)


def histogram(title: str, values: Sequence[int]) -> str:
    """
    >>> print(histogram("updates", [1, 1, 3]).replace("#" * 25, "##"))
    updates  runs
          1     2 ####
          2     0
          3     1 ##
    """
    step = int(Axis.around(min(values), max(values), 15, title, whole=True).step)
    bins = Counter(value // step for value in values)
    rows = [(title, "runs", "")]
    for k in range(min(bins), max(bins) + 1):
        span = f"{k * step:,}" + f" - {k * step + step - 1:,}" * (step > 1)
        rows.append((span, f"{bins[k]:,}", "#" * -(-bins[k] * BAR // max(bins.values()))))
    first, second = (max(len(row[j]) for row in rows) for j in (0, 1))
    return "\n".join(
        f"{span:>{first}}  {runs:>{second}} {bar}".rstrip() for span, runs, bar in rows
    )


def comparison_report(comparison: Comparison) -> str:
    first, first_test = comparison.results[0]
    rows = [["rule", "result", "updates", "passes", "errors", *["test errors"] * bool(first_test)]]
    for result, test in comparison.results:
        passes = "-" if result.passes is None else f"{result.passes:,}"
        figures = [
            f"{result.updates:,}",
            passes,
            f"{result.errors:,}",
            *([f"{test.errors:,}"] if test else []),
        ]
        rows.append([name(result.task.algo), STOPS[result.stop], *figures])
    parts = [reading(first.task.data), table(rows, left=2)]
    if first_test:
        parts.append(f"The test file has {count(first_test.samples, 'row')}.")
    if comparison.skipped:
        skipped = [
            f"{name(algo)} ({name(why.partition(': ')[0].removeprefix(algo).strip(), 50)})"
            for algo, why in comparison.skipped.items()
        ]
        parts.append(wrap(f"Not run: {', '.join(skipped)}"))
    return "\n\n".join(parts)
