from collections import Counter
from fractions import Fraction
from math import exp

import pytest
from support import AND, BUILT_IN, LI_HANG, XOR, conventions, naive, problem, score

import perceptron
from perceptron import fit, read
from perceptron.strategies import dual


@pytest.mark.parametrize("algo", ["classic", "primal", "dual"])
@pytest.mark.parametrize(
    ("name", "options", "w", "b", "updates"),
    [
        ("and", {"eta": 0.1}, [0.3, 0.2], -0.4, 18),
        ("nand", {}, [-3, -2], 4, 18),
        ("li_hang", {}, [1, 1], -3, 7),
        ("li_hang", {"order": [1, 3, 3, 3, 2, 3, 3, 3, 1, 3, 3]}, [2, 1], -5, 11),
        ("classic", {"x0": -1, "init": [1, 1, 1]}, [-3, -2], -2, 3),
        ("data", {"eta": 0.3}, [0.87, -1.38], 0.3, 7),
        ("data", {"eta": "1/3", "x0": 0.5}, [1.6, -11 / 6], 1 / 6, 12),
        ("cube", {}, [2, -2, -2], 1, 11),
        ("cube", {"order": "restart"}, [2, -2, -2], 1, 13),
        ("through_origin", {"x0": 0}, [-6, 5], 0, 6),
    ],
)
def test_known_answers(algo, name, options, w, b, updates):
    result = fit(read(f"examples/{name}.txt"), algo=algo, **options)
    assert (result.w, result.b, result.updates) == (w, b, updates)
    assert (result.stop, result.errors, result.separable) == ("converged", 0, True)


@pytest.mark.parametrize("algo", ["classic", "primal", "dual"])
def test_the_three_forms_visit_and_update_as_by_hand(algo):
    for seed in range(200):
        rng, X, y = problem(seed)
        options = conventions(rng, X)
        result = fit(X, y, algo=algo, epochs=6, trace_visits=True, **options)
        visits = [(*step.rows, step.mistake, *step.after) for step in result.trace]
        assert visits == naive(X, y, 6, **options), seed


def test_alpha_is_eta_times_the_mistakes_on_each_row():
    result = fit(read("examples/data.txt"), algo="dual", eta=0.3)
    assert result.alpha == [0.6, 0, 0.6, 0, 0, 0, 0.6, 0.3, 0, 0, 0, 0]


def test_dual_is_the_same_with_no_room_for_gram_rows(monkeypatch):
    monkeypatch.setattr(dual, "GRAM_ENTRIES_KEPT", 0)
    assert fit(*LI_HANG, algo="dual").alpha == [2, 0, 5]


def test_averaged_is_the_mean_over_every_visit():
    for seed in range(100):
        rng, X, y = problem(seed)
        options = conventions(rng, X)
        weights = [[*w, b] for _, _, w, b in naive(X, y, 4, **options)]
        mean = [Fraction(sum(column), len(weights)) for column in zip(*weights)]
        model = fit(X, y, algo="averaged", epochs=4, **options).model
        assert [*model.w, model.b] == mean, seed


def test_averaged_counts_the_visit_at_which_it_is_stopped():
    result = fit(*LI_HANG, algo="averaged", max_updates=2)
    assert result.model == ([Fraction(8, 3), Fraction(8, 3)], Fraction(2, 3))


def test_errors_are_those_of_the_model_returned():
    result = fit(*LI_HANG, algo="averaged")
    assert (result.stop, result.errors) == ("converged", 1)
    assert "1 of 3, by the model returned" in str(result)


def wrong_rows(model, X, y):
    return [i for i, (x, label) in enumerate(zip(X, y), 1) if label * score(*model, x) <= 0]


def test_batch_adds_up_the_mistakes_at_the_start_of_each_pass():
    for seed in range(50):
        _, X, y = problem(seed)
        for step in fit(X, y, algo="batch", epochs=5, trace=True).trace:
            assert step.rows == wrong_rows(step.before, X, y)
            total = [sum(y[i - 1] * X[i - 1][j] for i in step.rows) for j in range(len(X[0]))]
            assert step.after.w == [old + new for old, new in zip(step.before.w, total)]


def test_random_takes_only_mistakes_and_never_stops_while_one_remains():
    for seed in range(200):
        _, X, y = problem(seed)
        result = fit(X, y, algo="random", seed=seed, max_updates=30, trace=True)
        assert all(step.rows[0] in wrong_rows(step.before, X, y) for step in result.trace)
        assert result.updates == 30 or not wrong_rows(result.model, X, y)


def test_random_finds_row_1_when_it_is_the_only_mistake():
    for seed in range(20):
        result = fit([[1], [5], [-5]], [-1, 1, -1], algo="random", init=[1], seed=seed, trace=True)
        assert (result.trace[0].rows, result.stop) == ([1], "converged")


def test_random_is_uniform_over_the_mistakes():
    X, y = [[1]] * 8, [-1, -1, 1, 1, 1, 1, -1, 1]  # runs of right rows would bias a rotation
    options = {"algo": "random", "init": [1], "max_updates": 1, "trace": True}
    picks = Counter(fit(X, y, seed=seed, **options).trace[0].rows[0] for seed in range(1500))
    assert picks.keys() == {1, 2, 7}
    assert all(440 < count < 560 for count in picks.values())


def test_pocket_returns_the_first_of_the_best_weights_that_random_met():
    for seed in range(100):
        _, X, y = problem(seed)
        trace = fit(X, y, algo="random", seed=seed, max_updates=20, trace=True).trace
        met = [trace[0].before, *(step.after for step in trace)]
        best = min(met, key=lambda model: len(wrong_rows(model, X, y)))
        assert fit(X, y, algo="pocket", seed=seed, max_updates=20).model == best


@pytest.mark.parametrize("algo", ["pocket", "averaged"])
def test_rules_for_inseparable_data_get_a_useful_default_run(algo):
    X = [[x] for x in range(-10, 11)]
    result = fit(X, [1 if x > 0 or x == -7 else -1 for [x] in X], algo=algo)
    assert (result.stop, result.updates) == ("not-separable", 1000)
    assert result.errors <= (1 if algo == "pocket" else 3)


def test_multiclass_is_the_default_for_three_classes():
    result = fit([[-1, -1], [0, 0], [1, 1]], ["a", "b", "c"])
    assert (result.w, result.b) == ([[-1, -1], [0, 0], [2, 2]], [-1, 0, -2])
    assert (result.updates, result.passes) == (4, 3)
    assert result.predict([[-5, 0], [0, 0], [5, 0]]) == ["a", "b", "c"]


def test_kernels_learn_xor():
    assert fit(*XOR, algo="dual", kernel="poly:2").alpha == [8, 6, 6, 5]
    assert fit(*XOR, algo="dual", kernel="rbf:1").predict(XOR[0]) == XOR[1]


@pytest.mark.parametrize(
    ("kernel", "K"),
    [
        ("poly:3", lambda u, v: score(u, 1, v) ** 3),
        ("rbf:0.3", lambda u, v: exp(-0.3 * sum((a - b) ** 2 for a, b in zip(u, v)))),
    ],
)
def test_a_kernel_model_scores_by_its_formula(kernel, K):
    for seed in range(30):
        _, X, y = problem(seed)
        result = fit(X, y, algo="dual", kernel=kernel, eta=0.3, x0=0.5, epochs=3)
        x = [Fraction(1, 7)] * len(X[0])
        expected = sum(a * t * (K(u, x) + 0.25) for a, t, u in zip(result.alpha, y, X))
        [[scaled]], unit = result.model.scores(result.classifier.rows([x]))
        assert scaled / unit == pytest.approx(expected, abs=1e-12)


def test_a_shuffled_order_is_drawn_once_and_repeats_with_its_seed():
    def rows(seed):
        result = fit(*XOR, order="shuffle", seed=seed, epochs=2, trace_visits=True)
        return tuple(step.rows[0] for step in result.trace)

    assert rows(1) == rows(1) == rows(1)[:4] * 2
    assert len({rows(seed) for seed in range(200)}) == 24


def test_prediction_at_zero():
    on_the_line = [[1, 2]]
    assert fit(*LI_HANG).predict(on_the_line) == [-1]
    assert fit(*LI_HANG, init=[-3, 1, 1], zero="positive").predict(on_the_line) == [1]


def test_no_history_is_kept_without_a_trace():
    assert fit(*AND).trace is None


@pytest.mark.parametrize("algo", BUILT_IN)
def test_every_built_in_conforms(algo):
    assert perceptron.check(algo) is None
