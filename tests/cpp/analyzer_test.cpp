#include "separability/analyzer.hpp"

#include <cmath>
#include <string_view>
#include <utility>

#include <nlohmann/json.hpp>

#include "numeric/random.hpp"
#include "separability/modular_solver.hpp"
#include "support/catch.hpp"
#include "support/examples.hpp"

using namespace perceptron;
using namespace perceptron::testing;
using Catch::Matchers::WithinRel;

namespace {

Dataset randomLabels(std::size_t size, std::size_t dimensions) {
  Random random(1);
  std::vector<double> x(size * dimensions);
  std::vector<double> y(size);
  for (double& value : x) value = random.between(-1, 1);
  for (double& label : y) label = random.below(2) == 0 ? 1 : -1;
  return {x, dimensions, y};
}

std::string_view reason(const Analyzer& analyzer) {
  return std::get<Undecided>(analyzer.verdict()).reason;
}

}  // namespace

TEST_CASE("the radius, margin and bound agree with the reference figures") {
  const nlohmann::json cases = fixture("margins.json").at("cases");
  for (const auto& known : cases) {
    CAPTURE(known.dump());
    const auto& expected = known.at("expected");
    const Verdict verdict = analyze(example(known.at("data")), known.at("bias"));
    if (!expected.at("separable").get<bool>()) {
      CHECK(std::holds_alternative<Witness>(verdict));
      continue;
    }
    const auto& separator = std::get<Separator>(verdict);
    CHECK_THAT(separator.radius, WithinRel(expected.at("radius").get<double>(), 1e-7));
    CHECK_THAT(separator.margin, WithinRel(expected.at("margin").get<double>(), 1e-7));
    CHECK_THAT(separator.bound, WithinRel(expected.at("bound").get<double>(), 1e-7));
  }
}

TEST_CASE("the textbook's bound is exactly 117, and that of AND is 51") {
  const auto textbook = std::get<Separator>(analyze(example("textbook"), true));
  CHECK(textbook.bound == 117);
  CHECK(textbook.radius == std::sqrt(26.0));
  CHECK(textbook.best.w[0] == textbook.best.w[1]);
  CHECK(textbook.best.b == -4 * textbook.best.w[0]);
  CHECK(std::get<Separator>(analyze(example("and"), true)).bound == 51);
}

TEST_CASE("the witness of XOR is its four corners in equal parts") {
  const auto witness = std::get<Witness>(analyze(example("xor"), true));
  REQUIRE(witness.terms.size() == 4);
  for (Index point = 0; point < 4; ++point) {
    CHECK(witness.terms[point].point == point);
    CHECK(witness.terms[point].weight == 0.25);
  }
}

TEST_CASE("with no bias the best hyperplane passes through the origin") {
  const auto separator = std::get<Separator>(analyze(example("origin"), false));
  CHECK(separator.best.w.size() == 2);
  CHECK(separator.best.b == 0);
}

TEST_CASE("one stray point among many thousands is found") {
  std::vector<double> x;
  std::vector<double> y;
  for (int i = 0; i < 30'000; ++i) {
    x.push_back(i);
    y.push_back(i < 100 ? -1 : 1);
  }
  // The threshold is 99.5, and both its neighbours score a half.
  const double margin = std::get<Separator>(analyze({x, 1, y}, true)).margin;
  CHECK_THAT(margin, WithinRel(0.5 / std::hypot(1, 99.5), 1e-7));
  y[29'998] = -1;
  CHECK(std::holds_alternative<Witness>(analyze({x, 1, y}, true)));
}

TEST_CASE("an analysis in slices gives the verdict of one call") {
  const Dataset data = randomLabels(60, 10);
  Analyzer analyzer(data, true);
  int slices = 0;
  for (double progress = 0;; ++slices) {
    CHECK(reason(analyzer) == "running");
    Budget budget(10'000);
    const bool done = analyzer.advance(budget);
    REQUIRE(analyzer.progress() >= std::exchange(progress, analyzer.progress()));
    if (done) break;
    REQUIRE(budget.spent());
    REQUIRE(progress < 1);
  }
  CHECK(slices > 50);
  CHECK(analyzer.progress() == 1);

  const auto whole = std::get<Witness>(analyze(data, true)).terms;
  const auto sliced = std::get<Witness>(analyzer.verdict()).terms;
  REQUIRE(sliced.size() == whole.size());
  for (std::size_t i = 0; i < whole.size(); ++i) {
    CHECK(sliced[i].point == whole[i].point);
    CHECK(sliced[i].weight == whole[i].weight);
  }
}

TEST_CASE("an analysis that runs out of work says so, and does not guess") {
  for (const std::uint64_t work : {0, 1000, 500'000}) {
    Analyzer analyzer(randomLabels(60, 10), true, work);
    Budget budget = Budget::unlimited();
    CHECK(analyzer.advance(budget));
    CHECK(analyzer.advance(budget));
    CHECK(reason(analyzer) == "budget");
  }
}

TEST_CASE("the exact solver skips a prime that divides a pivot") {
  constexpr int firstPrime = 2'097'143;
  const std::vector<Decimal> lower{Decimal::whole(firstPrime), Decimal::whole(5),
                                   Decimal::whole(2)};
  ModularSolver solver(lower, 2);
  Budget budget = Budget::unlimited();
  solver.takeNextPrime().advance(budget);
  CHECK(solver.failedRow() == 0);
  while (!solver.solved()) solver.takeNextPrime().advance(budget);
  CHECK(solver.solution()[0].toDouble() == 2 - 5);
  CHECK(solver.solution()[1].toDouble() == firstPrime - 5);
}

TEST_CASE(
    "many sparse features get their best margin at the cost of the values that are not zero") {
  // Point i has feature i to itself, so all are in the support, and the best margin is known.
  constexpr std::size_t size = 600;
  std::vector<double> x(size * size);
  std::vector<double> y(size);
  double inverseSquares = 0;
  for (std::size_t i = 0; i < size; ++i) {
    const auto count = static_cast<double>(1 + i % 5);
    x[i * size + i] = count;
    y[i] = i % 3 == 0 ? 1 : -1;
    inverseSquares += 1 / (count * count);
  }
  // Far too little work for Wolfe's algorithm.
  Analyzer analyzer({x, size, y}, false, 100'000'000);
  Budget budget = Budget::unlimited();
  analyzer.advance(budget);
  CHECK_THAT(std::get<Separator>(analyzer.verdict()).margin,
             WithinRel(1 / std::sqrt(inverseSquares), 1e-7));
}
