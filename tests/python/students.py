"""Students' programs, written apart from the engine: any conventions, with one fault or none."""

from __future__ import annotations

import itertools
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

DUAL_FAULTS = ["integer-gram", "wrong-index", "w-not-reset"]
PRIMAL_FAULTS = [
    *["bias-per-feature", "integer-weights", "assigns-step", "last-weight-only", "wrong-sign"],
    *["bias-in-each-term", "constant-prediction"],
]
SHARED_FAULTS = [
    *["zero-one-labels", "strict-test", "bias-not-updated", "bias-without-eta", "batch-update"],
    *["sparse-intercept", "stops-on-same-weights", "one-pass"],
]
FAULTS = [*DUAL_FAULTS, *PRIMAL_FAULTS, *SHARED_FAULTS]


@dataclass
class Student:
    start: str = "zero"
    order: str = "cyclic"
    eta: float = 1
    tie: str = "mistake"
    margin: float = 0
    doubles: bool = False  # the step is η(y − ŷ)
    labels: tuple[int, int] = (-1, 1)
    dual: bool = False
    limit: int | None = 100
    fault: str | None = None

    def __call__(self, X: Sequence[Sequence[float]], y: Sequence[int]) -> tuple[list[float], float]:
        self.x = [[float(value) for value in row] for row in X]
        low = 0 if self.fault == "zero-one-labels" else -1
        self.y = [1 if label > 0 else low for label in y]
        *self.w, self.b = [self.initial() for _ in range(len(self.x[0]) + 1)]
        self.b = 0 if self.start == "ones-but-b" else self.b
        self.first = (self.w[:], self.b)
        self.alpha: dict[int, float] = {}

        limit = 1 if self.fault == "one-pass" else self.limit
        for _ in range(limit) if limit else itertools.count():
            before, updates = self.w[:], 0
            for point in self.mistakes():
                self.update(point)
                updates += 1
            is_same = all(abs(old - new) < 1e-12 for old, new in zip(before, self.w))
            if not updates or (is_same and self.fault == "stops-on-same-weights"):
                break
        return self.w, self.b

    def initial(self) -> float:
        draws = {"uniform": random.random(), "normal": random.gauss(0, 1), "zero": 0.0}
        return random.gauss(0, 0.01) if self.start == "small" else draws.get(self.start, 1.0)

    def mistakes(self) -> Iterator[int]:
        points = list(range(len(self.x)))
        if self.order in ("shuffled", "random"):
            random.shuffle(points)
        if self.order == "reversed":
            points.reverse()
        found = filter(self.is_mistake, points)
        if self.fault == "batch-update":
            return iter(list(found))
        return itertools.islice(found, 1 if self.order in ("first", "random") else None)

    def score(self, i: int) -> float:
        if self.dual:
            cut = int if self.fault == "integer-gram" else float
            terms = [a * self.y[j] * cut(dot(self.x[j], self.x[i])) for j, a in self.alpha.items()]
            return sum(terms) + self.b
        w, b = self.first if self.fault == "constant-prediction" else (self.w, self.b)
        return dot(w, self.x[i]) + b * (len(w) if self.fault == "bias-in-each-term" else 1)

    def is_mistake(self, i: int) -> bool:
        score, y = self.score(i), self.y[i]
        if self.fault == "strict-test":
            return y * score < 0
        if self.tie == "mistake":
            return y * score <= self.margin
        return (1 if score > 0 or (score == 0 and self.tie == "positive") else -1) != y

    def update(self, i: int) -> None:
        rate = self.eta * (2 if self.doubles else 1) * (-1 if self.fault == "wrong-sign" else 1)
        factors: dict[str | None, float] = {
            "bias-not-updated": 0,
            "bias-per-feature": len(self.w),
            "bias-without-eta": 1 / self.eta,
            "sparse-intercept": 0.01,
        }
        self.b += rate * self.y[i] * factors.get(self.fault, 1)
        if self.dual:
            self.update_alpha(len(self.x) - 1 if self.fault == "wrong-index" else i, rate)
            return
        for j in range(len(self.w))[-1 if self.fault == "last-weight-only" else 0 :]:
            old = 0 if self.fault == "assigns-step" else self.w[j]
            new = old + rate * self.y[i] * self.x[i][j]
            self.w[j] = int(new) if self.fault == "integer-weights" else new

    def update_alpha(self, i: int, rate: float) -> None:
        i = self.x.index(self.x[i])  # Copies of a point share an α, which keeps the sums short.
        self.alpha[i] = self.alpha.get(i, 0) + rate
        for j, old in enumerate(self.w):
            total = sum(a * self.y[k] * self.x[k][j] for k, a in self.alpha.items())
            self.w[j] = total + (old if self.fault == "w-not-reset" else 0)


def dot(one: Sequence[float], other: Sequence[float]) -> float:
    return sum(a * b for a, b in zip(one, other))


def drawn(draw: random.Random, fault: str | None) -> Student:
    """A student who has that fault, among conventions in which it can be written."""
    dual = fault in DUAL_FAULTS or (fault not in PRIMAL_FAULTS and draw.random() < 0.3)
    starts = ["zero"] * (12 if fault else 2) + ["uniform", "normal", "small", "ones", "ones-but-b"]
    limits: list[int | None] = [10, 11] if fault else [10, 10, 25, 100, None]
    student = Student(
        start="zero" if dual else draw.choice(starts),
        order=draw.choice(["cyclic", "cyclic", "first", "shuffled", "random", "reversed"]),
        eta=draw.choice([1, 1, 0.5, 0.1, 0.01, 0.001, 0.37, 2]),
        tie=draw.choice(["mistake", "negative", "positive"]),
        labels=draw.choice([(-1, 1), (0, 1)]),
        dual=dual,
        limit=draw.choice(limits),
        fault=fault,
    )
    if fault in ("zero-one-labels", "strict-test"):
        student.tie = "mistake"
    student.doubles = student.tie != "mistake" and draw.random() < 0.5
    if student.order in ("first", "random") and student.start != "zero" and not fault:
        # These make one update in a round, so a limit on rounds is no limit on passes.
        student.limit = None
    return student
