#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "grading/designer.hpp"
#include "perceptron/fit.hpp"
#include "support/catch.hpp"

using namespace perceptron;
using namespace perceptron::grading;
using homework::Fault;

namespace {

Exam examFor(std::uint64_t seed, const Options& options = {}) {
  Designer designer(seed, options);
  Budget budget = Budget::unlimited();
  REQUIRE(designer.advance(budget));
  return designer.result();
}

const Exam& booksExam() {
  static const Exam exam = examFor(1);
  return exam;
}

Variant withFault(Fault name) {
  const auto faults = homework::knownFaults();
  Variant variant{.options = {},
                  .fault = &*std::ranges::find(faults, name, &homework::FaultPiece::name)};
  variant.fault->prepare(variant.options);
  return variant;
}

Points pointsOf(const Dataset& data) {
  Points points;
  for (Index point = 0; point < data.size(); ++point) {
    const Features x = data.x(point);
    points.x.emplace_back(x.begin(), x.end());
    points.y.push_back(data.y(point));
  }
  return points;
}

bool areToldApart(const Exam& exam, const Exam::Entry& one, const Exam::Entry& other) {
  for (std::size_t k = 0; k < exam.cases.size(); ++k) {
    if (exam.cases[k].group != Group::Sizes && differ(one.endings[k], other.endings[k]))
      return true;
  }
  return false;
}

const Dataset twoPoints({2, 1, -1, -3}, 2, std::vector{1.0, -1.0});

}  // namespace

TEST_CASE("a right program ends on the book's weights, and in any order on one of several") {
  const Ending book = endingOf({}, twoPoints);
  CHECK(book.ends());
  CHECK(book.weights == std::vector<Weights>{{2, 1, 1}});
  CHECK(endingOf({.options = {}, .anyOrder = true}, twoPoints).weights.size() == 2);
}

TEST_CASE("nothing is known of a run that meets a score of 0 after its start") {
  const Dataset tied({1, 0, -1, 5}, 2, std::vector{1.0, -1.0});
  CHECK_FALSE(endingOf({}, tied).isKnown());
}

TEST_CASE("a run that never ends is known by what each pass adds") {
  const Ending ending = endingOf(withFault(Fault::WrongSign), twoPoints);
  CHECK_FALSE(ending.ends());
  CHECK(ending.drift == Weights{-3, -4, 0});
}

TEST_CASE("endings differ only if no step makes one of the other") {
  const auto at = [](const Weights& weights) { return Ending{.weights = {weights}, .drift = {}}; };
  CHECK_FALSE(differ(at({2, 1, 1}), at({0.2, 0.1, 0.1})));
  CHECK(differ(at({2, 1, 1}), at({2, 1, 2})));
  CHECK(differ(at({2, 1, 1}), at({-2, -1, -1})));
  CHECK_FALSE(differ(at({2, 1, 1}), {}));
}

TEST_CASE("the course's endings are the exact engine's, within a few passes of tiny cases") {
  const Options course =
      GENERATE(Options{}, Options{.margin = 0.2}, Options{.eta = 0.1, .order = OrderKind::First});
  const Exam exam = examFor(2, course);
  for (std::size_t k = 0; k < exam.cases.size(); ++k) {
    const Dataset& data = exam.cases[k].data;
    CHECK(data.size() <= 4);
    CHECK((data.dimensions() == 2) == (exam.cases[k].group != Group::Sizes));

    const Ending& ending = exam.entries.front().endings[k];
    REQUIRE(ending.ends());
    CHECK(ending.passes <= mostPasses);
    const Model model = fit(pointsOf(data), course);
    Weights exact = model.w();
    exact.push_back(model.b());
    for (std::size_t j = 0; j < exact.size(); ++j)
      CHECK(std::abs(ending.weights.front()[j] - exact[j]) < 1e-9);
  }
}

TEST_CASE("every fault but rounding is known, and so is a single pass") {
  const std::vector<Exam::Entry>& entries = booksExam().entries;
  for (const homework::FaultPiece& fault : homework::knownFaults()) {
    const auto hasIt = [&](const Exam::Entry& entry) { return entry.variant.has(fault.name); };
    CHECK(std::ranges::any_of(entries, hasIt) == (fault.name != Fault::Rounding));
  }
  CHECK(std::ranges::any_of(entries, [](const auto& entry) { return entry.variant.onePass; }));
}

TEST_CASE("the cases tell each fault in the book's loop from every right run and other fault") {
  const Exam& exam = booksExam();
  const std::size_t book = 1;
  for (const Exam::Entry& faulty : exam.entries) {
    if (faulty.variant.isRight() || faulty.variant.twin != book) continue;
    for (const Exam::Entry& other : exam.entries) {
      const Variant& its = other.variant;
      if (&other != &faulty && !its.anyOrder && (its.isRight() || its.twin == book))
        CHECK(areToldApart(exam, faulty, other));
    }
  }
}

TEST_CASE("a seed gives the same cases in slices of any length, and another seed gives others") {
  const auto casesOf = [](const Exam& exam) {
    std::vector<std::vector<std::vector<double>>> cases;
    cases.reserve(exam.cases.size());
    for (const Case& each : exam.cases) cases.push_back(pointsOf(each.data).x);
    return cases;
  };
  Designer designer(1, {});
  for (Budget slice(1); !designer.advance(slice);) slice = Budget(1);
  CHECK(casesOf(designer.result()) == casesOf(booksExam()));
  CHECK(casesOf(examFor(2)) != casesOf(booksExam()));
}

TEST_CASE("an exam asks only for what its cases can show") {
  const Exam unbiased = examFor(1, {.bias = Bias::None});
  CHECK(std::ranges::count(unbiased.cases, Group::Bias, &Case::group) == 0);

  const Exam distant = examFor(1, {.eta = 0.001, .order = OrderKind::Random, .margin = 100});
  const Options& asked = distant.entries.front().variant.options;
  CHECK(asked.eta == 0.001);
  CHECK(asked.order == OrderKind::Cyclic);
  CHECK(asked.margin == 0);
}
