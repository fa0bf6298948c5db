file(GLOB binding_sources CONFIGURE_DEPENDS *.cpp)

add_executable(engine ${binding_sources})
target_link_libraries(engine PRIVATE perceptron)
set_target_properties(engine PROPERTIES SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_options(engine PRIVATE
  -Oz -flto -msimd128 -fwasm-exceptions -fno-rtti
  -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH
  # The inner loops ask for their inlining by name.
  -Wl,-mllvm,-inline-threshold=0
  -Wl,-mllvm,-enable-merge-functions -sBINARYEN_EXTRA_PASSES=--converge,-Oz
  -sMALLOC=emmalloc
  # In this order, so that the second overrides the first.
  -lembind --js-library=${CMAKE_CURRENT_SOURCE_DIR}/unused.js
  # Strict content security policies forbid eval.
  -sDYNAMIC_EXECUTION=0
  # The host hands over the bytes, so the glue has no loader and serves Node too.
  -sENVIRONMENT=web -sMINIMAL_RUNTIME
  -sIMPORTED_MEMORY -sEXPORTED_RUNTIME_METHODS=wasmMemory)
