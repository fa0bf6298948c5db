# A folder may include only itself and those before it, which layers.cmake checks in every build.
# The first holds the public headers, and `library` what stands behind them.
set(layers perceptron base numeric data algorithm exact forms variants run descent separability
  library inspect experiments homework questions grading bindings)

find_path(BOOST_HEADERS boost/multiprecision/cpp_int.hpp
  HINTS ENV CONDA_PREFIX PATH_SUFFIXES include NO_CMAKE_FIND_ROOT_PATH)
if(NOT BOOST_HEADERS)
  message(FATAL_ERROR "Install the Boost headers: libboost-dev on Debian and Ubuntu, boost with "
    "Homebrew, or libboost-headers with conda.")
endif()

list(TRANSFORM layers APPEND /*.?pp OUTPUT_VARIABLE patterns)
file(GLOB_RECURSE layered CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${patterns})
add_custom_command(OUTPUT layers.checked
  COMMAND ${CMAKE_COMMAND} "-Dlayers=${layers}" -P ${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake
  COMMAND ${CMAKE_COMMAND} -E touch layers.checked
  DEPENDS ${layered} layers.cmake
  COMMENT "Checking that folders include one way"
  VERBATIM)

set(library ${layered})
list(FILTER library EXCLUDE REGEX "^bindings/")
add_library(perceptron STATIC ${library} layers.checked)
add_library(perceptron::perceptron ALIAS perceptron)
target_compile_features(perceptron PUBLIC cxx_std_20)
target_include_directories(perceptron PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)

# Only the private headers need these, so the installed package has none of them.
set(flags -DBOOST_MP_STANDALONE
  # A fused multiply-add rounds once where WebAssembly rounds twice, and the runs would differ.
  -ffp-contract=off
  # Blocks of lanes are wider than a register, and never cross a library's boundary.
  -Wno-psabi
  # Searched last: the host's own C headers sit beside boost/ and must not shadow Emscripten's.
  "-idirafter${BOOST_HEADERS}")
target_compile_options(perceptron PUBLIC "$<BUILD_INTERFACE:${flags}>")

if(EMSCRIPTEN)
  target_compile_options(perceptron PUBLIC
    -msimd128 -mbulk-memory -mnontrapping-fptoint -fwasm-exceptions)
  # The page carries these for the rare reader who saves a checker, and their runs are tiny.
  file(GLOB grading CONFIGURE_DEPENDS grading/*.cpp)
  set_source_files_properties(${grading} PROPERTIES COMPILE_OPTIONS -Oz)
  add_subdirectory(bindings)
  return()
endif()

add_subdirectory(example)

include(GNUInstallDirs)
install(TARGETS perceptron EXPORT perceptron INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT perceptron NAMESPACE perceptron:: FILE perceptron-config.cmake
  DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/perceptron)
install(DIRECTORY perceptron TYPE INCLUDE)
