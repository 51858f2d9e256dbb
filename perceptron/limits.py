"""When a run that has not converged must stop."""

from enum import Enum, auto
from fractions import Fraction

from perceptron.models import lines_of
from perceptron.strategy import Strategy
from perceptron.task import Task
from perceptron.work import BUDGET, bits, product_cost

PATIENCE = 20  # passes before asking whether the data is separable at all
MAX_WEIGHT_DIGITS = 2000
FRACTION_COST = 70  # against an integer's 1


class Reason(Enum):
    NO_MISTAKES = auto()
    NOT_SEPARABLE = auto()
    EPOCHS = auto()
    MAX_UPDATES = auto()
    WORK = auto()
    DIGITS = auto()


class Limits:
    """The user's limits if there are any; or else the verdict on the data, and a work budget."""

    def __init__(self, task: Task, rule: Strategy) -> None:
        self.task, self.rule, self.max_updates = task, rule, task.options.max_updates
        self.by_default = task.options.epochs is None and self.max_updates is None
        # In visits. Deciding takes longer in more dimensions, so it is put off for longer.
        self.patience = PATIENCE * len(task.X) + min(len(task.X), task.X.width) ** 3
        self.asked = False
        self.visit_cost, self.scan_cost, self.update_cost = _costs(task, rule)
        self.slowdown = 1
        self.samples = self.counted = self.work = self.next_report = 0

    def reached(self, updates: int, samples: int) -> Reason | None:
        """Call this after each update, with the number of samples that it took."""
        if updates == self.max_updates:
            return Reason.MAX_UPDATES
        rule = self.rule
        if rule.visits + rule.scanned > self.next_report:
            self.next_report = rule.visits + rule.scanned + 10_000
            self.task.progress(f"Training: {updates:,} updates")
        if not self.by_default:
            return None

        self._add_work(samples)
        slow = rule.visits > self.patience and updates >= rule.persists
        if (slow or self.work > BUDGET) and not self.asked:
            self.asked = True
            if self._hopeless():
                return Reason.NOT_SEPARABLE
        if not rule.scale_free and self._outgrown():
            return Reason.DIGITS
        return Reason.WORK if self.work > BUDGET else None

    def _add_work(self, samples: int) -> None:
        self.samples += samples
        total = self.rule.visits * self.visit_cost + self.rule.scanned * self.scan_cost
        total += self.samples * self.update_cost
        self.work += (total - self.counted) * self.slowdown
        self.counted = total

    def _hopeless(self) -> bool:
        """Whether no weights can be right on every row.

        A proof made only of rows that may lie on the boundary (see --zero) does not show that.
        """
        proof, problem = self.task.verdict.coefficients or {}, self.task.problem
        return any(not problem.tie or problem.y[row] != problem.tie for row, _ in proof)

    def _outgrown(self) -> bool:
        """A rule that divides makes ever longer fractions, and each visit ever slower."""
        weights = [value for w, b in lines_of(self.rule.model()) for value in (*w, b)]
        size = bits([1, *(value for value in weights if isinstance(value, Fraction))])
        self.slowdown = 1 + size // 300 + (size // 1000) ** 2
        return size > MAX_WEIGHT_DIGITS * 10 // 3


def _costs(task: Task, rule: Strategy) -> tuple[int, int, int]:
    """The work of a visit, of a sample in a scan, and of an update, fitted to measured times."""
    problem, options, n = task.problem, task.options, len(task.X)
    sample = problem.X if problem.kernel else problem.X[:: n // 10 + 1]
    size = bits([problem.x0, *map(max, sample), *map(min, sample)])
    product = product_cost(size, size + bits([problem.eta, *problem.init]))
    if not rule.scale_free:
        product += FRACTION_COST
    vectors = problem.classes if rule.multiclass else 1
    terms = vectors * (task.X.width + 1)
    scan = visit = 12 * vectors + terms * product
    if problem.kernel:
        size = bits([problem.kernel(x, x) for x in sample])
        product = product_cost(size, 0)
        scan += 20 + 2 * product_cost(size // 2, size // 2)
    update = 80 + 3 * visit + (n * (3 + product) if rule.alpha else 0)
    # A trace has to be kept and printed. That is work too, or it could fill the memory.
    if options.trace or options.trace_visits:
        step = 1000 + 200 * terms * (min(n, 1000) if problem.kernel else 1)
        return visit + step * options.trace_visits, scan, update + step
    return visit, scan, update
