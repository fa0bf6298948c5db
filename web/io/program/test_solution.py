"""For pytest: a test for each group. Set PERCEPTRON_COMMAND to test a program, such as ./a.out."""

import os
from pathlib import Path

import pytest
from perceptron_check import DATA, Command, Report, check, counted


@pytest.fixture(scope="module")
def report() -> Report:
    command = os.environ.get("PERCEPTRON_COMMAND")
    return check(Command(command) if command else Path(__file__).with_name("solution.py"))


@pytest.mark.parametrize("group", counted(DATA["strict"]))
def test_group(report: Report, group: str) -> None:
    if not report.groups[group]:
        pytest.fail(report.text, pytrace=False)
