#include <algorithm>
#include <cmath>
#include <ranges>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include <perceptron/fit.hpp>

#include "support/catch.hpp"

using namespace perceptron;

namespace {

using Numbers = std::vector<double>;

Points textbook() {
  return {{{3, 3}, {4, 3}, {1, 1}}, {1, 1, -1}};
}

Points exclusiveOr() {
  return {{{0, 0}, {0, 1}, {1, 0}, {1, 1}}, {0, 1, 1, 0}};
}

std::string refusal(const auto& action) {
  try {
    action();
  } catch (const std::invalid_argument& error) {
    return error.what();
  }
  return "";
}

}  // namespace

TEST_CASE("fit gives the book's answer, and predicts") {
  const Model model = fit(textbook(), {.eta = 1});
  CHECK(model.w() == Numbers{1, 1});
  CHECK(model.b() == -3);
  CHECK(model.updates() == 7);
  CHECK(model.status() == Status::Converged);
  CHECK(model.passes() == 6);
  CHECK(model.predict({0, 0}) == -1);
  CHECK(model.predict({5, 5}) == 1);
  CHECK(model.score({0.1, 0.2}) == -2.7);
  CHECK(model.accuracy({{{0, 0}, {5, 5}}, {1, 1}}) == 0.5);
}

TEST_CASE("the trace is a range of the book's rows, which outlives its model") {
  const auto trace = fit(textbook()).trace();
  static_assert(std::ranges::random_access_range<decltype(trace)>);
  CHECK(
      std::ranges::equal(trace, std::vector<std::size_t>{0, 2, 2, 2, 0, 2, 2}, {}, &Update::point));
  CHECK(std::ranges::equal(trace | std::views::reverse, Numbers{-3, -2, -1, -2, -1, 0, 1}, {},
                           &Update::b));
  CHECK(trace.size() == 7);
  CHECK(trace[4].number == 5);
  CHECK(trace[4].w == Numbers{3, 3});
  CHECK(Model(textbook()).trace().empty());
}

TEST_CASE("a model steps to the end, and leaves its copies where they were") {
  Model model(textbook());
  CHECK(model.w() == Numbers{0, 0});
  CHECK(model.step()->w == Numbers{3, 3});
  Model copy = model;
  while (model.step()) REQUIRE(copy.w() == Numbers{3, 3});
  CHECK(model.w() == Numbers{1, 1});
  CHECK(copy.status() == Status::Running);
  CHECK(copy.step()->w == Numbers{2, 2});
  CHECK(model.status() == Status::Converged);
  CHECK(model.after(2).alpha() == Numbers{1, 0, 1});
  CHECK(copy.after(100).updates() == 7);
}

TEST_CASE("the dual form has the book's alpha and Gram matrix") {
  const Model model = fit(textbook(), {.form = FormKind::Dual});
  CHECK(model.alpha() == Numbers{2, 0, 5});
  CHECK(model.gram() == std::vector<Numbers>{{18, 21, 6}, {21, 25, 7}, {6, 7, 2}});
  CHECK(model.w() == Numbers{1, 1});
}

TEST_CASE("XOR cycles, fitted or stepped, and a kernel or a product learns it") {
  const Model fitted = fit(exclusiveOr());
  CHECK((std::ostringstream() << fitted.status()).str() == "cycle");
  Model stepped(exclusiveOr());
  while (stepped.step()) REQUIRE(stepped.updates() <= fitted.updates());
  CHECK(stepped.status() == Status::Cycle);
  CHECK(fit(exclusiveOr(), {.maxUpdates = 50}).status() == Status::Limit);

  const Model curved = fit(exclusiveOr(), {.form = FormKind::Dual, .kernel = Kernel::polynomial()});
  CHECK(curved.accuracy(exclusiveOr()) == 1);
  CHECK(curved.predict({1, 1}) == 0);
  CHECK(fit(exclusiveOr(), {.lift = {{0, 1}}}).accuracy(exclusiveOr()) == 1);
}

TEST_CASE("a start and a list of points can be written in braces") {
  CHECK(fit(textbook(), {.w0 = {{1, 1}}, .b0 = -3}).updates() == 0);
  CHECK(fit(textbook(), {.order = {1, 2}}).w() == Numbers{3, 2});
}

TEST_CASE("the weights are the kept ones, and the trace has the run's own") {
  const Model pocket = fit(textbook(), {.maxUpdates = 4, .keep = Keep::Pocket});
  CHECK(pocket.w() == Numbers{3, 3});
  CHECK(pocket.trace().back().w == Numbers{0, 0});
  CHECK(fit(textbook(), {.keep = Keep::Averaged}).w() == Numbers{31.0 / 18, 31.0 / 18});
  CHECK(fit(textbook(), {.keep = Keep::Voted}).predict({1, 1}) == 1);
}

TEST_CASE("a standardised model's weights apply to points as given") {
  const Model model = fit(textbook(), {.standardize = true});
  CHECK(std::abs(7 * model.w()[0] + 2 * model.w()[1] + model.b() - model.score({7, 2})) < 1e-12);
  CHECK(model.accuracy(textbook()) == 1);
}

TEST_CASE("labels that count past 1 are several classes") {
  const Points points{{{1, 0}, {0, 1}, {-1, 0}}, {0, 1, 2}};
  const Model model = fit(points);
  CHECK(model.accuracy(points) == 1);
  CHECK(model.predict({-5, 0}) == 2);
  CHECK(model.score({1, 0}, 2) == model.w(2)[0] + model.b(2));
  CHECK(model.trace().front().w == Numbers{0, 1});
  CHECK(refusal([&] { model.w(3); }) == "the model has no weights for class 3");
}

TEST_CASE("what cannot be used is refused in words") {
  CHECK(refusal([] { fit({}); }) == "no points");
  CHECK(refusal([] { fit({{{1, 2}, {3}}, {1, -1}}); }) ==
        "point 1 has 1 features, but point 0 has 2");
  CHECK(refusal([] { fit({{{1}, {3}}, {1}}); }) ==
        "expected 2 labels, one for each point, but got 1");
  CHECK(refusal([] { fit({{{1}, {2}, {3}}, {1, 0, -1}}); }).ends_with("but they are -1 0 1"));
  CHECK(refusal([] { fit({{{1}, {2}}, {1, 2}}); }).ends_with("but they are 1 2"));
  CHECK(refusal([] { fit({{{1}, {NAN}}, {1, -1}}); }) ==
        "not finite: point 1, feature 0, value nan");
  CHECK(refusal([] { fit(textbook(), {.eta = 0}); }) == "option not positive: option eta, value 0");
  CHECK(refusal([] { fit(textbook(), {.form = FormKind::Dual, .b0 = 1}); }) ==
        "dual needs zero start");
  CHECK(refusal([] { fit(textbook()).predict({1}); }) ==
        "expected 2 features, as in training, but got 1");
}

TEST_CASE("accuracy takes either way of writing two classes, and refuses other labels") {
  const perceptron::Points book{{{3, 3}, {4, 3}, {1, 1}}, {1, 1, -1}};
  const perceptron::Model model = perceptron::fit(book);
  CHECK(model.accuracy({book.x, {1, 1, 0}}) == 1);
  CHECK_THROWS_AS(model.accuracy({book.x, {7, 7, 9}}), std::invalid_argument);
}

TEST_CASE("a kernel implies the dual form") {
  const perceptron::Points corners{{{0, 0}, {0, 1}, {1, 0}, {1, 1}}, {0, 1, 1, 0}};
  const auto model = perceptron::fit(corners, {.kernel = perceptron::Kernel::polynomial()});
  CHECK(model.accuracy(corners) == 1);
}
