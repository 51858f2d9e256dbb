"""Watching a run that has ended. Runs repeat exactly, so a plain one need keep no history."""

from perceptron.history import History
from perceptron.limits import Reason
from perceptron.models import scoring_cost
from perceptron.outcome import Outcome
from perceptron.training import fit

CURVE_POINTS = 200


def replay(result: Outcome, most: int) -> History:
    """Run again, keeping up to `most` evenly spaced updates."""
    last = result.updates
    task = result.task.but(max_updates=last, trace=False, trace_visits=False, proof=False)
    history = History(task, only={1 + (last - 1) * k // (most - 1) for k in range(most)})
    fit(task, history)
    return history


def learning_curve(result: Outcome) -> tuple[str, str, dict[int, int]]:
    """Two titles and a curve: mistakes by pass or, with no full passes, errors by update."""
    data, problem = result.task.data, result.task.problem
    if result.passes and not problem.restart:
        mistakes = [*replay(result, 2).mistakes, 0]  # a replay ends before the clean pass
        cut_short = result.reason not in (Reason.NO_MISTAKES, Reason.EPOCHS)
        last = max(1, result.passes - cut_short)  # part of a pass would look like progress
        passes = [*range(1, last, last // CURVE_POINTS + 1), last]
        return "pass", "mistakes", {k: mistakes[k - 1] for k in passes}
    affordable = 2_000_000 // (len(data.X) * scoring_cost(result.model))
    steps = replay(result, max(5, min(CURVE_POINTS, affordable))).steps
    models = {0: steps[0].before if steps else result.model}
    models |= {step.update: step.after for step in steps if step.update}
    scores = ((update, model.scores(data.X)) for update, model in models.items())
    return "update", "errors", {k: len(s.mistakes(data.targets, problem.tie)) for k, s in scores}
