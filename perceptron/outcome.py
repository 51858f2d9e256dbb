"""What came of a run, and what may truthfully be said of it."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from perceptron.classifier import Classifier
from perceptron.errors import PerceptronError
from perceptron.exact import nearest_float
from perceptron.labels import Label
from perceptron.limits import Reason
from perceptron.models import KernelSum, Linear, Machine, Model, lines_of
from perceptron.strategy import Strategy
from perceptron.task import Task
from perceptron.theory.verdict import Verdict
from perceptron.vector import Vector
lazy from perceptron.history import Step
lazy from perceptron.theory.novikoff import Guarantee, guarantee

type Stop = Literal["converged", "not-separable", "limit"]


class Outcome(NamedTuple):
    task: Task
    seed: int
    model: Model  # exact
    exact_alpha: Vector | None
    updates: int
    passes: int | None
    mistakes: Sequence[int]  # the training rows that the model gets wrong, from 0
    stop: Stop
    reason: Reason
    verdict: Verdict
    proof: Guarantee | None
    trace: Sequence[Step] | None

    @property
    def errors(self) -> int:
        return len(self.mistakes)

    @property
    def separable(self) -> bool | None:
        return self.verdict.separable

    @property
    def w(self) -> Any:
        """Floats: a list, or one list a class. With a kernel, None."""
        return floats(weights(self.model)[0])

    @property
    def b(self) -> Any:
        """A float, or one a class."""
        return floats(weights(self.model)[1])

    @property
    def alpha(self) -> Any:
        """One float a sample in a dual form, or else None."""
        return floats(self.exact_alpha)

    @property
    def classifier(self) -> Classifier:
        task = self.task
        return Classifier(
            task.algo, self.model, task.data.classes, task.options.zero, task.data.layout
        )

    def predict(self, X: Any) -> list[Label]:
        """The label of each row, in the labels that training was given."""
        return self.classifier.predict(X)


def weights(model: Model) -> tuple[Any, Any]:
    """The exact w and b, with one entry a class for a machine."""
    match model:
        case Linear(w, b):
            return w, b
        case Machine(lines):
            return [line.w for line in lines], [line.b for line in lines]
        case KernelSum():
            return None, model.b


def floats(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [floats(item) for item in value]
    return None if value is None else nearest_float(value)


def conclude(
    task: Task,
    seed: int,
    rule: Strategy,
    reason: Reason,
    updates: int,
    passes: int,
    trace: Sequence[Step] | None,
) -> Outcome:
    """Judge the weights against the data. A rule's own word is not taken for convergence."""
    data, options, tie = task.data, task.options, task.problem.tie
    last, model = task.restore(rule.model()), task.restore(rule.answer())
    if any(len(w) != data.X.width for w, _ in lines_of(model)):
        raise PerceptronError(f"its model must have {data.X.width} weights in w, and b apart")
    scores = model.scores(data.X)
    mistakes = scores.mistakes(data.targets, tie)
    if last != model:
        scores = last.scores(data.X)
    clean = not (mistakes if last == model else scores.mistakes(data.targets, tie))
    stop: Stop = "not-separable" if reason is Reason.NOT_SEPARABLE else "limit"
    if reason is Reason.NO_MISTAKES and clean and not rule.own_stop:
        stop = "converged"

    # Points on the boundary can be cleared by moving it a little, but only if there is a bias.
    strict = clean and not (tie and scores.mistakes(data.targets))
    if strict or ((clean or not mistakes) and options.x0 and not options.proof):
        verdict = Verdict(True)
    elif options.proof or reason in (Reason.NOT_SEPARABLE, Reason.WORK, Reason.DIGITS):
        verdict = task.verdict
    else:
        verdict = Verdict()

    proof = None
    if options.proof and verdict.separable:
        known = verdict.direction or task.space.direction(task.scale.true_model(rule.model()))
        proof = guarantee(task.space, known, task.progress)
        if proof and proof.separator:
            proof = proof._replace(separator=task.in_file_units(proof.separator))

    alpha = task.scale.true_alpha(rule.alpha) if rule.alpha else None
    counted = passes if "epochs" in rule.honours else None
    return Outcome(
        task, seed, model, alpha, updates, counted, mistakes, stop, reason, verdict, proof, trace
    )
