#include "questions/question.hpp"

#include "base/error.hpp"
#include "questions/kit.hpp"

namespace perceptron::questions {

std::unique_ptr<Question> pose(Kind kind, const Setting& setting) {
  constexpr Index mostPoints = 20;
  constexpr std::size_t mostFeatures = 6;
  if (const auto& points = setting.points) {
    if (points->classes()) throw Error("question-needs-two-classes");
    if (points->size() > mostPoints || points->dimensions() > mostFeatures) {
      throw Error("too-much-by-hand", {{"points", mostPoints}, {"dimensions", mostFeatures}});
    }
  }
  constexpr std::array kinds{traceQuestion, separableQuestion, boundQuestion, classifyQuestion,
                             gramQuestion};
  return kinds.at(static_cast<std::size_t>(kind))(setting);
}

}  // namespace perceptron::questions
