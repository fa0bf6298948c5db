"""The checker on PYTHONPATH, against seeded programs. tests/web/program.test.js runs this."""

from __future__ import annotations

import os
import random
from dataclasses import replace
from typing import Any

import pytest
from perceptron_check import check
from students import FAULTS, Student, drawn

PROGRAMS = int(os.environ.get("PROGRAMS", "12"))


def changes_numbers(student: Student) -> bool:
    if student.fault == "stops-on-same-weights":
        # In any other order, whether a pass cancels out is a matter of luck.
        return student.order == "cyclic"
    return student.fault != "bias-without-eta" or student.eta != 1


def test_no_correct_program_fails() -> None:
    draw = random.Random(1)
    for student in (drawn(draw, None) for _ in range(20 * PROGRAMS)):
        report = check(student, student.labels)
        assert report.passed, student
        if student.start != "zero":
            assert report.verdict == "works", student
        elif student.order in ("cyclic", "first"):
            is_books = (student.order, student.eta, student.tie) == ("cyclic", 1, "mistake")
            assert report.verdict == ("right" if is_books else "other-convention"), student


@pytest.mark.parametrize("fault", FAULTS)
def test_no_fault_passes_from_zero_and_none_is_misnamed(fault: str) -> None:
    draw = random.Random(fault)
    for student in (drawn(draw, fault) for _ in range(PROGRAMS)):
        report = check(student, student.labels)
        assert report.fault in (None, fault), student
        if student.start == "zero" and changes_numbers(student):
            assert not report.passed, student


@pytest.mark.parametrize("fault", [fault for fault in FAULTS if fault != "one-pass"])
@pytest.mark.parametrize("limit", [10, 100])
def test_a_fault_in_the_books_loop_is_named(fault: str, limit: int) -> None:
    dual = fault in ("integer-gram", "wrong-index", "w-not-reset")
    report = check(Student(eta=0.5, dual=dual, limit=limit, fault=fault))
    assert (report.verdict, report.fault) == ("fault", fault)


@pytest.mark.parametrize("order", ["cyclic", "first", "shuffled"])
def test_a_margin_is_no_fault(order: str) -> None:
    for margin, eta in [(1, 1), (0.2, 1), (0.5, 1), (0.1, 0.1), (1, 0.1)]:
        assert check(Student(order=order, eta=eta, margin=margin, limit=1000)).passed


def test_one_pass_is_wrong_and_is_told_so() -> None:
    report = check(Student(fault="one-pass"))
    assert report.verdict == "wrong"
    assert "one pass" in report.text


def test_a_program_that_learns_nothing_earns_no_group() -> None:
    assert not any(check(lambda X, y: ([0] * len(X[0]), 0)).groups.values())


def test_a_program_may_standardise() -> None:
    def fit(X: Any, y: Any) -> object:
        mean, spread = X.mean(axis=0), X.std(axis=0)
        w, b = Student()((X - mean) / spread, y)
        return w / spread, b - (w / spread) @ mean

    assert check(fit).verdict == "works"


def test_strict_passes_only_the_courses_numbers() -> None:
    book = Student()
    assert check(book, strict=True).passed
    for other, verdict in [
        (replace(book, eta=0.5), "other-convention"),
        (replace(book, tie="positive"), "other-convention"),
        (replace(book, start="normal"), "works"),
    ]:
        report = check(other, strict=True)
        assert (report.verdict, report.passed, report.groups["numbers"]) == (verdict, False, False)
