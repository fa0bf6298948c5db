#include "separability/widener.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>
#include <vector>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "separability/differences.hpp"
#include "separability/exact_arithmetic.hpp"
#include "separability/exact_wolfe.hpp"

namespace perceptron {
namespace {

Task widen(const Dataset& data, std::optional<MaxMargin>& result) {
  std::array<std::vector<Index>, 2> classes;
  for (Index point = 0; point < data.size(); ++point)
    classes[data.y(point) > 0 ? 0 : 1].push_back(point);
  if (classes[0].empty() || classes[1].empty()) co_return;
  const Differences hull({data.subset(classes[0]), false}, {data.subset(classes[1]), false});

  const double longest = std::sqrt(squaredLength(hull.reach()));
  const std::vector<double> units(hull.width(), std::max(longest, limits::smallestMagnitude));
  Proposal proposal;
  co_yield propose(hull, units, proposal);
  NearestPoint gap;
  co_yield findNearestPoint(hull, proposal, gap);
  if (gap.squaredLength.sign() == 0) co_return;

  // With p = sum / total, w = 2p / ‖p‖², and b gives each class's lowest points y·score = 1.
  std::array<ScoredPoint, 2> lowest;
  co_yield hull.findLowestOfEach(gap.sum, gap.direction, lowest);
  MaxMargin widest;
  for (const Decimal& part : gap.sum) {
    widest.w.push_back(nearestQuotient(part * gap.total * 2, gap.squaredLength));
    co_yield workOn(part);
  }
  widest.b = nearestQuotient((lowest[1].score - lowest[0].score) * gap.total, gap.squaredLength);
  for (std::size_t k = 0; k < 2; ++k) {
    for (const Index tie : lowest[k].ties) widest.support.push_back(classes[k][tie]);
  }
  std::ranges::sort(widest.support);
  result = std::move(widest);
}

}  // namespace

Widener::Widener(Dataset data) : data_(std::move(data)), task_(widen(data_, result_)) {
  if (data_.classes()) throw Error("option-needs-two-classes", {{"option", "maxMargin"}});
}

}  // namespace perceptron
