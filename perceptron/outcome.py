"""What came of a run, and what may truthfully be said of it."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from perceptron.classifier import Classifier
from perceptron.errors import PerceptronError
from perceptron.exact import each, nearest_float
from perceptron.labels import Label
from perceptron.limits import Reason
from perceptron.models import Model, lines_of, weights_of
from perceptron.strategy import Strategy
from perceptron.task import Task
from perceptron.theory.verdict import Verdict
from perceptron.vector import Vector
lazy from perceptron.history import History, Step
lazy from perceptron.theory.novikoff import Guarantee, guarantee

type Stop = Literal["converged", "not-separable", "limit"]
# Named here so that defining Outcome does not load their modules.
type Proof = Guarantee | None
type Trace = Sequence[Step] | None


class Outcome(NamedTuple):
    task: Task
    model: Model  # exact
    exact_alpha: Vector | None
    updates: int
    passes: int | None
    mistakes: Sequence[int]  # the training rows that the model gets wrong, from 0
    stop: Stop
    reason: Reason
    verdict: Verdict
    proof: Proof
    trace: Trace

    @property
    def errors(self) -> int:
        return len(self.mistakes)

    @property
    def separable(self) -> bool | None:
        return self.verdict.separable

    @property
    def w(self) -> Any:
        """Floats: a list, or one list a class. With a kernel, None."""
        return each(nearest_float, weights_of(self.model)["w"])

    @property
    def b(self) -> Any:
        """A float, or one a class."""
        return each(nearest_float, weights_of(self.model)["b"])

    @property
    def alpha(self) -> Any:
        """One float a sample in a dual form, or else None."""
        return each(nearest_float, self.exact_alpha)

    @property
    def classifier(self) -> Classifier:
        task, data = self.task, self.task.data
        return Classifier(task.algo, self.model, data.classes, task.options.zero, data.layout)

    def predict(self, X: Any) -> list[Label]:
        """The label of each row, in the labels that training was given."""
        return self.classifier.predict(X)


def conclude(
    task: Task, rule: Strategy, reason: Reason, updates: int, passes: int, history: History | None
) -> Outcome:
    """Judge the weights against the data. A rule's own word is not taken for convergence."""
    X, targets, tie = task.data.X, task.data.targets, task.problem.tie
    last, model = task.restore(rule.model()), task.restore(rule.answer())
    if any(len(w) != X.width for w, _ in lines_of(model)):
        raise PerceptronError(f"its model must have {X.width} weights in w, and b apart")
    mistakes = model.scores(X).mistakes(targets, tie)
    clean = not (mistakes if last == model else last.scores(X).mistakes(targets, tie))

    stop: Stop = "not-separable" if reason is Reason.NOT_SEPARABLE else "limit"
    if reason is Reason.NO_MISTAKES and clean and not rule.own_stop:
        stop = "converged"

    if (clean and _shows_separable(task, last)) or (not mistakes and _shows_separable(task, model)):
        verdict = Verdict(True)
    elif task.options.proof or reason in (Reason.NOT_SEPARABLE, Reason.WORK, Reason.DIGITS):
        verdict = task.verdict
    else:
        verdict = Verdict()

    return Outcome(
        task=task,
        model=model,
        exact_alpha=task.scale.true_alpha(rule.alpha) if rule.alpha else None,
        updates=updates,
        passes=passes if "epochs" in rule.honours else None,
        mistakes=mistakes,
        stop=stop,
        reason=reason,
        verdict=verdict,
        proof=_proof(task, rule, verdict) if task.options.proof and verdict.separable else None,
        trace=history.steps if history else None,
    )


def _shows_separable(task: Task, flawless: Model) -> bool:
    """Under --zero it may have samples on its boundary. A bias can shift it clear of them."""
    if not task.problem.tie or task.options.x0:
        return True
    return not flawless.scores(task.data.X).mistakes(task.data.targets)


def _proof(task: Task, rule: Strategy, verdict: Verdict) -> Proof:
    known = verdict.direction or task.space.direction(task.scale.true_model(rule.model()))
    proof = guarantee(task.space, known, task.progress)
    if proof and proof.separator:
        return proof._replace(separator=task.in_file_units(proof.separator))
    return proof
