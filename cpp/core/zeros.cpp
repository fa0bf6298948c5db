#include "core/zeros.hpp"

#include <cstdint>

namespace perceptron {

template <class T>
[[gnu::flatten]] std::vector<T> zeros(std::size_t count) {
  return std::vector<T>(count);
}

template std::vector<double> zeros(std::size_t);
template std::vector<std::int8_t> zeros(std::size_t);
template std::vector<std::int32_t> zeros(std::size_t);
template std::vector<std::uint32_t> zeros(std::size_t);
template std::vector<std::uint64_t> zeros(std::size_t);

}  // namespace perceptron
