#include "grading/variant.hpp"

namespace perceptron::grading {
namespace {

using homework::Fault;
using homework::FaultPiece;

std::vector<Variant> rightVariants(const Options& course) {
  std::vector<Variant> variants{{.options = course, .scaling = Scaling::None}};
  std::vector orders{OrderKind::Cyclic, OrderKind::First};
  if (course.order == OrderKind::Batch) orders.push_back(OrderKind::Batch);
  for (const OrderKind order : orders) {
    for (const Tie tie : {Tie::Mistake, Tie::Negative, Tie::Positive}) {
      variants.push_back({.options = {.order = order, .tie = tie, .bias = course.bias}});
    }
  }
  // Only the first score is 0, so this one has the runs of the other tie rules too.
  variants.push_back({.options = {.bias = course.bias}, .anyOrder = true});
  for (std::size_t place = 0; place < variants.size(); ++place) variants[place].twin = place;
  return variants;
}

bool canHave(const Variant& variant, const FaultPiece& fault, const Options& course) {
  if (fault.name == Fault::Rounding) return false;
  if (fault.name == Fault::BatchUpdate && course.order == OrderKind::Batch) return false;
  if (fault.isOfDualForm && !variant.options.startsFromZero()) return false;
  const bool needsPasses =
      fault.name == Fault::BatchUpdate || fault.name == Fault::StopsOnSameWeights;
  if (needsPasses && variant.anyOrder) return false;

  // The cases have fractions, and a program returns every digit of w and b.
  static const Dataset fractional({0.5, 0.5}, 2, std::array{1.0});
  homework::Evidence evidence(homework::Reading{});
  evidence.hasW = evidence.hasB = evidence.hasFineB = evidence.claimsConvergence = true;
  return fault.matters(fractional, variant.options, evidence);
}

/// The variant with each step that it needs to be known by.
std::vector<Variant> withSteps(Variant variant) {
  if (variant.fault->scalesWithEta || variant.scaling == Scaling::None) return {variant};
  if (!variant.anyOrder) return {};

  std::vector<Variant> variants;
  if (variant.has(Fault::BiasWithoutEta)) {
    variant.scaling = Scaling::W;
    variant.options.eta = 0.1;
    for (const Rule rule : {Rule::Label, Rule::Difference}) {
      variant.options.rule = rule;
      variants.push_back(variant);
    }
    return variants;
  }
  variant.scaling = Scaling::None;
  // With a smaller η the first update may be (1, 1), which a right program may also start from.
  for (const double eta : {2.0, 1.0, 0.5, 0.25, 0.2, 0.1, 0.05, 0.02, 0.01}) {
    variant.options.eta = eta;
    variants.push_back(variant);
  }
  return variants;
}

}  // namespace

std::vector<Variant> variantsFor(const Options& course) {
  const std::vector<Variant> right = rightVariants(course);
  std::vector<Variant> variants = right;
  // From zero and with no margin, the course's run is one of the others at another scale.
  const bool isScaled = course.startsFromZero() && course.margin == 0;
  for (std::size_t place = isScaled ? 1 : 0; place < right.size(); ++place) {
    if (!right[place].anyOrder) variants.emplace_back(right[place]).onePass = true;
    for (const FaultPiece& fault : homework::knownFaults()) {
      Variant faulty = right[place];
      faulty.fault = &fault;
      fault.prepare(faulty.options);
      for (const Variant& variant : withSteps(faulty)) {
        if (canHave(variant, fault, course)) variants.push_back(variant);
      }
    }
  }
  return variants;
}

}  // namespace perceptron::grading
