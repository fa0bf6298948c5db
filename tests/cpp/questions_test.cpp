#include <algorithm>
#include <cmath>
#include <initializer_list>

#include "base/named.hpp"
#include "questions/question.hpp"
#include "support/catch.hpp"
#include "support/examples.hpp"

using namespace perceptron;
using namespace perceptron::questions;
using namespace perceptron::testing;

namespace {

constexpr double o = blank;

Marks marked(Kind kind, const Cells& answer, const Options& options = {},
             const char* data = "textbook", TableStyle style = {}) {
  return pose(kind, {example(data), 0, options, style})->judge(answer);
}

/// Lines of a point and the weights after its update.
Cells byUpdate(std::initializer_list<Cells> lines) {
  Cells cells;
  for (const Cells& line : lines) {
    cells.insert(cells.end(), {line[0], o, o});
    cells.insert(cells.end(), line.begin() + 1, line.end());
  }
  return cells;
}

std::vector<Cause> causesIn(const Marks& marks) {
  std::vector<Cause> causes(marks.lapses.size());
  std::ranges::transform(marks.lapses, causes.begin(), &Lapse::cause);
  return causes;
}

}  // namespace

TEST_CASE("the book's table earns all seven steps") {
  const Marks marks = marked(Kind::Trace, byUpdate({{1, 3, 3, 1},
                                                    {3, 2, 2, 0},
                                                    {3, 1, 1, -1},
                                                    {3, 0, 0, -2},
                                                    {1, 3, 3, -1},
                                                    {3, 2, 2, -2},
                                                    {3, 1, 1, -3}}));
  CHECK(marks.earned == 7);
  CHECK(marks.steps == 7);
  CHECK(marks.lapses.empty());
}

TEST_CASE("one slip costs one step, though every later line differs from the key") {
  // b is the step, −1, where it should be 1 − 1.
  const Marks marks = marked(Kind::Trace, byUpdate({{1, 3, 3, 1},
                                                    {3, 2, 2, -1},
                                                    {3, 1, 1, -2},
                                                    {3, 0, 0, -3},
                                                    {1, 3, 3, -2},
                                                    {3, 2, 2, -3},
                                                    {3, 1, 1, -4}}));
  CHECK(marks.earned == 6);
  CHECK(marks.lapses == std::vector<Lapse>{{11, Cause::Bias, 2}});
}

TEST_CASE("a number that was only miscopied costs one step too") {
  const Cells book = pose(Kind::Trace, {example("textbook")})->key();
  for (std::size_t cell = 0; cell < book.size(); ++cell) {
    if (std::isnan(book[cell])) continue;
    CAPTURE(cell);
    Cells copy = book;
    copy[cell] = copy[cell] == 2 ? 1 : 2;
    CHECK(marked(Kind::Trace, copy).earned == 6);
  }
}

TEST_CASE("a slip that ends the run early costs no more, but weights from nowhere earn nothing") {
  CHECK(marked(Kind::Trace, byUpdate({{1, 3, 3, 1}, {3, 2, 2, -5}})).earned == 6);
  const Marks copied = marked(Kind::Trace, byUpdate({{1, 1, 1, -3}}));
  CHECK(copied.earned == 0);
  CHECK(causesIn(copied) == std::vector{Cause::Several});
}

TEST_CASE("a run that stops early earns the steps that it has") {
  const Marks marks = marked(Kind::Trace, byUpdate({{1, 3, 3, 1}, {3, 2, 2, 0}, {3, 1, 1, -1}}));
  CHECK(marks.earned == 3);
  CHECK(causesIn(marks) == std::vector{Cause::StoppedEarly});
  CHECK(causesIn(marked(Kind::Trace, {})) == std::vector{Cause::Blank});
  CHECK(marked(Kind::Trace, {}).earned == 0);
}

TEST_CASE("the order must be kept, unless it is one that a student cannot know") {
  const Cells second = byUpdate({{2, 4, 3, 1}});
  CHECK(marked(Kind::Trace, second).lapses.front().cause == Cause::OutOfTurn);
  CHECK(causesIn(marked(Kind::Trace, second, {.order = OrderKind::Random})) ==
        std::vector{Cause::StoppedEarly});
}

TEST_CASE("in the dual form, only the α that changes need be written") {
  const Cells lines = byUpdate({{1, 1, o, o, 1},
                                {3, o, o, 1, 0},
                                {3, o, o, 2, -1},
                                {3, o, o, 3, -2},
                                {1, 2, o, o, -1},
                                {3, o, o, 4, -2},
                                {3, o, o, 5, -3}});
  const Marks marks = marked(Kind::Trace, lines, {.form = FormKind::Dual});
  CHECK(marks.earned == 7);
  CHECK(marks.planes.back().w == std::vector<double>{1, 1});
}

TEST_CASE("in a table of visits, a wrong net input and a mistake passed over are named") {
  const auto first = [](const Cells& cells) {
    return marked(Kind::Trace, cells, {}, "textbook", {.listsVisits = true}).lapses.front();
  };
  CHECK(first({o, 0, o, 3, 3, 1, o, 21, o, o, o, o}) == Lapse{7, Cause::Net, 2});
  CHECK(first({o, 0, o, 3, 3, 1, o, 22, o, o, o, o, o, 7, o, o, o, o}) ==
        Lapse{15, Cause::MissedMistake, 3});
}

TEST_CASE("a mistake passed over is charged once, and a tie is named as one") {
  // The first two points score 0 and are passed over. The third gets a right update.
  const Cells visits{o, 0, o, o, o, o, o, 0, o, o, o, o, o, 0, o, -1, -1, -1};
  const Marks marks = marked(Kind::Trace, visits, {}, "textbook", {.listsVisits = true});
  CHECK(causesIn(marks) == std::vector{Cause::Tie, Cause::Tie, Cause::StoppedEarly});
  CHECK(marks.earned == 1);
}

TEST_CASE("any separating line is right, whichever way it faces, but not one through a point") {
  CHECK(marked(Kind::Separable, {1, 1, 0, -2}).earned == 3);
  CHECK(marked(Kind::Separable, {1, 0, -0.1, 0.25}).earned == 3);
  CHECK(causesIn(marked(Kind::Separable, {1, 1, 0, -3}, {.tie = Tie::Positive})) ==
        std::vector{Cause::LineFails});
  CHECK(marked(Kind::Separable, {0, o, o, o, 1, 1, 1}).earned == 0);
  CHECK(causesIn(marked(Kind::Separable, {1})) == std::vector{Cause::NoEvidence});
}

TEST_CASE("a proof is a few points that no line separates") {
  const Dataset data = points({{0, 0}, {1, 1}, {0, 1}, {1, 0}, {5, 5}}, {1, 1, -1, -1, 1});
  const auto question = pose(Kind::Separable, {data});
  CHECK(question->judge({0, o, o, o, 1, 1, 1, 1}).earned == 3);
  CHECK(question->judge({0, o, o, o, 1, o, 1, 1, 1}).earned == 3);
  CHECK(causesIn(question->judge({0, o, o, o, o, 1, 1, 1, 1})) ==
        std::vector{Cause::PointsSeparable});
  CHECK(causesIn(question->judge({0, o, o, o, 1, 1, 1, 1, 1})) ==
        std::vector{Cause::TooManyPoints});
}

TEST_CASE("the bound follows through from the student's own R") {
  // R = √26 and γ = 0.471, so the bound is 117.2.
  CHECK(pose(Kind::Bound, {example("textbook")})->given() == std::vector{0.471});
  CHECK(marked(Kind::Bound, {5.1, 117}).earned == 2);
  CHECK(causesIn(marked(Kind::Bound, {5, 112.7})) == std::vector{Cause::RadiusWithoutBias});
  CHECK(causesIn(marked(Kind::Bound, {5.1, 10.8})) == std::vector{Cause::NotSquared});
  CHECK(causesIn(marked(Kind::Bound, {5.1, 125})) == std::vector{Cause::Bound});
}

TEST_CASE("a distance is the score's size over the length of w") {
  const auto question = pose(Kind::Classify, {.seed = 1});
  const std::vector<double> given = question->given();
  const Features x = question->points().x(static_cast<Index>(given[3]));
  const double size = std::abs(given[0] * x[0] + given[1] * x[1] + given[2]);
  const double distance = size / std::hypot(given[0], given[1]);
  Cells answer = question->key();
  const auto with = [&](double said) {
    answer.back() = said;
    return causesIn(question->judge(answer));
  };
  CHECK(with(distance).empty());
  CHECK(with(-distance) == std::vector{Cause::SignedDistance});
  CHECK(with(size) == std::vector{Cause::NotDivided});
}

TEST_CASE("a slip in an inner product costs one step, though it is written twice") {
  const auto question = pose(Kind::Gram, {example("textbook")});
  const std::vector<double> a = question->given();
  const Marks marks = question->judge({18, 20, 6, 20, 25, 7, 6, 7, 2, 3 * a[0] + 4 * a[1] - a[2],
                                       3 * a[0] + 3 * a[1] - a[2], a[0] + a[1] - a[2]});
  CHECK(marks.steps == 9);
  CHECK(marks.earned == 8);
}

TEST_CASE("every key earns full marks, and an empty answer none") {
  const std::vector<Options> variants{
      {},
      {.form = FormKind::Dual, .eta = 0.5},
      {.eta = 0.1, .rule = Rule::Difference, .tie = Tie::Positive},
      {.order = OrderKind::First, .tie = Tie::Negative},
      {.order = OrderKind::Batch},
      {.order = OrderKind::Reshuffled},
      {.start = 2, .margin = 0.2},
      {.bias = Bias::None, .w0 = std::vector{1, -0.8}},
      {.bias = Bias::Fixed, .b0 = -1},
      {.standardize = true},
      {.lift = {{0, 1}}},
      {.maxUpdates = 3},
      {.form = FormKind::Dual, .kernel = {.type = Kernel::Type::Polynomial}},
  };
  for (std::size_t variant = 0; variant < variants.size(); ++variant) {
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
      for (const Kind kind : valuesOf<Kind>) {
        CAPTURE(variant, seed, nameOf(kind));
        const bool visits = seed % 2 == 0 && variants[variant].order == OrderKind::Cyclic;
        const auto question = pose(kind, {{}, seed, variants[variant], {visits, seed % 4 == 0}});
        const Marks marks = question->judge(question->key());
        CHECK(marks.lapses.empty());
        CHECK(marks.earned == marks.steps);
        CHECK(question->judge({}).earned == 0);
      }
    }
  }
}

TEST_CASE("a question that cannot be worked by hand is refused") {
  const auto refusal = [](Kind kind, const char* data, const Options& options = {}) {
    return errorCode([&] { pose(kind, {example(data), 0, options}); });
  };
  CHECK(refusal(Kind::Trace, "iris") == "too-much-by-hand");
  CHECK(refusal(Kind::Trace, "xor") == "no-trace-by-hand");
  CHECK(refusal(Kind::Trace, "xor", {.maxUpdates = 4}).empty());
  CHECK(refusal(Kind::Bound, "xor") == "bound-needs-separable");
}
