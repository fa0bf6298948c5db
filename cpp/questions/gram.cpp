// The dual form's two ends. The student is told α. The cells are the Gram matrix row by row, and
// then the w and b that α stands for.

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/error.hpp"
#include "exact/gram_entries.hpp"
#include "homework/slip.hpp"
#include "inspect/supposition.hpp"
#include "questions/kit.hpp"

namespace perceptron::questions {
namespace {

class Gram final : public Question {
 public:
  Gram(const Setting& setting, Random random)
      : Question(setting.points ? *setting.points : pointsOnGrid(3, random)),
        options_(plainOptions(setting)),
        alpha_(points().size()) {
    constexpr Index mostPoints = 8;
    if (points().size() > mostPoints)
      throw Error("gram-too-large-by-hand", {{"points", mostPoints}});
    for (double& count : alpha_) count = static_cast<double>(1 + random.below(5));
  }

  std::vector<double> given() const override { return alpha_; }

  Cells key() const override {
    std::vector<Index> all(points().size());
    std::iota(all.begin(), all.end(), 0);
    Cells cells = gramEntries(points(), options_.kernel, all, all);
    const Hyperplane plane = supposedAlpha(points(), options_, alpha_, {})->weights().front();
    cells.insert(cells.end(), plane.w.begin(), plane.w.end());
    if (options_.learnsBias()) cells.push_back(plane.b);
    return cells;
  }

  Marks judge(const Cells& answer) const override {
    const Cells right = key();
    const auto flawAt = [&](std::size_t cell, Cause cause) {
      const double said = cellAt(answer, cell);
      return unless(agrees(said, right[cell], std::max(std::abs(right[cell]), 0.1)), said, cause);
    };
    const std::size_t size = points().size();
    Marks marks;
    // An entry and its mirror image are one inner product, and so one step.
    for (std::size_t i = 0; i < size; ++i) {
      for (std::size_t j = i; j < size; ++j) {
        const std::size_t upper = i * size + j;
        const std::size_t cell = flawAt(upper, Cause::GramEntry) ? upper : j * size + i;
        marks.count(cell, flawAt(cell, Cause::GramEntry));
      }
    }
    for (std::size_t cell = size * size; cell < right.size(); ++cell) {
      const bool isB = cell == size * size + points().dimensions();
      marks.count(cell, flawAt(cell, isB ? Cause::BFromAlpha : Cause::WFromAlpha));
    }
    return marks;
  }

 private:
  Options options_;
  std::vector<double> alpha_;
};

}  // namespace

std::unique_ptr<Question> gramQuestion(const Setting& setting) {
  return std::make_unique<Gram>(setting, randomFor(Kind::Gram, setting));
}

}  // namespace perceptron::questions
