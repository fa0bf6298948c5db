#pragma once

#include <concepts>
#include <initializer_list>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

namespace perceptron {

/// An expected failure: a stable code, and the facts that a host needs to word it in any language.
class Error : public std::invalid_argument {
 public:
  /// Names and texts are string literals.
  struct Detail {
    Detail(const char* key, const char* text) : name(key), value(text) {}
    Detail(const char* key, double number) : name(key), value(number) {}
    Detail(const char* key, std::integral auto number) : Detail(key, static_cast<double>(number)) {}

    const char* name;
    std::variant<double, const char*> value;
  };

  explicit Error(const char* code, std::initializer_list<Detail> details = {});

  /// The code and the details as a phrase: "option not positive: option eta, value 0".
  const char* what() const noexcept override { return phrase_.c_str(); }
  const char* code() const { return std::invalid_argument::what(); }
  const std::vector<Detail>& details() const { return details_; }
  /// For a caller that knows more than the thrower did.
  void add(Detail detail);

 private:
  std::vector<Detail> details_;
  std::string phrase_;
};

}  // namespace perceptron
