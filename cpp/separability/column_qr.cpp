#include "separability/column_qr.hpp"

#include <cmath>
#include <utility>

#include "numeric/vectors.hpp"

namespace perceptron {
namespace {

/// A Givens rotation.
struct Rotation {
  double cosine;
  double sine;

  void apply(double& first, double& second) const {
    const double turned = cosine * first + sine * second;
    second = cosine * second - sine * first;
    first = turned;
  }
  void apply(std::span<double> first, std::span<double> second) const {
    for (std::size_t j = 0; j < first.size(); ++j) apply(first[j], second[j]);
  }
};

}  // namespace

Task ColumnQr::split(std::span<double> vector, std::vector<double>& along) const {
  along = std::vector<double>(columns());
  // The second round removes what the first one's rounding left.
  for (int round = 0; round < 2; ++round) {
    for (std::size_t i = 0; i < columns(); ++i) {
      const double part = quickDot(q_[i], vector);
      addScaled(vector, -part, q_[i]);
      along[i] += part;
      co_yield 2 * vector.size();
    }
  }
}

Task ColumnQr::solve(std::span<double> along) const {
  for (std::size_t i = columns(); i-- > 0;) {
    along[i] /= r_[i][i];
    addScaled(along.first(i), -along[i], r_[i]);
    co_yield i;
  }
}

bool ColumnQr::append(std::vector<double> perpendicular, std::vector<double> along) {
  const double length = normalize(perpendicular);
  if (length <= 1e-15 * std::sqrt(squaredLength(along))) return false;
  along.push_back(length);
  q_.push_back(std::move(perpendicular));
  r_.push_back(std::move(along));
  return true;
}

Task ColumnQr::remove(std::size_t column) {
  // Each later column moves left, and a rotation clears the entry that this puts below the
  // diagonal.
  for (std::size_t i = column; i + 1 < columns(); ++i) {
    r_[i].swap(r_[i + 1]);
    const double length = std::sqrt(r_[i][i] * r_[i][i] + r_[i][i + 1] * r_[i][i + 1]);
    const Rotation rotation{r_[i][i] / length, r_[i][i + 1] / length};
    rotation.apply(q_[i], q_[i + 1]);
    for (std::size_t j = i + 2; j < columns(); ++j) rotation.apply(r_[j][i], r_[j][i + 1]);
    r_[i][i] = length;
    r_[i].pop_back();
    co_yield 2 * q_[i].size() + 8 * (columns() - i);
  }
  q_.pop_back();
  r_.pop_back();
}

}  // namespace perceptron
