#pragma once

#include <concepts>
#include <exception>
#include <initializer_list>
#include <string_view>
#include <variant>
#include <vector>

namespace perceptron {

/// An expected failure: a stable code, and the facts that a host needs to word it in any language.
class Error : public std::exception {
 public:
  /// Names and texts are string literals.
  struct Detail {
    Detail(const char* key, const char* text) : name(key), value(text) {}
    Detail(const char* key, double number) : name(key), value(number) {}
    Detail(const char* key, std::integral auto number) : Detail(key, static_cast<double>(number)) {}

    const char* name;
    std::variant<double, const char*> value;
  };

  explicit Error(const char* code, std::initializer_list<Detail> details = {})
      : code_(code), details_(details) {}

  const char* what() const noexcept override { return code_; }
  std::string_view code() const { return code_; }
  const std::vector<Detail>& details() const { return details_; }
  /// For a caller that knows more than the thrower did.
  void add(Detail detail) { details_.push_back(detail); }

 private:
  const char* code_;
  std::vector<Detail> details_;
};

}  // namespace perceptron
