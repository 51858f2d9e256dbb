import pickle
import sys

import numpy as np
import pandas as pd
import pytest
from sklearn import linear_model
from sklearn.base import clone, is_classifier
from sklearn.datasets import make_blobs
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from support import LI_HANG, XOR, run

from perceptron import Perceptron, PerceptronError, runs


def blobs(classes):
    return make_blobs(90, centers=[[0, 0], [9, 0], [0, 9]][:classes], random_state=0)


@pytest.mark.parametrize("classes", [2, 4])
def test_on_integers_the_weights_are_scikit_learns(classes):
    rng = np.random.default_rng(0)
    X, y = rng.integers(-9, 10, (80, 5)), rng.integers(classes, size=80)
    ours = Perceptron(algo="primal", epochs=7).fit(X, y)
    theirs = linear_model.Perceptron(max_iter=7, shuffle=False, tol=None).fit(X, y)
    for name in "coef_", "intercept_", "classes_":
        np.testing.assert_array_equal(getattr(ours, name), getattr(theirs, name))
    np.testing.assert_array_equal(ours.decision_function(X), theirs.decision_function(X))
    np.testing.assert_array_equal(ours.predict(X), theirs.predict(X))
    assert ours.score(X, y) == theirs.score(X, y)


@pytest.mark.parametrize("classes", [2, 3])
def test_pipelines_cross_validation_and_grid_search(classes):
    X, y = blobs(classes)
    X, y = pd.DataFrame(X, columns=["a", "b"]), pd.Series(np.array(["x", "Y", "z"])[y])
    pipeline = make_pipeline(StandardScaler(), Perceptron())
    assert is_classifier(pipeline)
    assert cross_val_score(pipeline, X, y, cv=3).min() > 0.9
    grid = {"perceptron__algo": ["pocket", "dual", "multiclass"], "perceptron__eta": [0.1, 1]}
    search = GridSearchCV(pipeline, grid, cv=3, error_score="raise").fit(X, y)
    assert search.score(X, y) == 1


@pytest.mark.parametrize("algo", ["primal", "multiclass"])
def test_scores_point_the_way_that_scikit_learns_metrics_expect(algo):
    X, y = blobs(2)
    labels = np.array(["a", "B"])[y]
    assert cross_val_score(Perceptron(algo=algo), X, labels, scoring="roc_auc").min() == 1


def test_a_data_frames_columns_are_matched_by_name():
    model = Perceptron().fit(pd.DataFrame({"a": [1, -1], "b": [0, 0]}), [1, 0])
    assert list(model.predict(pd.DataFrame({"b": [-5], "c": ["x"], "a": [5]}))) == [1]
    with pytest.raises(PerceptronError, match="lacks the columns 'a'"):
        model.predict(pd.DataFrame({"b": [1], "c": [1]}))


def test_cloning_pickling_and_what_is_absent():
    model = Perceptron(algo="dual", kernel="poly:2")
    assert repr(clone(model)) == "Perceptron(algo='dual', kernel='poly:2')"
    with pytest.raises(PerceptronError, match="call fit first"):
        model.predict([[0, 0]])
    copy = pickle.loads(pickle.dumps(model.fit(*XOR)))
    assert (list(copy.predict(XOR[0])), list(copy.intercept_)) == (XOR[1], [-1])
    assert not hasattr(model, "coef_")


def test_with_neither_numpy_nor_scikit_learn():
    code = f"""
import perceptron
model = perceptron.Perceptron().fit(*{LI_HANG})
print(model.coef_, model.intercept_, model.classes_, model.decision_function([[0, 1]]))
"""
    assert run(sys.executable, "-S", "-c", code).stdout == "[[1.0, 1.0]] [-3.0] [-1, 1] [-2.0]\n"


def test_held_out_frames_are_matched_by_name_too():
    frame, y = pd.DataFrame({"a": [1, -1], "b": [-1, 1]}), [1, -1]
    assert runs(frame, y, count=1, test=(frame[["b", "a"]], y)).test_errors == [0]


def test_each_column_of_a_frame_keeps_its_own_decimals():
    frame = pd.DataFrame({"a": np.array([0.1], "float32"), "b": [2]})
    assert Perceptron().fit(frame, [1]).coef_.tolist() == [[0.1, 2]]
