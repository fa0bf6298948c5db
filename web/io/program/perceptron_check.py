"""Tests a perceptron program. Written by Perceptron Lab (MIT licence), for Python 3.9 or later.

    from perceptron_check import check
    check(fit)                                     # fit(X, y) returns (w, b)

    python perceptron_check.py solution.py         # tests that file's fit
    python perceptron_check.py --command ./a.out   # tests a program in any language

There is no trainer here. The lab's engine designed the cases in DATA, at the end, and worked out
what right and wrong programs return on them. This file judges, compares, reports and calls, in that
order. It runs your program with your own rights: it is no sandbox.
"""

from __future__ import annotations

import argparse
import ctypes
import io
import json
import math
import os
import random
import re
import shlex
import signal
import subprocess
import sys
import tempfile
import threading
import time
import traceback
import types
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field, replace
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple
from unittest.mock import patch

numpy: Any = find_spec("numpy") and import_module("numpy")
Vector = Sequence[float]  # as weights: w, and then b
SECONDS = 5.0  # for one call
TOLERANCE = 2e-5  # enough for float32, and for six printed digits


class Case(NamedTuple):
    number: int
    group: str
    purpose: str  # a "probe" shows the bare step, a "lesson" must be learnt, a "trap" need not be
    rows: list[Vector]  # a point's features, and then 1 or -1
    endings: list[tuple[list[Vector], Vector]]  # any of these weights; what further passes add


class Run(NamedTuple):
    """A known program."""

    flaw: str | None  # a fault, or "one-pass"
    scaling: str  # what the student's own step multiplies: "all", "w" or "none"
    any_order: bool
    twin: int  # the run that it would be without its flaw
    endings: list[int | None]  # by case; None where anything may come
    step: float
    settings: str = ""
    conventions: str = ""

    def ending(self, case: Case) -> tuple[list[Vector], Vector]:
        place = self.endings[case.number]
        return ([], ()) if place is None else case.endings[place]


class Result(NamedTuple):
    """What a call came to: weights, or else what came in their place."""

    case: Case
    weights: Vector = ()
    instead: str = ""
    hint: str = ""
    endless: bool = False
    repeats: int = 1
    due: tuple[Run, float] | None = None  # the run that it departs from, and the step


@dataclass(frozen=True)
class Report:
    verdict: str  # "right", "other-convention", "works", "fault", "wrong" or "error"
    fault: str | None
    passed: bool
    groups: dict[str, bool] = field(repr=False)  # those that count, and whether each passed
    text: str = field(repr=False)


def check(
    fit: Callable[..., object] | str | os.PathLike[str],
    labels: Sequence[int] | None = None,
    strict: bool | None = None,
    seconds: float = SECONDS,
) -> Report:
    """Tests `fit(X, y)`, or the `fit` of a file, and prints the report.

    `labels` are the two values in y. `strict` asks for the course's own numbers, and for any number
    of features. `seconds` is the time that one call may take.
    """
    if is_under_test():
        raise Stopped  # The file that is being loaded ends by checking itself.
    labels = DATA["labels"] if labels is None else sorted(labels)
    if labels not in ([-1, 1], [0, 1]):
        raise ValueError(say("badLabels"))
    if isinstance(fit, (str, os.PathLike)):
        program = Program(load(Path(fit), seconds), labels, seconds, in_file=True)
    else:
        program = Program(fit, labels, seconds)
    report = judge(program, DATA["strict"] if strict is None else strict)
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    print(report.text.encode(encoding, "backslashreplace").decode(encoding))
    return report


# ---------------------------------------------------------------------------------------- Judging


def judge(program: Program, strict: bool) -> Report:
    results = [program.run(case) for case in CASES if case.group != "sizes"]
    rights = matches([run for run in RUNS if not run.flaw and not run.any_order], results)
    is_courses = bool(rights) and rights[0][0] is RUNS[0]
    flaws = {} if rights else flaws_in(program, results)
    endless = [result for result in results if result.endless]

    if starts_from_zero(results):
        # A few updates are enough, and repeats would hide a point that is skipped.
        due, retries = [each for each in results if each.case.purpose != "trap"], [1, 1]
    else:
        # Only the cases that were made for it are sure to be learnt from any start.
        due = [each for each in results if each.case.group != "numbers" or not each.weights]
        retries = [10, 100, 1000]
    retries = [] if flaws or endless else retries
    failures = unlearnt(program, due, retries) + endless

    program.hurried |= not strict
    sized = [program.run(case) for case in CASES if case.group == "sizes"]
    if strict and is_courses:
        missized = departures(RUNS[0], 1, sized, WORDS["lessons"]["sizes"])
    else:
        missized = unlearnt(program, sized, retries)

    fault, failure = None, None
    verdict = "right" if is_courses else "other-convention" if rights else "works"
    if len(flaws) == 1:
        ((flaw, failure),) = flaws.items()
        verdict, fault = ("wrong", None) if flaw == "one-pass" else ("fault", flaw)
    elif flaws:
        verdict, failure = "wrong", plainest([*flaws.values()])._replace(hint=say("update"))
    elif failures or (strict and missized):
        failure = plainest(failures or missized)
        verdict = "wrong" if failure.weights or failure.endless else "error"
        if failures and verdict == "wrong":
            failure = failure._replace(hint=diagnosis(program, results, failures) or failure.hint)
    elif strict and not is_courses:
        failure = plainest(departures(RUNS[0], 1, results, say("strict")))

    failed = {each.case.group for each in failures + missized}
    if failures or flaws or (strict and not is_courses):
        failed.add("numbers")
    groups = {group: group not in failed for group in counted(strict)}
    why = WORDS["verdicts"][verdict]
    if verdict == "other-convention":
        why += rights[0][0].conventions.format(step=listed([rights[0][1]]))
    lines = [say("failed" if failure else "passed", why=why)]
    if passed := [WORDS["groups"][group] for group in groups if groups[group]]:
        lines.append(say("groupsPassed", groups=say("comma").join(passed)))
    if failure or missized:
        lines += described(failure, program.labels) if failure else [say("twoFeatures")]
    return Report(verdict, fault, not failure, groups, "\n".join(lines))


def counted(strict: bool) -> list[str]:
    return [group for group in WORDS["groups"] if strict or group != "sizes"]


def flaws_in(program: Program, results: list[Result]) -> dict[str, Result]:
    """The known flaws that give every number, each with a case on which it shows."""
    found = []
    for run, step in matches([run for run in RUNS if run.flaw], results):
        ended = [result for result in results if result.weights]
        shown = departures(RUNS[run.twin], step, ended, WORDS["flaws"][run.flaw])
        if any(run.ending(result.case)[0] for result in shown):
            endless = [each._replace(hint=shown[0].hint) for each in results if each.endless]
            found.append((run, step, plainest(shown + endless)))
    if len({run.flaw for run, _, _ in found}) > 1:
        # With two features, a b that moves once for each is a b that lacks an η of 1/2.
        wide = [program.run(c) for c in CASES if (c.group, c.purpose) == ("sizes", "probe")]
        found = [each for each in found if all(agrees(*each[:2], r) for r in wide)] or found
    return {str(run.flaw): failure for run, _, failure in reversed(found)}


def unlearnt(program: Program, results: list[Result], retries: Sequence[int]) -> list[Result]:
    """A failure for each group that no one attempt learns. A retry repeats the points."""
    failures = []
    for group, hint in WORDS["lessons"].items():
        members = [result for result in results if result.case.group == group]
        failure = next((result for result in members if not separates(result)), None)
        for seed, repeats in enumerate(retries, 1):
            if not failure:
                break
            attempt = (program.run(result.case, repeats, seed) for result in members)
            again = next((result for result in attempt if not separates(result)), None)
            if again and not again.weights:
                break
            failure = again
        if failure:
            failures.append(failure._replace(hint=failure.hint or hint))
    return failures


def diagnosis(program: Program, results: list[Result], failures: list[Result]) -> str | None:
    """A hint from more than one case. Without one, the hint is that of the group that failed."""
    probes = [result for result in results if result.case.purpose == "probe"]
    groups = {failure.case.group for failure in failures if failure.weights}
    if starts_from_zero(probes):
        return say("update") if len(groups - {"numbers"}) > 1 else None
    turned = [r._replace(weights=[*r.weights[:-1], *(-b for b in r.weights[-1:])]) for r in probes]
    if starts_from_zero(turned):
        return say("threshold")
    other = replace(program, labels=(-1 - program.labels[0], 1), hurried=True)
    if starts_from_zero([other.run(result.case) for result in probes]):
        return say("labels", low=other.labels[0])
    if isinstance(program.fit, Command) and groups:
        return say("printing", otherwise=say("update"))
    return say("update") if len(groups) > 1 else None


def plainest(failures: list[Result]) -> Result:
    """A call that gave no weights; or else a line that is seen to fail, on the fewest points."""

    def rank(result: Result) -> tuple[int, ...]:
        case = result.case
        if not result.weights and not result.endless:
            return (0, case.number)  # The first has the shape from which an adapter can be told.
        return (1, not result.endless, separates(result), len(case.rows), case.purpose == "probe")

    return min(failures, key=rank)


# -------------------------------------------------------------------------------------- Comparing


def dot(one: Vector, other: Vector) -> float:
    return sum(a * b for a, b in zip(one, other))


def separates(result: Result) -> bool:
    """Points on the line may all be of one class, which is then what a score of 0 predicts."""
    slack = 1e-9 * max(map(abs, result.weights), default=0)
    margins = [(y * dot(result.weights, [*x, 1]), y) for *x, y in result.case.rows]
    on_line = {y for margin, y in margins if margin <= slack}
    least = min(margin for margin, _ in margins)
    return least > 0 or (least >= -slack and len(on_line) < 2)


def across(vector: Vector, drift: Vector) -> Vector:
    """What is left of a vector when no one knows how many passes added to it."""
    along = dot(vector, drift) / dot(drift, drift) if any(drift) else 0
    return [value - along * part for value, part in zip(vector, drift)] if along else vector


def scaled(weights: Vector, run: Run, step: float) -> Vector:
    count = {"all": len(weights), "w": len(weights) - 1, "none": 0}[run.scaling]
    return [value * step if at < count else value for at, value in enumerate(weights)]


def agrees(run: Run, step: float, result: Result) -> bool:
    endings, drift = run.ending(result.case)
    if not endings or not result.weights:
        return not endings or (result.endless and bool(drift))
    if any(drift) and dot(result.weights, drift) <= 0:
        return False
    slack = TOLERANCE * max(map(abs, result.weights))
    gaps = ([a - b for a, b in zip(result.weights, scaled(due, run, step))] for due in endings)
    return any(max(map(abs, across(gap, drift))) <= slack for gap in gaps)


def steps_for(run: Run, results: list[Result]) -> list[float]:
    """The steps that could make this the student's run, from the first case that tells."""
    for result in results if run.scaling != "none" else ():
        endings, drift = run.ending(result.case)
        units = [(across(due, drift)[: -1 if run.scaling == "w" else None], due) for due in endings]
        units = [(unit, due) for unit, due in units if dot(unit, unit) > 1e-12 * dot(due, due)]
        if units and result.weights:
            return [dot(result.weights, unit) / dot(unit, unit) for unit, _ in units]
    return [run.step]


def matches(runs: list[Run], results: list[Result]) -> list[tuple[Run, float]]:
    """The runs that give every result, each with the student's step."""
    steps = ((run, step) for run in runs for step in steps_for(run, results) if step > 0)
    return [(run, step) for run, step in steps if all(agrees(run, step, r) for r in results)]


def departures(right: Run, step: float, results: list[Result], hint: str) -> list[Result]:
    wrong = [result for result in results if not agrees(right, step, result)]
    return [result._replace(hint=result.hint or hint, due=(right, step)) for result in wrong]


def starts_from_zero(results: list[Result]) -> bool:
    """Whether the first updates are a perceptron's from zero, so that η makes no difference."""
    probes = [result for result in results if result.case.purpose == "probe"]
    return bool(matches([run for run in RUNS if run.any_order and not run.flaw], probes))


# -------------------------------------------------------------------------------------- Reporting


def say(key: str, **values: object) -> str:
    return str(WORDS[key]).format(**values)


def listed(values: Vector, comma: str = ", ") -> str:
    return comma.join(f"{value:.7g}".replace("e+", "e") if value else "0" for value in values)


def written(weights: Vector) -> str:
    return f"w = ({listed(weights[:-1])}), b = {listed(weights[-1:])}"


def brief(text: str) -> str:
    text = re.sub(r" at 0x\w+", "", " ".join(text.split()))
    return text if len(text) <= 160 else text[:160] + "..."


def described(failure: Result, labels: Sequence[int]) -> list[str]:
    right, step = failure.due or (RUNS[0], 1)
    is_example = right.any_order or not failure.due
    right = RUNS[1] if right.any_order else right
    due = written(scaled(right.ending(failure.case)[0][0], right, step))
    size = max(map(abs, failure.weights), default=0)
    got = [value if abs(value) > 1e-12 * size else 0 for value in failure.weights]

    rows = failure.case.rows
    points = ", ".join(f"[{listed(row[:-1])}]" for row in rows)
    data = f"X = [{points}], y = {[labels[row[-1] > 0] for row in rows]}"
    link = f"{DATA['page']}?points={';'.join(listed(row, ',') for row in rows)}&{right.settings}"
    link += f"&eta={listed([step])}" if right.scaling == "all" else ""
    given = say("repeated" if failure.repeats > 1 else "data", data=data, times=failure.repeats)
    expected = say("expectedLine" if is_example else "expected", weights=due)
    came = say("got", what=written(got) if got else brief(failure.instead))
    hint = say("hint", hint=failure.hint)
    lab = say("lab", link=f"{link}&line={listed(got, ',')}" if got else link)
    # The right line says nothing about an error.
    return [given, expected, came, hint, lab] if got or failure.endless else [given, came, hint]


def line_of(error: BaseException) -> str:
    """The last line of the student's own on the way to an error."""
    places = [(at.filename, at.lineno, at.line) for at in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno, (error.text or "").strip()))
    others = (__file__, os.path.dirname(os.__file__))
    for file, line, code in reversed(places):
        if code and not file.startswith(others) and "-packages" not in file:
            return say("line", line=line, code=code)
    return say("pairOnly")


def adapter(fit: object, came: object, case: Case) -> tuple[str, str] | None:
    """What seems to have come, and an expression that turns it into (w, b)."""
    size, count, whole = len(case.rows[0]) - 1, len(case.rows), numbers_in(came)
    sizes = [len(numbers_in(part)) for part in came] if isinstance(came, (tuple, list)) else []
    if sizes[:1] == [size + 1] and isinstance(came, (tuple, list)):
        why, body = adapter(fit, numbers_in(came[0]), case) or ("", "")
        return why, body.replace("FIT(X, y)", "FIT(X, y)[0]")
    if sizes == [count, 1] or (len(whole) == count and sizes[:1] != [size]):
        alpha = "FIT(X, y)" if len(whole) == count else "FIT(X, y)[0]"
        terms = f"[a if t > 0 else -a for a, t in zip({alpha}, y)]"
        w = "[sum(k * v for k, v in zip(c, column)) for column in zip(*X)]"
        return "alpha", f"(lambda c: ({w}, {'sum(c)' if DATA['bias'] else 0}))({terms})"
    if sizes == [1, size] or sizes[:2] == [size, 1]:
        return "pair", "FIT(X, y)[::-1]" if sizes == [1, size] else "FIT(X, y)[:2]"
    if len(whole) == size + 1 and separates(Result(case, whole)):
        return "inside", "((v := FIT(X, y))[:-1], v[-1])"
    if len(whole) == size + 1:
        return "inside", "((v := FIT(X, y))[1:], v[0])"
    if len(whole) == size:
        ones = "np.insert(X, 0, 1, axis=1)" if numpy else "[[1, *x] for x in X]"
        return "ones", f"((v := FIT({ones}, y))[1:], v[0])"

    model = getattr(fit, "__self__", came)
    kind = model if isinstance(model, type) else type(model)
    if not (method := next((name for name in ("fit", "train") if hasattr(kind, name)), None)):
        return None
    held = {name: len(numbers_in(value)) for name, value in getattr(model, "__dict__", {}).items()}
    w = next((name for name in held if re.match(r"_?(w|W|coef|theta)", name)), "w")
    b = next((name for name in held if re.match(r"_?(b_?$|bias|intercept)", name)), "b")
    pair = f"m.{w}[1:], m.{w}[0]" if held.get(w) == size + 1 else f"m.{w}, m.{b}"
    return "class", f"(m := {kind.__name__}(), m.{method}(X, y)) and ({pair})"


# ---------------------------------------------------------------------------------------- Calling


@dataclass
class Program:
    fit: Callable[..., object]
    labels: Sequence[int]
    seconds: float
    in_file: bool = False
    hurried: bool = False  # once passing does not hang on it, an endless call is not waited for
    usual: float = 0  # the seconds that the last call took, for each repeat

    def run(self, case: Case, repeats: int = 1, seed: int = 0) -> Result:
        if isinstance(self.fit, type):
            return self.read(self.fit, case)
        X: Any = [[float(value) for value in row[:-1]] for row in case.rows * repeats]
        y: Any = [self.labels[row[-1] > 0] for row in case.rows * repeats]
        if numpy:
            X, y = numpy.array(X), numpy.array(y)
        enough = max(self.seconds / 25, 10 * self.usual * repeats) if self.hurried else math.inf
        began = time.monotonic()
        with undisturbed(seed) as undo:
            if isinstance(self.fit, Command):
                undo.callback(self.fit.stop)
            came = within(min(self.seconds, enough), lambda: self.fit(X, y))
        if isinstance(came, Stopped):
            self.hurried = True
            return Result(case, instead=say("endless"), hint=say("endlessHint"), endless=True)
        self.usual = (time.monotonic() - began) / repeats
        return self.read(came, case)._replace(repeats=repeats)

    def read(self, came: object, case: Case) -> Result:
        if isinstance(came, BaseException):
            hint = say("protocol") if isinstance(self.fit, Command) else line_of(came)
            return Result(case, instead=f"{type(came).__name__}: {came}", hint=hint)
        size, whole = len(case.rows[0]) - 1, numbers_in(came)
        sizes = [len(numbers_in(part)) for part in came] if isinstance(came, (tuple, list)) else []
        if not DATA["bias"] and len(whole) == size:
            whole, sizes = [*whole, 0], [size, 1]
        if sizes == [size, 1] and all(map(math.isfinite, whole)):
            return Result(case, whole)

        hint = say("notFinite" if sizes == [size, 1] else "pairOnly")
        if sizes != [size, 1] and (found := adapter(self.fit, came, case)):
            why, body = WORDS["adapters"][found[0]], found[1]
            if self.in_file:
                own = ", FIT=fit" if "FIT" in body else ""
                hint = say("addLine", why=why, line=f"fit = lambda X, y{own}: {body}")
            else:
                name = getattr(self.fit, "__name__", "")
                body = body.replace("FIT", name if name.isidentifier() else "fit")
                hint = say("useLine", why=why, line=f"check(lambda X, y: {body})")
        return Result(case, instead=repr(came), hint=hint)


def numbers_in(value: Any) -> Vector:
    """The numbers in a scalar, or in an array of any shape. Empty if it holds anything else."""
    with suppress(Exception):
        value = value.tolist() if hasattr(value, "tolist") else value
        if isinstance(value, (list, tuple)):
            parts = [numbers_in(part) for part in value]
            return [number for part in parts for number in part] if all(parts) else []
        if not isinstance(value, (str, bytes, bool)):
            return [float(value)]
    return []


def load(path: Path, seconds: float) -> Any:
    """A file's `fit`, or else its class. A demonstration beneath that may fail as it likes."""
    module = sys.modules["perceptron_solution"] = types.ModuleType("perceptron_solution")
    module.__file__ = str(path)
    sys.path.insert(0, str(path.resolve().parent))
    names = vars(module)
    with undisturbed(0), patch.object(sys, "argv", [str(path)]):
        came = within(
            seconds,
            lambda: exec(compile(path.read_bytes(), path, "exec", dont_inherit=True), names),
        )
    classes = [kind for kind in names.values() if isinstance(kind, type)]
    models = [kind for kind in classes if hasattr(kind, "fit") or hasattr(kind, "train")]
    error = came if isinstance(came, Exception) else NameError(say("noFit"))
    if path.suffix != ".py":
        error = ValueError(say("notPython"))
    return names.get("fit", models[-1] if models else lambda *_: error)


class Command:
    """A program that reads a point a line, with its label last, and ends by printing w and b."""

    def __init__(self, line: str) -> None:
        self.arguments = line if sys.platform == "win32" else shlex.split(line)
        self.process: subprocess.Popen[bytes] | None = None

    def __call__(self, X: Sequence[Vector], y: Sequence[int]) -> object:
        with tempfile.TemporaryFile("w+") as given, tempfile.TemporaryFile() as complaints:
            for point, label in zip(X, y):
                print(*map(float, point), label, file=given)
            given.seek(0)
            pipes: Any = {"stdin": given, "stdout": subprocess.PIPE, "stderr": complaints}
            process = subprocess.Popen(self.arguments, start_new_session=True, **pipes)
            self.process, tail = process, b""
            with process:
                while process.stdout and (printed := process.stdout.read(4096)):
                    tail = tail[-4096:] + printed
            if process.returncode:
                complaints.seek(max(0, complaints.seek(0, os.SEEK_END) - 4096))
                last = complaints.read().decode(errors="replace").strip().rpartition("\n")[2]
                raise ChildProcessError(say("exited", status=process.returncode, last=last))
        # The 1 of w1 or w[1] is no weight.
        text = re.sub(r"[A-Za-z]\[\d+\]", " ", tail.decode(errors="replace").replace("\u2212", "-"))
        numbers = re.findall(r"(?a)(?<![\w.])[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?", text)
        if len(numbers) <= len(X[0]):
            raise ValueError(repr(text.strip()))
        *w, b = map(float, numbers[-len(X[0]) - 1 :])
        return w, b

    def stop(self) -> None:
        if self.process and self.process.returncode is None:
            with suppress(OSError):
                if sys.platform == "win32":
                    self.process.kill()
                else:
                    os.killpg(self.process.pid, signal.SIGKILL)


class Stopped(BaseException):
    """Raised within a program that has had its time. `except Exception` lets it through."""

    def __init__(self) -> None:
        # A bare `except` swallows it every time, so such a program is put to sleep for good.
        notes = vars(threading.current_thread())
        notes["stops"] = notes.get("stops", 0) + is_under_test()
        if notes["stops"] > 10:
            threading.Event().wait()


def is_under_test() -> bool:
    return threading.current_thread().name == "perceptron_check"


def within(seconds: float, task: Callable[[], object]) -> object:
    """What the task returns or raises, or a Stopped. A thread needs no fork and no signal."""
    came: list[object] = []

    def work() -> None:
        try:
            came.append(task())
        except BaseException as error:
            came.append(error)

    worker = threading.Thread(target=work, name="perceptron_check", daemon=True)
    worker.start()
    try:
        worker.join(seconds)
        return came[0] if came else Stopped()
    finally:
        # A thread that waits in C hears only when it comes back.
        for _ in range(40):
            if not came and worker.is_alive():
                thread = ctypes.c_ulong(worker.ident or 0)
                ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(Stopped))
                worker.join(0.002)


@contextmanager
def undisturbed(seed: int) -> Iterator[ExitStack]:
    """Nothing is printed, drawn, asked or waited for, and random numbers are the same each time."""
    sleep, pyplot = time.sleep, sys.modules.get("matplotlib.pyplot")
    own_figures = set(pyplot.get_fignums() if pyplot else ())
    with ExitStack() as undo:
        sink = undo.enter_context(open(os.devnull, "w", encoding="utf-8"))
        stand_ins: dict[str, object] = {"sys.stdout": sink, "sys.stderr": sink}
        stand_ins["sys.stdin"] = io.StringIO()
        stand_ins["builtins.input"] = lambda *_: ""
        stand_ins["time.sleep"] = lambda seconds: sleep(0 if is_under_test() else seconds)
        if pyplot:
            # To switch the backend would close the reader's own figures.
            agg = import_module("matplotlib.backends.backend_agg").new_figure_manager
            stand_ins["matplotlib.pyplot.new_figure_manager"] = lambda *a, **k: agg(*a, **k)
            for name in ("show", "pause", "draw_if_interactive"):
                stand_ins[f"matplotlib.pyplot.{name}"] = lambda *_, **__: None
        elif "MPLBACKEND" not in os.environ:
            os.environ["MPLBACKEND"] = "agg"
            undo.callback(os.environ.pop, "MPLBACKEND", None)
        for name, stand_in in stand_ins.items():
            undo.enter_context(patch(name, stand_in))
        undo.callback(random.setstate, random.getstate())
        random.seed(seed)
        if numpy:
            undo.callback(numpy.random.set_state, numpy.random.get_state())
            numpy.random.seed(seed)
        yield undo
        if pyplot := sys.modules.get("matplotlib.pyplot"):
            for figure in set(pyplot.get_fignums()) - own_figures:
                pyplot.close(figure)


def main() -> int:
    parser = argparse.ArgumentParser(description=say("usage"))
    subject = parser.add_mutually_exclusive_group(required=True)
    subject.add_argument("file", nargs="?", help=WORDS["flags"]["file"])
    subject.add_argument("--command", type=Command, help=say("protocol"))
    parser.add_argument("--labels", choices=["-1,1", "0,1"], metavar="0,1")
    parser.add_argument("--strict", action="store_true", help=WORDS["flags"]["strict"])
    parser.add_argument("--seconds", type=float, default=SECONDS, help=WORDS["flags"]["seconds"])
    parser.add_argument("--results", type=os.path.abspath, help=WORDS["flags"]["results"])
    given = parser.parse_args()

    labels = given.labels and json.loads(f"[{given.labels}]")
    report = check(given.command or given.file, labels, given.strict or None, given.seconds)
    if given.results:
        tests = [
            {"name": WORDS["groups"][group], "score": int(passed), "max_score": 1}
            for group, passed in report.groups.items()
        ]
        Path(given.results).write_text(json.dumps({"output": report.text, "tests": tests}))
    return 0 if report.passed else 1


DATA: dict[str, Any] = json.loads(r"""{}""")
WORDS: dict[str, Any] = DATA["words"]
CASES = [Case(number, *case) for number, case in enumerate(DATA["cases"])]
RUNS = [Run(*run) for run in DATA["runs"]]  # the course's own comes first, and then the book's

if __name__ == "__main__":
    sys.exit(main())
