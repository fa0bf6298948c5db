// The cases for a checker of programs, as web/engine/grading.ts calls for them.

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "bindings/declaring.hpp"
#include "grading/designer.hpp"

namespace perceptron::bindings {
namespace {

using grading::Designer, grading::Ending, grading::Exam, grading::Group, grading::Purpose;

struct ExamCase {
  Group group{};
  Purpose purpose{};
  /// Each point's features, and then its label.
  std::vector<std::vector<double>> rows;
};

struct ExamEntry {
  Options options;
  grading::Scaling scaling{};
  bool anyOrder = false;
  bool onePass = false;
  std::optional<homework::Fault> fault;
  std::size_t twin = 0;
  std::vector<Ending> endings;
};

struct ExamTable {
  std::vector<ExamCase> cases;
  std::vector<ExamEntry> entries;
};

std::unique_ptr<Designer> designer(double seed, const Options& options) {
  return std::make_unique<Designer>(static_cast<std::uint64_t>(seed), options);
}

[[clang::minsize]] ExamTable result(Designer& designer) {
  const Exam exam = designer.result();
  ExamTable table;
  for (const auto& [group, purpose, data] : exam.cases) {
    table.cases.push_back({group, purpose, {}});
    for (Index point = 0; point < data.size(); ++point) {
      const Features x = data.x(point);
      table.cases.back().rows.emplace_back(x.begin(), x.end()).push_back(data.y(point));
    }
  }
  for (const auto& [variant, endings] : exam.entries) {
    table.entries.push_back({variant.options, variant.scaling, variant.anyOrder, variant.onePass,
                             variant.faultName(), variant.twin, endings});
  }
  return table;
}

}  // namespace

EMSCRIPTEN_BINDINGS(grading) {
  using namespace emscripten;
  register_type<std::vector<std::vector<double>>>("number[][]");
  declare<Group>();
  declare<Purpose>();
  declare<grading::Scaling>();
  declare<Ending>("Ending");
  declare<ExamCase>("ExamCase");
  declare<ExamEntry>("ExamEntry");
  declare<ExamTable>("Exam");
  class_<Designer>("Designer").function("advance", &advance<Designer>).function("result", &result);
  function("designer", &designer);
}

}  // namespace perceptron::bindings
