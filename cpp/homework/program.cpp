#include "homework/program.hpp"

#include <algorithm>
#include <cmath>

#include "numeric/floating.hpp"
#include "numeric/random.hpp"
#include "variants/forms.hpp"

namespace perceptron::homework {

Program::Program(const Dataset& data, const Options& options)
    : Form(data.size()), data_(data), options_(options) {
  const Hyperplane start = options.initialWeights(data.dimensions());
  state_ = {{start.w, start.b, options.rate(), options.learnsBias()},
            {{}, 0, options.rate(), false}};
  const double largestStep = options.rate() * (dot(data.reach(), data.reach()) + 1);
  const double largestStart = absoluteDot(start.w, data.reach()) + std::abs(start.b);
  roundingPerUpdate_ = options.isExact() ? 1e-13 * (largestStep + largestStart) : 0;
}

double Program::onPaper(double score) const {
  return std::abs(score) <= roundingPerUpdate_ * static_cast<double>(state_.updates + 1) ? 0
                                                                                         : score;
}

double Program::score(Index point) const {
  return state_.primal.score(data_.x(point));
}

void Program::forkWhereClose(Forks& forks, double slack) {
  forks_ = &forks;
  slack_ = slack;
}

bool Program::isClose(Index point, double score) const {
  double doubt = slack_;
  for (const double x : data_.x(point)) doubt += slack_ * std::abs(x);
  // Nothing has been rounded before the first update.
  return std::abs(score) < doubt || (score == 0 && state_.updates > 0);
}

bool Program::isMistake(Index point) {
  const int y = data_.y(point);
  const double excess = onPaper(score(point) - y * options_.margin);
  const bool turns =
      forks_ != nullptr && isClose(point, excess) && forks_->turnsAt(state_.fingerprint + point);
  return misclassified(options_.tie, y, signOf(excess)) != turns;
}

void Program::update(Mistake mistake) {
  state_.primal.update(data_.x(mistake.point), data_.y(mistake.point));
  state_.dual.update(mistake.point, data_.y(mistake.point));
  ++state_.updates;
  state_.fingerprint += Random(mistake.point).next();
}

RightProgram::RightProgram(const Dataset& data, const Options& options) : Program(data, options) {
  Options deciding = options;
  // The exact forms make the same run, and the primal one makes it sooner.
  if (options.isExact() && options.kernel.isLinear()) deciding.form = FormKind::Primal;
  form_ = makeForm(data, deciding);
}

void RightProgram::update(Mistake mistake) {
  form_->update(mistake);
  Program::update(mistake);
}

bool isExactInBinary(const Dataset& data, const Options& options) {
  const auto isShort = [](double value) {
    return std::rint(value * 1024) == value * 1024 && std::abs(value) < 1e6;
  };
  return isShort(options.eta) && isShort(options.b0) &&
         std::ranges::all_of(data.storedValues(), isShort) &&
         (!options.w0 || std::ranges::all_of(*options.w0, isShort));
}

}  // namespace perceptron::homework
