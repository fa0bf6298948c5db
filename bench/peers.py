"""The peers of bench/workloads.mjs: a JSON request and reply on each line.

A peer that returns weights is checked against ours, so it gives w with b at its end.
"""

import json
import sys
import time
import warnings
from functools import lru_cache

import mlpack
import numpy as np
import scipy
import sklearn
from scipy import sparse
from scipy.optimize import linprog
from sklearn.datasets import load_svmlight_file
from sklearn.linear_model import Perceptron, SGDClassifier
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

warnings.simplefilter("ignore")


def fitted(model, x, y):
    model.fit(x, y)
    return [*model.coef_[0], *model.intercept_]


def scikit_learn(x, y, passes, shuffle=False, bias=True, **_):
    return fitted(Perceptron(shuffle=shuffle, tol=None, max_iter=passes, fit_intercept=bias), x, y)


def scikit_learn_no_bias(x, y, passes, **_):
    return scikit_learn(x, y, passes, bias=False)


def scikit_learn_shuffled(x, y, passes, seed=0, **_):
    order = np.random.default_rng(seed).permutation(len(y))
    scikit_learn(x[order], y[order], passes)


def scikit_learn_reshuffled(x, y, passes, **_):
    scikit_learn(x, y, passes, shuffle=True)


def scikit_learn_trials(x, y, passes, **_):
    for seed, count in enumerate(passes):
        scikit_learn_shuffled(x, y, count, seed)


def scikit_learn_scaled(x, y, passes, **_):
    return scikit_learn(StandardScaler().fit_transform(x), y, passes)


def scikit_learn_made_sparse(x, y, passes, **_):
    scikit_learn(sparse.csr_matrix(x), y, passes)


def scikit_learn_lifted(x, y, passes, **_):
    scikit_learn(np.column_stack([x, x[:, 0] * x[:, 1], x[:, 0] ** 2]), y, passes)


def numpy_loadtxt(*_, text, **__):
    np.loadtxt(text, delimiter=",")


def scikit_learn_reading(*_, text, **__):
    load_svmlight_file(text)


def scikit_learn_from_file(*_, text, passes, **__):
    x, y = load_svmlight_file(text)
    x.indices, x.indptr = x.indices.astype(np.int32), x.indptr.astype(np.int32)
    scikit_learn(x, y, passes)


def descent(x, y, passes, **settings):
    plain = dict(penalty=None, learning_rate="constant", eta0=1, shuffle=False, tol=None)
    return fitted(SGDClassifier(max_iter=passes, **{**plain, **settings}), x, y)


def scikit_learn_hinge(x, y, passes, **_):
    return descent(x, y, passes, loss="hinge")


def scikit_learn_averaged(x, y, passes, **_):
    descent(x, y, passes, loss="perceptron", average=True)


def scikit_learn_adaline(x, y, passes, **_):
    return descent(x, y, passes, loss="squared_error", eta0=0.01)


def scikit_learn_logistic(x, y, passes, **_):
    return descent(x, y, passes, loss="log_loss", eta0=0.01)


def scikit_learn_pegasos(x, y, passes, **_):
    return descent(x, y, passes, penalty="l2", alpha=0.001, learning_rate="invscaling")


def scikit_learn_aggressive(x, y, passes, **_):
    return descent(x, y, passes, learning_rate="pa1", fit_intercept=False)


def scikit_learn_svc(x, y, **_):
    return fitted(SVC(kernel="linear", C=1e6), x, y)


def mlpack_classes(x, y, passes, **_):
    mlpack.perceptron(training=x, labels=y, max_iterations=passes)


def highs(x, y, **_):
    """Whether some (w, b) has y·score ≥ 1 on every point."""
    rows = sparse.diags(-y.astype(float)) @ sparse.hstack([sparse.csr_matrix(x), np.ones((len(y), 1))])
    linprog(np.zeros(rows.shape[1]), A_ub=rows, b_ub=-np.ones(len(y)), bounds=(None, None))


def signed(x, y):
    """y·(x, 1), by columns, which BLAS multiplies soonest."""
    return np.asfortranarray(np.column_stack([x, np.ones(len(y))]) * y[:, None])


def kept_scores(y, updates, gram_row):
    scores, b, i = np.zeros(len(y)), 0, 0
    for _ in range(updates):
        while y[i] * (scores[i] + b) > 0:
            i = (i + 1) % len(y)
        (np.add if y[i] > 0 else np.subtract)(scores, gram_row(i), out=scores)
        b += y[i]
        i = (i + 1) % len(y)


def numpy_dual(x, y, updates, **_):
    columns = np.asfortranarray(x)
    kept_scores(y, updates, lambda i: columns @ x[i])


def numpy_polynomial(x, y, updates, **_):
    columns = np.asfortranarray(x)
    kept_scores(y, updates, lambda i: (columns @ x[i] + 1) ** 2)


def numpy_rbf(x, y, updates, **_):
    columns, halves = np.asfortranarray(x), (x * x).sum(axis=1) / 2
    kept_scores(y, updates, lambda i: np.exp(columns @ x[i] - halves - halves[i]))


def numpy_pocket(x, y, updates, **_):
    z = signed(x, y)
    w, margins, fewest, i = np.zeros(z.shape[1]), np.zeros(len(y)), len(y), 0
    for _ in range(updates):
        while margins[i] > 0:
            i = (i + 1) % len(y)
        w += z[i]
        i = (i + 1) % len(y)
        margins = z @ w
        fewest = min(fewest, np.count_nonzero(margins <= 0))
    return list(w)


def random_picks(z, updates, seed):
    w = np.zeros(z.shape[1])
    for draw in np.random.default_rng(seed).random(updates):
        wrong = np.flatnonzero(z @ w <= 0)
        w += z[wrong[int(draw * len(wrong))]]


def numpy_random(x, y, updates, **_):
    random_picks(signed(x, y), updates, 0)


def numpy_pocket_trials(x, y, updates, runs, **_):
    z = signed(x, y)
    for seed in range(runs):
        random_picks(z, updates, seed)


def numpy_batch(x, y, updates, **_):
    z = signed(x, y)
    w = np.zeros(z.shape[1])
    for _ in range(updates):
        w += (z @ w <= 0) @ z
    return list(w)


def numpy_voted(x, y, updates, **_):
    z = signed(x, y)
    weights, lasted, i = [np.zeros(z.shape[1])], [0], 0
    while len(weights) <= updates:
        if z[i] @ weights[-1] <= 0:
            weights.append(weights[-1] + z[i])
            lasted.append(0)
        lasted[-1] += 1
        i = (i + 1) % len(y)
    weights, lasted = np.array(weights).T, np.array(lasted, dtype=float)
    for first in range(0, len(y), 100):
        np.sign(z[first : first + 100] @ weights) @ lasted


def numpy_test_errors(x, y, **_):
    w = np.ones(x.shape[1])
    for _ in range(10):
        np.mean((x @ w + 1 >= 0) != (y > 0))


@lru_cache(maxsize=1)
def points(file, dimensions):
    y = np.fromfile(f"{file}.y", dtype=np.int8).astype(np.int64)
    return np.fromfile(f"{file}.x").reshape(-1, dimensions), y


libraries = (np, scipy, sklearn, mlpack)
print(json.dumps(", ".join(f"{one.__name__} {one.__version__}" for one in libraries)), flush=True)

for line in sys.stdin:
    request = json.loads(line)
    data = points(request["file"], request["dimensions"])
    start = time.process_time()
    result = globals()[request["peer"]](*data, text=f"{request['file']}.txt", **request["told"])
    print(json.dumps({"ms": 1000 * (time.process_time() - start), "weights": result}), flush=True)
