#pragma once

#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "base/error.hpp"
#include "data/dataset.hpp"
#include "separability/verdict.hpp"

namespace perceptron::testing {

Dataset points(const std::vector<std::vector<double>>& x, const std::vector<double>& y);

/// A file of tests/fixtures.
nlohmann::json fixture(const std::string& file);

/// One of the sets in traces.json: "textbook", "iris", "and", "xor" and others.
Dataset example(const std::string& name);

/// The verdict of an Analyzer that is never interrupted.
Verdict analyze(const Dataset& data, bool bias);

/// The code of the Error that `action` throws, or "" if it throws none.
std::string errorCode(const auto& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.code();
  }
  return "";
}

}  // namespace perceptron::testing
