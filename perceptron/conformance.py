"""One check for any rule, built in or not."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from perceptron import training
from perceptron.api import Result, fit
from perceptron.errors import PerceptronError
from perceptron.limits import Reason
from perceptron.options import flag
from perceptron.plugins import find_rule
from perceptron.task import Task

X = [[0, 0], [2.5, 0.5], [1, 2], [-1, 0.5], [3, -1], [0.5, -1.5], [2, 2], [0.25, 0.75], [1.5, 0]]
Y = [-1, 1, 1, -1, 1, -1, 1, -1, 1]
XOR = [[0, 0], [0, 1], [1, 0], [1, 1]], [-1, 1, 1, -1]
CHANGES: dict[str, list[Any]] = {
    "eta": [0.3],
    "x0": [0, -2.5],
    "init": [[0.5, -1, 0.25]],
    "order": [[9, 8, 7, 6, 5, 4, 3, 2, 1]],
    "zero": ["positive", "negative"],
    "kernel": ["poly:2", "rbf:0.5"],
}


def check(algo: str, **param: Any) -> None:
    """Raise PerceptronError, with every fault found, unless the rule keeps its promises.

    >>> check("primal")
    """
    if faults := list(dict.fromkeys(_faults(algo, param))):
        raise PerceptronError(f"the rule {algo} does not conform: {'; '.join(faults)}")


def _faults(algo: str, param: dict[str, Any]) -> Iterator[str]:
    rule = find_rule(algo)

    def run(X: Any = X, y: Any = Y, **options: Any) -> Result:
        return fit(X, y, algo=algo, param=param, trace=True, max_updates=300, **options)

    usual = run(proof=True)
    if usual.errors > len(Y) // 3 or (usual.stop != "converged" and not rule.own_stop):
        yield "it does not learn an easy separable problem"
    if not _alike(usual, run()):
        yield "two runs with one seed differ: draw random numbers from self.rng"
    if rule.novikoff and usual.proof and usual.updates > usual.proof.bound:
        yield "it claims novikoff, but passes the bound"
    if run(*XOR).reason is Reason.NO_MISTAKES and not rule.own_stop:
        yield "it stops on XOR as if it had converged: mend is_mistake, or set own_stop"

    honoured = {name: values for name, values in CHANGES.items() if name in rule.honours}
    for name, values in honoured.items():
        # Each label comes first once, for a score of 0 at the start to show --zero.
        tries = product(values, (Y, [-y for y in Y]))
        if all(_alike(run(y=y), run(y=y, **{name: value})) for value, y in tries):
            yield f"it ignores {flag(name)}: use it, or take {name!r} out of `honours`"
    if rule.scale_free:
        for options in [{}, *({name: value} for name in honoured for value in honoured[name])]:
            scaled = run(**options)
            true = training.fit(Task(scaled.task.data, scaled.task.options, true_values=True))
            if not _alike(scaled, Result(*true)):
                yield "it claims scale_free, but gives another answer on true values"


def _alike(first: Result, second: Result) -> bool:
    return (first.trace, first.model) == (second.trace, second.model)
