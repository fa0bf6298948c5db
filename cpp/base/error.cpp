#include "base/error.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace perceptron {

Error::Error(const char* code, std::initializer_list<Detail> details)
    : std::invalid_argument(code), phrase_(code) {
  std::ranges::replace(phrase_, '-', ' ');
  for (const Detail& detail : details) add(detail);
}

void Error::add(Detail detail) {
  phrase_.append(details_.empty() ? ": " : ", ").append(detail.name).append(" ");
  if (const double* number = std::get_if<double>(&detail.value)) {
    std::array<char, 32> text;
    phrase_.append(text.data(), std::to_chars(text.begin(), text.end(), *number).ptr);
  } else {
    phrase_ += std::get<const char*>(detail.value);
  }
  details_.push_back(detail);
}

}  // namespace perceptron
