import random
import re
from fractions import Fraction
from math import exp

import pytest
from support import AND, BUILT_IN, LI_HANG, XOR, problem, score

from perceptron import PerceptronError, decide, fit, limits, read
from perceptron.theory import novikoff, verdict
from perceptron.work import Budget


def words(result):
    return " ".join(str(result).split())


@pytest.mark.parametrize("x0", [1, 0, Fraction(-1, 2)])
def test_every_verdict_on_degenerate_data_has_a_sound_certificate(x0):
    seen = set()
    for seed in range(300):
        _, X, y = problem(seed)
        Z = [[label * value for value in (x0, *x)] for x, label in zip(X, y)]
        answer = decide(X, y, x0=x0)
        seen.add(answer.separable)
        if answer.separable:
            assert all(score(answer.direction, 0, z) > 0 for z in Z)
        else:
            c = {row: value for (row, _), value in answer.coefficients.items()}
            assert min(c.values()) > 0
            assert not any(sum(c[i] * Z[i][j] for i in c) for j in range(len(Z[0])))
    assert seen == {True, False}


def test_multiclass_certificates_are_sound():
    seen = set()
    for seed in range(150):
        _, X, y = problem(seed, classes=(0, 1, 2))
        result = fit(X, y, epochs=1, proof=True)
        seen.add(result.separable)
        if result.separable:
            for x, own in zip(X, y):
                scores = [score(*line, x) for line in result.proof.separator.lines]
                assert scores.pop(own) > max(scores)
            continue
        totals = [[0] * (len(X[0]) + 1) for _ in range(3)]
        for (row, rival), c in result.verdict.coefficients.items():
            assert c > 0
            for j, value in enumerate([1, *X[row]]):
                totals[y[row]][j] += c * value
                totals[rival][j] -= c * value
        assert not any(map(any, totals))
        assert "Proof" in str(result)
    assert seen == {True, False}


def test_one_bad_row_is_found_among_thousands():
    rng = random.Random(0)
    X = [[rng.randint(-99, 99), rng.randint(-99, 99)] for _ in range(3000)]
    y = [int(a + b > 0) for a, b in X]
    assert decide(X, y).separable is True
    assert 3000 in [row for row, _ in decide([*X, [2.5, 2.5]], [*y, 0]).coefficients]


def test_the_verdict_is_exact():
    y = [1, 1, -1]
    assert decide([[0.1, 0.2], [0.5, 0.6], [0.3, 0.4]], y).separable is False
    assert decide([[0.1, 0.2], [0.5, 0.6], [0.3, 0.400000000001]], y).separable is True


@pytest.mark.parametrize("wrong", [{0: Fraction(1)}, [1, 1, 1]])
def test_a_wrong_certificate_is_never_shown(monkeypatch, wrong):
    monkeypatch.setattr(verdict, "alternative", lambda Z, budget: wrong)
    with pytest.raises(AssertionError, match="failed its check"):
        decide(*XOR)


@pytest.mark.parametrize("algo", BUILT_IN)
def test_xor_ends_with_its_proof(algo):
    result = fit(*XOR, algo=algo)
    assert (result.stop, result.separable) == ("not-separable", False)
    assert "rows 1 and 4 (class -1) and that of rows 2 and 3 (class 1)" in words(result)
    assert "same point, (0.5, 0.5)" in words(result)


@pytest.mark.parametrize(
    ("X", "y", "options", "sentence"),
    [
        ([[1, 2], [3, 4], [1, 2]], [1, 0, 0], {}, "One point, (1, 2), has two labels: row 3"),
        ([[1], [2], [4]], [0, 1, 0], {}, "rows 1 and 3 (class 0), in the shares 2/3, 1/3, and"),
        ([[1], [2]], [0, 1], {"x0": 0}, "rows 1 and 2, in the shares 2/3, 1/3, average to 0"),
        ([[0], [1], [2], [3]], [0, 1, 2, 0], {}, "reads 0 > 0"),
        (*XOR, {"algo": "dual", "kernel": "poly:1"}, "not linearly separable with this kernel"),
        ([[1], [1]], [0, 1], {"algo": "dual", "kernel": "rbf:1"}, "One point, (1), has two"),
    ],
)
def test_proofs_in_words(X, y, options, sentence):
    assert sentence in words(fit(X, y, **options))


def test_a_quick_run_never_asks_for_a_verdict():
    assert fit(*AND).task.verdicts == []


def test_a_given_limit_is_obeyed_and_proves_nothing():
    result = fit(*XOR, epochs=50)
    assert (result.stop, result.passes, result.updates) == ("limit", 50, 200)
    assert result.separable is None
    assert fit(*XOR, max_updates=10, proof=True).separable is False


@pytest.mark.parametrize("algo", ["primal", "dual"])
def test_a_small_slow_problem_finishes(algo):
    result = fit([[100], [101]], [-1, 1], algo=algo)
    assert (result.w, result.b, result.updates, result.stop) == ([2], -201, 40405, "converged")


@pytest.fixture
def little_work(monkeypatch):
    monkeypatch.setattr(limits, "BUDGET", 100_000)


def test_separable_but_slow(little_work):
    result = fit([[1000], [1001]], [-1, 1])
    assert (result.stop, result.separable) == ("limit", True)
    assert "separable, but slow" in words(result)
    assert "--standardize" in words(result)
    assert fit([[1000], [1001]], [-1, 1]).model == result.model


def test_past_its_budget_the_verdict_is_not_decided(little_work, monkeypatch):
    monkeypatch.setattr(verdict, "BUDGET", 10)
    result = fit(*XOR)
    assert (result.stop, result.separable) == ("limit", None)
    assert "not decided: it would take too much work" in words(result)


def test_a_kernel_run_is_not_stopped_by_the_linear_verdict():
    result = fit([[x] for x in (4, 5, 6)], [1, -1, 1], algo="dual", kernel="poly:2")
    assert result.task.verdicts[0].separable is True
    assert result.stop == "converged"


def test_samples_allowed_on_the_boundary_do_not_stop_a_run_that_can_converge():
    X, y = [[0, 0], [20, 1], [21, 1]], [-1, 1, -1]
    result = fit(X, y, x0=0, zero="negative")
    assert (result.stop, result.errors) == ("converged", 0)
    assert result.task.verdicts[0].separable is False
    assert result.separable is not True


def test_li_hang_has_bound_117():
    proof = fit(*LI_HANG, proof=True).proof
    assert (proof.radius_squared, float(proof.bound), proof.is_largest) == (26, 117, True)
    assert proof.separator == ([Fraction(1, 2), Fraction(1, 2)], -2)


def test_the_margin_of_the_twelve_points():
    proof = fit(read("examples/data.txt"), proof=True).proof
    assert float(proof.margin) == pytest.approx(0.358477255, abs=1e-9)


@pytest.mark.parametrize("algo", ["classic", "dual", "random"])
def test_updates_never_pass_the_bound(algo):
    checked = 0
    for seed in range(200):
        rng, X, y = problem(seed)
        result = fit(X, y, algo=algo, x0=rng.choice([0, 1, -2]), max_updates=300, proof=True)
        if result.separable:
            checked += 1
            assert result.proof.is_largest
            assert result.updates <= result.proof.bound
            assert all(t * score(*result.proof.separator, x) > 0 for x, t in zip(X, y))
    assert checked > 30


@pytest.mark.parametrize("options", [{"algo": "batch"}, {"init": [1, 0, 0]}])
def test_the_bound_is_not_claimed_where_it_does_not_apply(options):
    assert "does not apply" in words(fit(*LI_HANG, proof=True, **options))


def test_a_margin_short_of_the_largest_is_called_a_lower_bound(monkeypatch):
    monkeypatch.setattr(novikoff, "Budget", lambda purpose, progress: Budget(purpose, size=1))
    result = fit(*LI_HANG, proof=True)
    assert (result.proof.is_largest, result.proof.margin_squared) == (False, Fraction(1, 11))
    assert "gamma >= 0.301511, a lower bound" in words(result)


def test_standardizing_converges_and_answers_in_the_units_of_the_data():
    X, y = [[1000, 0.001, 7], [1001, 0.001, 7], [1000, 0.003, 7]], [-1, 1, 1]
    result = fit(X, y, standardize=True, proof=True)
    assert result.stop == "converged"
    assert result.updates <= result.proof.bound < 20
    for model in result.model, result.proof.separator:
        assert all(t * score(*model, x) > 0 for x, t in zip(result.task.data.X, y))
    again = fit(X, y, standardize=True, init=[result.model.b, *result.model.w])
    assert (again.updates, again.model) == (0, result.model)


def test_standardizing_adds_no_bias_where_there_is_none():
    result = fit([[100, 1], [101, 3]], [-1, 1], standardize=True, x0=0)
    assert (result.stop, result.b) == ("converged", 0)


def test_few_rows_of_many_features_are_decided():
    X = [[*x, *[sum(x)] * 900] for x in XOR[0]]
    assert fit(X, XOR[1]).stop == "not-separable"
    assert all(t * score(decide(X, AND[1]).direction, 0, [1, *x]) > 0 for x, t in zip(X, AND[1]))


def test_far_from_the_origin_the_margin_is_found_and_printed_lines_still_separate():
    X, y = [[1700000000.25], [1700000000.75], [1700000003]], [-1, 1, 1]
    assert fit(X, y, max_updates=1, proof=True).proof.is_largest
    lines = re.findall(r"(\S+) x1 - (\S+) = 0", str(fit(X, y, standardize=True, proof=True)))
    assert len(lines) == 2
    for w, b in lines:
        assert [Fraction(w) * Fraction(x) > Fraction(b) for [x] in X] == [False, True, True]


def test_the_rbf_margin_is_given_only_where_rounding_allows():
    def proof(g):
        return fit(*XOR, algo="dual", kernel=f"rbf:{g}", epochs=1, proof=True).proof

    assert float(proof(1).margin) == pytest.approx((1 - exp(-1)) / 2)
    assert proof(1e-8) is None


def test_kernel_values_past_the_limit_are_refused():
    with pytest.raises(PerceptronError, match="2,500 digits"):
        fit([[1e300], [1e-300]], [0, 1], algo="dual", kernel="poly:50")
