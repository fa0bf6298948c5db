// Novikoff's bound. The student is told γ. The cells are R, and the bound (R/γ)².

#include <algorithm>
#include <cmath>
#include <variant>

#include "base/error.hpp"
#include "questions/kit.hpp"

namespace perceptron::questions {
namespace {

Dataset drawn(const Setting& setting) {
  Random random = randomFor(Kind::Bound, setting);
  for (;;) {
    Dataset points = pointsOnGrid(4, random);
    const Verdict verdict = separabilityOf(points, plainOptions(setting));
    const auto* separator = std::get_if<Separator>(&verdict);
    if (separator && separator->bound > 5 && separator->bound < 200) return points;
  }
}

/// Rounded down, so that the theorem still holds of the number that the student is told.
double toThreeFigures(double margin) {
  const double scale = std::pow(10, 2 - std::floor(std::log10(margin)));
  return std::floor(margin * scale) / scale;
}

/// Within a hundredth, which allows for R's rounding. A count of updates may be rounded down.
bool isBound(double given, double right) {
  const bool isWhole = given == std::floor(given);
  return given <= 1.01 * right && given >= (isWhole ? std::floor(0.99 * right) : 0.99 * right);
}

class Bound final : public Question {
 public:
  explicit Bound(const Setting& setting)
      : Question(setting.points ? *setting.points : drawn(setting)),
        hasBias_(plainOptions(setting).learnsBias()) {
    const Verdict verdict = separabilityOf(points(), plainOptions(setting));
    const auto* separator = std::get_if<Separator>(&verdict);
    if (!separator) throw Error("bound-needs-separable");
    radius_ = separator->radius;
    margin_ = toThreeFigures(separator->margin);
  }

  std::vector<double> given() const override { return {margin_}; }

  Cells key() const override { return {radius_, boundFrom(radius_)}; }

  Marks judge(const Cells& answer) const override {
    const double radius = cellAt(answer, 0);
    const double bound = cellAt(answer, 1);
    const bool lacksBias = hasBias_ && agreesRoughly(radius, std::sqrt(radius_ * radius_ - 1));
    Marks marks;
    marks.count(0, unless(agreesRoughly(radius, radius_), radius,
                          lacksBias ? Cause::RadiusWithoutBias : Cause::Radius));
    const bool follows = isBound(bound, boundFrom(radius)) || isBound(bound, boundFrom(radius_));
    const bool isRoot = isBound(bound, radius / margin_);
    marks.count(1, unless(follows, bound, isRoot ? Cause::NotSquared : Cause::Bound));
    return marks;
  }

 private:
  double boundFrom(double radius) const { return radius * radius / (margin_ * margin_); }

  bool hasBias_;
  double radius_;
  double margin_;
};

}  // namespace

std::unique_ptr<Question> boundQuestion(const Setting& setting) {
  return std::make_unique<Bound>(setting);
}

}  // namespace perceptron::questions
