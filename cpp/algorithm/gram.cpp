#include "algorithm/gram.hpp"

#include <utility>

namespace perceptron {

Gram::Gram(Dataset data, Kernel kernel, std::size_t bytes)
    : data_(std::move(data)),
      points_(data_),
      kernel_(kernel),
      rowsLeft_(bytes / sizeof(double) / data_.size()),
      fitsWhole_(fits(data_, bytes)) {}

const Gram::Row& Gram::row(Index i) {
  const auto [entry, isNew] = stored_.try_emplace(i);
  if (!entry->second.empty()) return entry->second;

  // Where not all can be stored, the room goes to rows that are wanted twice.
  const bool keep = rowsLeft_ > 0 && (fitsWhole_ || !isNew);
  Row& row = keep ? entry->second : scratch_;
  compute(i, row);
  if (keep) --rowsLeft_;
  return row;
}

void Gram::compute(Index i, Row& row) const {
  row.resize(points_.size());
  const Kernel kernel = kernel_;
  if (!kernel.isRational()) {
    for (std::size_t k = 0; k < row.size(); ++k) row[k] = valueOf(kernel, data_.x(i), points_[k]);
    return;
  }
  data_.withX(i, [&](const auto x) {
    for (std::size_t k = 0; k < row.size(); ++k) row[k] = kernel.ofProduct(dot(points_[k], x));
  });
}

}  // namespace perceptron
