#pragma once

#include "bindings/declaring.hpp"
#include "run/run.hpp"

namespace perceptron::bindings {

/// Adds the questions that views ask of a run, as inspector.ts and practice.ts call them.
void bindInspection(const emscripten::class_<Run>& run);

}  // namespace perceptron::bindings
