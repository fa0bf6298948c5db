#include "exact/directions.hpp"

#include "base/limits.hpp"

namespace perceptron {

Directions::Directions(const Dataset& data, const Tour& tour, double margin)
    : width_(Estimate::paddedSize(data.dimensions()) / 8),
      margin_(margin),
      rho_(std::clamp(std::ranges::max(data.reach()), limits::smallestMagnitude, 1.0)),
      rows_(data.size() * width_) {
  const double ofMargin = margin == 0 ? 0 : -rho_;
  const double restSquared = rho_ * rho_ + ofMargin * ofMargin;
  // The lengths first, so that one square root need not wait for the last.
  std::vector<double> scales(data.size());
  for (Index position = 0; position < data.size(); ++position) {
    scales[position] = data.squaredLengthOf(tour[position]) + restSquared;
  }
  shortest_ = std::sqrt(std::ranges::min(scales));
  for (double& scale : scales) scale = length / std::sqrt(scale);

  auto* row = reinterpret_cast<std::int16_t*>(rows_.data());
  for (Index position = 0; position < data.size(); ++position) {
    const Index point = tour[position];
    const double scale = scales[position];
    const double signedScale = data.classes() ? scale : scale * data.y(point);
    data.withX(point, [&](const auto x) { writeRounded(x, signedScale, row); });
    row += 8 * width_;
    lanes::storeNearest(row - 2, lanes::Doubles{signedScale * rho_, scale * ofMargin});
  }
}

}  // namespace perceptron
