import re
from fractions import Fraction
from xml.etree import ElementTree

import pytest
from support import AND, BUILT_IN, LI_HANG, XOR, problem, score, write

from perceptron import fit, plot, read, svg
from perceptron.replay import learning_curve
from perceptron.views.animation import frames
from perceptron.views.geometry import Scene
from perceptron.views.regions import regions
from perceptron.views.text import show

STROKES = set("-|/\\")


def cells(picture):
    """The marks inside the frame, by column and by row from the top."""
    rows = [line.partition(" |")[2] for line in picture.splitlines() if " |" in line]
    return {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != " "}


def frozen(X, y, init):
    """The picture of given weights, which an update too small to see leaves as they are."""
    return plot(fit(X, y, init=init, eta="1e-9", max_updates=1))


@pytest.mark.parametrize(
    ("value", "text"),
    [
        ("-20.6216497", "-20.6216497"),
        ("31/18", "31/18"),
        ("82.01414738445263", "82.0141"),
        ("123456789.0123", "1.23457e+8"),
        ("1e-300", "1e-300"),
        ("1000000", "1000000"),
    ],
)
def test_numbers_look_as_a_person_writes_them(value, text):
    assert show(Fraction(value)) == text


def test_a_sloping_boundary_runs_from_edge_to_edge_without_a_gap():
    marks = cells(frozen([[0, 0], [6, 6]], [-1, 1], [-4, 0.3, 1]))
    assert {x for (x, _), mark in marks.items() if mark in STROKES} == set(range(65))


@pytest.mark.parametrize("X", [[[0, 0], [4, 1]], [[0], [4]], [[0, 5], [4, 5]]])
def test_a_vertical_boundary_stands_at_its_tick(X):
    marks = cells(frozen(X, [-1, 1], [-1, 1, 0][: len(X[0]) + 1]))
    line = [cell for cell, mark in marks.items() if mark == "|"]
    assert {x for x, _ in line} == {2 + 64 // 4}
    assert len(line) == max(y for _, y in marks) + 1


def test_with_three_features_the_score_goes_across():
    picture = plot(fit(read("examples/cube.txt")))
    marks = cells(picture)
    [boundary] = {x for (x, _), mark in marks.items() if mark == "|"}
    assert sorted(mark for (x, _), mark in marks.items() if x < boundary) == ["o"] * 4
    assert "score" in picture


def test_mistakes_and_shared_cells_have_their_own_marks():
    picture = frozen([[0, 0], [0, 0], [1, 1], [2, 2]], [-1, 1, -1, 1], [-1, 1, 1])
    assert sorted(mark for mark in cells(picture).values() if mark in "#X+o") == ["#", "+", "X"]
    assert "[X] misclassified  [#] both classes" in picture


def test_an_absent_boundary_is_explained():
    assert "w is 0" in plot(fit(*XOR, epochs=1))
    assert "out of view" in plot(fit([[1, 1], [2, 2]], [1, 1], init=[100, 1, 1]))


@pytest.mark.parametrize("offset", [0, Fraction(-123456789, 7), 10**40])
@pytest.mark.parametrize("size", ["1e-300", "1e-7", "0.003", "1", "12345678", "1e300"])
def test_any_range_fits_in_80_columns_with_distinct_ticks(offset, size):
    X = [[offset + k * Fraction(size), offset - k * Fraction(size)] for k in (-3, 1, 4)]
    picture = plot(fit(X, ["a" * 99, "b" * 99, "b" * 99], epochs=2))
    assert picture.isascii()
    assert max(map(len, picture.splitlines())) <= 80
    assert sum(mark in "o+X" for mark in cells(picture).values()) == 3
    ticks = [Fraction(tick) for tick in re.findall(r"(?m)^ *(\S+) \|", picture)]
    assert len({a - b for a, b in zip(ticks, ticks[1:])} - {0}) == 1  # noqa: RUF007


@pytest.mark.parametrize("algo", [*BUILT_IN, "kernel"])
def test_every_view_works_for_every_rule_on_degenerate_data(algo):
    options = {"algo": "dual", "kernel": "poly:2"} if algo == "kernel" else {"algo": algo}
    for seed in range(12):
        _, X, y = problem(seed, (0, 1, 2) if algo == "multiclass" and seed % 2 else (0, 1))
        result = fit(X, y, max_updates=3, trace_visits=True, proof=True, x0=seed % 3, **options)
        assert re.search(rf"(?m)^ *{result.updates} ", str(result))
        assert max(map(len, plot(result).splitlines())) <= 80
        assert len(frames(result)) == 2 * result.updates
        assert ElementTree.fromstring(svg(result)).tag.endswith("svg")


def test_the_trace_tells_before_from_after(cli):
    lines = cli("--trace-visits --no-plot examples/li_hang.txt").splitlines()
    table = [re.split(r"  +", line.strip()) for line in lines[3:9]]
    assert table[0][3:] == ["x", "y", "score before", "mistake", "w after", "b after"]
    assert table[4] == ["-", "1", "2", "(4, 3)", "+1", "22", "no", "(3, 3)", "1"]
    assert table[5] == ["2", "1", "3", "(1, 1)", "-1", "7", "yes", "(2, 2)", "0"]


def test_users_text_stays_text(cli):
    write('"<i>\x1b[2J",b&,c\n1,2,<b>\n2,1,{}\x07\n')
    assert "\x1b" not in (text := cli("--trace --svg out.svg --save m.json data.txt"))
    assert "\x07" not in text + cli("--model m.json data.txt")
    texts = {element.text for element in ElementTree.parse("out.svg").iter()}
    assert {"<b>", "{}\\x07", "<i>\\x1b[2J", "b&"} <= texts


def test_svg_regions_tile_the_picture_and_meet_on_the_boundary():
    result = fit(*LI_HANG)
    scene, area = Scene(result.task, [result.model]), 0
    for k, polygon, sides in regions(scene, result.model, margin=0):
        area += sum(p[0] * q[1] - q[0] * p[1] for p, q in zip(polygon, [*polygon[1:], polygon[0]]))
        scores = [score(*result.model, [scene.across.at(c[0]), scene.up.at(c[1])]) for c in polygon]
        assert all(s >= 0 if k else s <= 0 for s in scores)
        assert (len(sides), scores.count(0)) == (1, 2)
    assert area / 2 == 1


def test_learning_curves():
    assert learning_curve(fit(*LI_HANG))[2] == {1: 2, 2: 1, 3: 1, 4: 2, 5: 1, 6: 0}
    assert set(learning_curve(fit(*XOR))[2].values()) == {4}
    result = fit(*AND, algo="random", seed=3)
    curve = learning_curve(result)[2]
    assert (curve[0], curve[result.updates], len(curve)) == (4, 0, result.updates + 1)


def test_a_result_shows_itself_in_a_notebook():
    assert "primal: converged; 7 updates" in fit(*LI_HANG)._repr_svg_()


def test_an_animation_is_thinned_and_keeps_its_axes():
    pictures = frames(fit([[5, 0], [6, 0]], [-1, 1]))
    assert len(pictures) == 40
    assert pictures[0].startswith("Update 1 of 125, before: row 1 is wrong")
    assert pictures[-1].startswith("Update 125 of 125, after (0 errors)")
    assert len({re.search(r"\+--.*\n.*", picture)[0] for picture in pictures}) == 1
    assert all("@" in cells(picture).values() for picture in pictures)
    assert ":" in cells(frames(fit(read("examples/data.txt")))[-1]).values()
