#include "algorithm/options.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/limits.hpp"

namespace perceptron {
namespace {

void checkPositive(const char* option, double value) {
  if (value <= 0) throw Error("option-not-positive", {{"option", option}, {"value", value}});
  checkMagnitude(option, value);
}

void checkPoint(const char* option, Index point, const Outline& data) {
  if (point >= data.points) {
    throw Error("no-such-point", {{"option", option}, {"point", point}, {"points", data.points}});
  }
}

void checkKernel(const Kernel& kernel) {
  if (kernel.type == Kernel::Type::Rbf) checkPositive("kernel.gamma", kernel.gamma);
  // A negative constant would make the kernel no inner product at all.
  if (kernel.degree < 1 || kernel.degree > Kernel::highestDegree || kernel.constant < 0) {
    throw Error("bad-polynomial", {{"degree", kernel.degree}, {"limit", Kernel::highestDegree}});
  }
  checkMagnitude("kernel.constant", kernel.constant);
}

void checkLift(const std::vector<std::vector<Index>>& products, const Outline& data) {
  for (const std::vector<Index>& factors : products) {
    if (factors.empty() || factors.size() > Kernel::highestDegree ||
        std::ranges::max(factors) >= data.dimensions) {
      throw Error("bad-lift", {{"dimensions", data.dimensions}, {"limit", Kernel::highestDegree}});
    }
  }
}

void checkStart(const Hyperplane& weights, std::size_t dimensions) {
  checkMagnitude("b0", weights.b);
  if (weights.w.size() != dimensions) {
    throw Error("w0-length", {{"length", weights.w.size()}, {"dimensions", dimensions}});
  }
  for (const double weight : weights.w) checkMagnitude("w0", weight);
}

}  // namespace

void checkMagnitude(const char* option, double value) {
  if (!limits::allows(value)) {
    throw Error("option-out-of-range", {{"option", option}, {"value", value}});
  }
}

void checkRange(const char* option, double value, double low, double high) {
  if (value >= low && value <= high) return;
  throw Error("option-not-between",
              {{"option", option}, {"value", value}, {"low", low}, {"high", high}});
}

bool Options::startsFromZero() const {
  return b0 == 0 && (!w0 || std::ranges::all_of(*w0, [](double weight) { return weight == 0; }));
}

void checkConflicts(const Options& options, bool severalClasses) {
  if (severalClasses) {
    forEachOption([&, defaults = Options()](const auto& option) {
      if (option.applies == Applies::Always) return;
      if (options.*option.member == defaults.*option.member) return;
      throw Error("option-needs-two-classes", {{"option", option.name}});
    });
  }
  for (const Conflict& conflict : conflicts) {
    if (conflict.holds(options)) throw Error(conflict.code);
  }
}

void checkFit(const Options& options, const Outline& data) {
  checkPositive("eta", options.eta);
  if (options.margin < 0)
    throw Error("option-negative", {{"option", "margin"}, {"value", options.margin}});
  checkMagnitude("margin", options.margin);
  checkPoint("start", options.start, data);
  for (const Index point : options.order.list) checkPoint("order", point, data);
  checkLift(options.lift, data);

  const std::size_t classes = data.classes.value_or(1);
  if (const std::size_t rows = options.classWeights.size(); rows != 0 && rows != data.classes) {
    throw Error("class-count", {{"rows", rows}, {"classes", classes}});
  }
  const std::size_t dimensions = data.dimensions + options.lift.size();
  for (std::size_t k = 0; k < classes; ++k)
    checkStart(options.initialWeights(dimensions, k), dimensions);

  checkKernel(options.kernel);
  checkConflicts(options, data.classes.has_value());
}

}  // namespace perceptron
