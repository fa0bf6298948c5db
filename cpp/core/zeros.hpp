#pragma once

#include <cstddef>
#include <vector>

namespace perceptron {

/// std::vector<T>(count), for a table with an entry for each point. Code built for size fills a
/// vector one element at a time, which would be a good part of a short run.
template <class T>
std::vector<T> zeros(std::size_t count);

}  // namespace perceptron
