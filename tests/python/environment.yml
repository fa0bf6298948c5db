# The oldest Python that the checker of programs supports, with what students use beside it, and
# the linters of our own Python. It is created when first needed.
name: perceptron-lab-python
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.9
  - matplotlib-base
  - mypy
  - numpy
  - pytest
  - ruff
  - scikit-learn
