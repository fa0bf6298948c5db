"""What the checker does with programs that misbehave. tests/web/program.test.js runs this."""

from __future__ import annotations

import builtins
import os
import random
import signal
import subprocess
import sys
import threading
import time
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np
import perceptron_check
import pytest
from perceptron_check import Command, check
from students import Student

book = Student()


def run(
    folder: Path, source: str, *flags: str, seconds: float = 10
) -> subprocess.CompletedProcess[str]:
    (folder / "solution.py").write_text(source, encoding="utf-8")
    command = [
        sys.executable,
        *flags,
        perceptron_check.__file__,
        "solution.py",
        f"--seconds={seconds}",
    ]
    paths = {**os.environ, "PYTHONPATH": str(Path(__file__).parent), "PYTHONIOENCODING": "cp1252"}
    return subprocess.run(command, cwd=folder, env=paths, capture_output=True, encoding="cp1252")


def test_printing_asking_sleeping_and_changing_the_input_spoil_nothing(capsys: Any) -> None:
    def fit(X: Any, y: Any) -> object:
        print("noise")
        print("noise", file=sys.stderr)
        input("Press Enter")
        time.sleep(60)
        weights = book(X, y)
        X[:], y[:] = 0, 0
        return weights

    before = (sys.stdout, sys.stdin, builtins.input, time.sleep, random.getstate())
    report = check(fit)
    assert report.verdict == "right"
    assert before == (sys.stdout, sys.stdin, builtins.input, time.sleep, random.getstate())
    assert capsys.readouterr() == (report.text + "\n", "")


def test_a_program_that_plots_leaves_only_the_readers_own_figures() -> None:
    pyplot = import_module("matplotlib.pyplot")
    pyplot.switch_backend("svg")
    own = pyplot.figure().number

    def fit(X: Any, y: Any) -> object:
        pyplot.figure()
        pyplot.scatter(X[:, 0], y)
        pyplot.pause(60)
        pyplot.show()
        return book(X, y)

    assert check(fit, seconds=60).verdict == "right"
    assert (pyplot.get_fignums(), pyplot.get_backend()) == ([own], "svg")


def test_a_program_may_be_the_first_to_plot(tmp_path: Path) -> None:
    source = """
import matplotlib.pyplot as plt
from students import Student
def fit(X, y):
    plt.plot(y)
    plt.show()
    return Student()(X, y)
"""
    assert "own numbers" in run(tmp_path, source, seconds=60).stdout


@pytest.mark.parametrize("catches", [False, True])
def test_an_endless_closure_is_stopped(catches: bool) -> None:
    def fit(X: Any, y: Any) -> None:
        while True:
            try:
                print(X, y)
            except Exception:
                if not catches:
                    raise

    assert check(fit, seconds=0.2).verdict == "wrong"
    assert all(thread.name != "perceptron_check" for thread in threading.enumerate())


def test_an_endless_loop_that_swallows_every_exception_comes_to_rest(tmp_path: Path) -> None:
    source = """
import atexit, time
turns = [0]
def fit(X, y):
    while True:
        try:
            while True:
                turns[0] += 1
        except:
            pass
@atexit.register
def watch():
    before = turns[0]
    time.sleep(0.1)
    print("turns since:", turns[0] - before)
"""
    done = run(tmp_path, source, seconds=0.5)
    assert done.returncode == 1
    assert "no end" in done.stdout and "turns since: 0" in done.stdout


def test_endless_programs_are_stopped_with_only_what_windows_has(
    monkeypatch: pytest.MonkeyPatch, tmp_path: Path
) -> None:
    script = tmp_path / "silent"
    script.write_text("#!/bin/sh\nexec sleep 60\n")
    script.chmod(0o755)
    for module, name in [(os, "fork"), (os, "killpg"), (signal, "SIGALRM")]:
        monkeypatch.delattr(module, name)
    monkeypatch.setattr(sys, "platform", "win32")
    command = Command(str(script))
    assert check(command, seconds=0.5).verdict == "wrong"
    assert command.process and command.process.wait(10) != 0
    assert check(lambda X, y: all(True for _ in iter(int, 1)), seconds=0.2).verdict == "wrong"


def test_a_command_that_prints_for_ever_is_stopped_with_its_children() -> None:
    assert "no end" in check(Command("sh -c 'yes 1; true'"), seconds=0.5).text
    for thread in threading.enumerate():
        if thread.name == "perceptron_check":
            thread.join(10)
            assert not thread.is_alive()


@pytest.mark.parametrize("line", ["./no-such-program", "false", "echo hello"])
def test_a_command_that_gives_no_weights_is_told_what_to_print(line: str) -> None:
    report = check(Command(line))
    assert report.verdict == "error"
    assert "printing w and then b" in report.text


def test_a_command_that_fails_is_quoted() -> None:
    assert "status 3. not yet" in check(Command("sh -c 'echo not yet >&2; exit 3'")).text


def test_a_command_that_prints_more_is_told_what_was_read() -> None:
    assert "no number after" in check(Command("echo 1 2 3, after 4 updates")).text


def test_source_in_another_language_is_sent_to_its_compiler(tmp_path: Path) -> None:
    (tmp_path / "solution.cpp").write_text("int main() {}")
    report = check(tmp_path / "solution.cpp")
    assert "Compile it" in report.text and "Expected" not in report.text


def test_a_file_that_checks_itself_is_reported_on_once(tmp_path: Path) -> None:
    source = "from students import *\nfit = Student()\nfrom perceptron_check import *\ncheck(fit)"
    done = run(tmp_path, source)
    assert (done.returncode, done.stdout.count("Passed")) == (0, 1)


@pytest.mark.parametrize(
    "source",
    [
        "def fit(X, y):\n    w, b = Student()(X, y)\n    return [b, *w]\n",
        "class Net:\n    def train(self, X, y):\n        self.w, self.b = Student()(X, y)\n",
    ],
)
def test_the_line_that_is_offered_for_a_file_works(tmp_path: Path, source: str) -> None:
    source = f"from students import Student\n{source}"
    (line,) = [line for line in run(tmp_path, source).stdout.splitlines() if "fit = " in line]
    assert run(tmp_path, source + line.strip()).returncode == 0


def test_a_fault_is_named_from_the_cases_on_which_it_ends() -> None:
    report = check(Student(limit=None, fault="bias-not-updated"), seconds=1)
    assert report.fault == "bias-not-updated"
    assert "no end" in report.text and "b is never updated" in report.text


@pytest.mark.parametrize("statement", ["sys.exit(0)", "1 / 0", "X[9999]"])
def test_an_error_is_shown_with_its_line(tmp_path: Path, statement: str) -> None:
    done = run(tmp_path, f"import sys\ndef fit(X, y):\n    {statement}\n")
    assert done.returncode == 1
    assert f"line 3: {statement}" in done.stdout


def test_a_file_is_tested_without_numpy_whatever_its_demonstration_does(tmp_path: Path) -> None:
    source = """
from students import Student
def fit(X, y):
    assert type(X) is type(X[0]) is type(y) is list
    return Student(eta=0.5)(X, y)
print(open(input("Which file? ")).read())
"""
    done = run(tmp_path, source, "-S")
    assert (done.returncode, done.stderr) == (0, "")
    assert "Step: 0.5" in done.stdout


def test_a_file_that_does_not_compile_fails_at_its_line(tmp_path: Path) -> None:
    assert "line 2: return w b" in run(tmp_path, "def fit(X, y):\n    return w b\n").stdout


@pytest.mark.parametrize(
    "arguments", [{}, {"shuffle": False}, {"eta0": 0.01}, {"random_state": None}, {"tol": None}]
)
def test_scikit_learn_passes(arguments: dict[str, object]) -> None:
    perceptron = import_module("sklearn.linear_model").Perceptron

    def fit(X: Any, y: Any) -> object:
        model = perceptron(**arguments).fit(X, y)
        return model.coef_, model.intercept_

    assert check(fit).passed
    assert check(fit, labels=(0, 1)).passed


def test_float32_and_columns_are_weights_too() -> None:
    def fit(X: Any, y: Any) -> object:
        w, b = book(X.astype(np.float32), y)
        return np.array(w, dtype=np.float32).reshape(-1, 1), np.array([b])

    assert check(fit).verdict == "right"


class Model:
    def fit(self, X: Any, y: Any) -> Model:
        self.weights, self.bias = book(X, y)
        return self


def alpha_and_b(X: Any, y: Any) -> tuple[list[float], float]:
    student = Student(dual=True)
    _, b = student(X, y)
    return [student.alpha.get(point, 0) for point in range(len(y))], b


@pytest.mark.parametrize(
    "fit",
    [
        Model().fit,
        lambda X, y: Model().fit(X, y),
        lambda X, y: np.append(*book(X, y)),
        lambda X, y: np.roll(np.append(*book(X, y)), 1),
        lambda X, y: book(X, y)[::-1],
        lambda X, y: (*book(X, y), 7),
        lambda X, y: (np.append(*book(X, y)), 7),
        lambda X, y: (np.roll(np.append(*book(X, y)), 1), [3, 1, 0]),
        alpha_and_b,
        lambda X, y: alpha_and_b(X, y)[0],
    ],
)
def test_the_adapter_that_is_offered_works(fit: Any) -> None:
    report = check(fit)
    assert report.verdict == "error"
    (line,) = [line for line in report.text.splitlines() if line.startswith("    check(")]
    assert eval(line.strip(), {**globals(), "fit": fit}).verdict == "right"


def test_a_point_that_is_skipped_is_not_hidden_by_repeats() -> None:
    report = check(lambda X, y: book(X[:-1], y[:-1]))
    assert report.verdict == "wrong"
    assert "every point is tested" in report.text


def test_other_sizes_count_only_when_strict() -> None:
    def fit(X: Any, y: Any) -> object:
        return book([(first, second) for first, second in X], y)

    assert check(fit).verdict == "right"
    report = check(fit, strict=True)
    assert [group for group, passed in report.groups.items() if not passed] == ["sizes"]
    assert not report.passed


def test_other_labels_and_a_threshold_are_pointed_out() -> None:
    def expects_zero(X: Any, y: Any) -> object:
        w, b = np.zeros(X.shape[1]), 0
        for x, target in [*zip(X, y)] * 10:
            error = target - int(w @ x + b >= 0)
            w, b = w + error * x, b + error
        return w, b

    assert check(expects_zero, labels=(0, 1)).passed
    assert "labels=(0, 1)" in check(expects_zero).text
    assert "threshold" in check(lambda X, y: (book(X, y)[0], -book(X, y)[1])).text
