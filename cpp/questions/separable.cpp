// Is this set separable? The cells are 1 for yes or 0 for no; then w and b of a separating line;
// then 1 for each point of a proof that there is none.

#include <algorithm>
#include <variant>

#include "homework/slip.hpp"
#include "inspect/supposition.hpp"
#include "questions/kit.hpp"

namespace perceptron::questions {
namespace {

bool areSeparable(const Dataset& points, const Options& options) {
  return std::holds_alternative<Separator>(separabilityOf(points, options));
}

/// Half of the class gets points that a line separates, with room enough to find one by eye.
Dataset drawn(const Setting& setting) {
  Random random = randomFor(Kind::Separable, setting);
  const bool wanted = random.below(2) == 0;
  for (;;) {
    Dataset points = pointsOnGrid(6, random);
    const Verdict verdict = separabilityOf(points, plainOptions(setting));
    const auto* separator = std::get_if<Separator>(&verdict);
    if (wanted ? separator && separator->bound < 100 : !separator) return points;
  }
}

class Separable final : public Question {
 public:
  explicit Separable(const Setting& setting)
      : Question(setting.points ? *setting.points : drawn(setting)),
        // A point on the line is not separated, whatever the course predicts for it.
        options_{.bias = plainOptions(setting).bias},
        verdict_(separabilityOf(points(), options_)) {}

  std::vector<double> given() const override { return {static_cast<double>(mostInProof())}; }

  Cells key() const override {
    Cells cells(firstTick() + points().size(), blank);
    const auto* separator = std::get_if<Separator>(&verdict_);
    cells[0] = separator ? 1 : 0;
    if (separator) {
      const auto [w, b] = neatest(separator->best);
      std::ranges::copy(w, cells.begin() + 1);
      if (options_.learnsBias()) cells[firstTick() - 1] = b;
    } else {
      for (const auto& term : std::get<Witness>(verdict_).terms)
        cells[firstTick() + term.point] = 1;
    }
    return cells;
  }

  /// A guess would get the verdict right half of the time, so the evidence counts double.
  Marks judge(const Cells& answer) const override {
    const bool isSeparable = std::holds_alternative<Separator>(verdict_);
    const double said = cellAt(answer, 0);
    const std::optional<Hyperplane> line = said == 1 ? lineIn(answer) : std::nullopt;
    Marks marks;
    if (line) marks.planes.push_back(*line);
    if (const auto cause = unless(said == (isSeparable ? 1 : 0), said, Cause::Verdict)) {
      marks.count(0, cause, 3);
      return marks;
    }
    marks.count(0, {});
    if (isSeparable)
      marks.count(1, flawIn(line), 2);
    else
      marks.count(firstTick(), flawInProof(answer), 2);
    return marks;
  }

 private:
  std::size_t firstTick() const { return points().dimensions() + 2; }

  /// Kirchberger's theorem: if no line separates a set, none separates some d + 2 of its points.
  /// Without that limit, naming every point would be a proof.
  std::size_t mostInProof() const {
    return points().dimensions() + (options_.learnsBias() ? 2 : 1);
  }

  /// The perceptron's own line has short numbers, if it gets there soon.
  Hyperplane neatest(const Hyperplane& best) const {
    Run run(points(), options_);
    run.seek(1000);
    const auto [w, b] = parametersOf(run);
    return run.status() == Status::Converged ? Hyperplane{w, b} : best;
  }

  std::optional<Hyperplane> lineIn(const Cells& answer) const {
    Hyperplane line{{}, options_.learnsBias() ? cellAt(answer, firstTick() - 1) : 0};
    for (std::size_t j = 0; j < points().dimensions(); ++j) line.w.push_back(cellAt(answer, 1 + j));
    if (isBlank(line.b) || std::ranges::any_of(line.w, isBlank)) return {};
    return line;
  }

  std::optional<Cause> flawIn(const std::optional<Hyperplane>& line) const {
    if (!line) return Cause::NoEvidence;
    // A line separates the classes whichever way its normal points.
    const auto separates = [&](double sign) {
      Hyperplane turned{line->w, sign * line->b};
      for (double& weight : turned.w) weight *= sign;
      return supposedWeights(points(), options_, turned)->mistakes(points()).size() == 0;
    };
    if (separates(1) || separates(-1)) return {};
    return Cause::LineFails;
  }

  std::optional<Cause> flawInProof(const Cells& answer) const {
    std::vector<Index> chosen;
    for (Index point = 0; point < points().size(); ++point) {
      if (cellAt(answer, firstTick() + point) == 1) chosen.push_back(point);
    }
    if (chosen.empty()) return Cause::NoEvidence;
    if (chosen.size() > mostInProof()) return Cause::TooManyPoints;
    if (areSeparable(points().subset(chosen), options_)) return Cause::PointsSeparable;
    return {};
  }

  Options options_;
  Verdict verdict_;
};

}  // namespace

std::unique_ptr<Question> separableQuestion(const Setting& setting) {
  return std::make_unique<Separable>(setting);
}

}  // namespace perceptron::questions
