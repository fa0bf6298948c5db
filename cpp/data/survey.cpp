#include "data/survey.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include "base/limits.hpp"

namespace perceptron {

Survey::Survey(std::size_t dimensions)
    : dimensions_(dimensions), most_(std::lcm(dimensions, block)) {}

void Survey::note(std::size_t place, double value) {
  const double size = std::abs(value);
  if (size >= limits::smallestMagnitude && size <= most_[place]) return;
  allowed_ &= limits::allows(size);
  most_[place] = std::max(most_[place], size);
}

void Survey::add(std::span<const double> rows) {
  const std::size_t strip = most_.size();
  const std::size_t inStrips = rows.size() - rows.size() % strip;
  lanes::WordBlock strays{};
  for (std::size_t place = 0; place < strip; place += block) {
    auto most = lanes::loadAs<lanes::DoubleBlock>(&most_[place]);
    for (std::size_t at = place; at < inStrips; at += strip) {
      const auto size = lanes::abs(lanes::loadAs<lanes::DoubleBlock>(&rows[at]));
      // Zero is too small as well, but has no bits. NaN has some.
      strays |= std::bit_cast<lanes::WordBlock>(
          size >= limits::smallestMagnitude ? lanes::DoubleBlock{} : size);
      most = lanes::max(most, size);
    }
    strays |= std::bit_cast<lanes::WordBlock>(most > limits::largestMagnitude);
    lanes::store(&most_[place], most);
  }
  for (std::size_t lane = 0; lane < block; ++lane) allowed_ &= strays[lane] == 0;
  for (std::size_t at = inStrips; at < rows.size(); ++at) note(at - inStrips, rows[at]);
}

void Survey::add(std::span<const double> values, std::span<const std::uint16_t> features) {
  for (std::size_t k = 0; k < values.size(); ++k) note(features[k], values[k]);
}

std::vector<double> Survey::reach() const {
  std::vector<double> reach(dimensions_);
  for (std::size_t place = 0; place < most_.size(); ++place) {
    reach[place % dimensions_] = std::max(reach[place % dimensions_], most_[place]);
  }
  return reach;
}

}  // namespace perceptron
