"""The perceptron. task.md says what to write, and how to test it."""

from collections.abc import Sequence


def fit(X: Sequence[Sequence[float]], y: Sequence[int]) -> tuple[Sequence[float], float]:
    """X has a row for each point, and y has their labels. Returns (w, b)."""
    raise NotImplementedError
