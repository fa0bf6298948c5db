# Installs the library, and builds and runs the examples against that copy, as a user would.
cmake_minimum_required(VERSION 3.25)
set(folder ${build}/installed)
file(REMOVE_RECURSE ${folder})

function(run_cmake)
  execute_process(COMMAND ${CMAKE_COMMAND} ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# A package that is moved afterwards cannot depend on where it was put.
run_cmake(--install ${build} --prefix ${folder}/first)
file(RENAME ${folder}/first ${folder}/moved)

file(GLOB_RECURSE texts RELATIVE ${folder}/moved ${folder}/moved/*.hpp ${folder}/moved/*.cmake)
foreach(name IN LISTS texts)
  file(READ ${folder}/moved/${name} text)
  string(FIND "${text}" ${source} path)
  if(NOT name MATCHES "^include/perceptron/[a-z_]+\\.hpp$|/cmake/perceptron/")
    message(SEND_ERROR "${name} is not public.")
  elseif(text MATCHES "[Bb]oost|BOOST|-idirafter" OR path GREATER -1)
    message(SEND_ERROR "${name} depends on Boost, or on this machine.")
  endif()
endforeach()

run_cmake(-S ${source}/cpp/example -B ${folder}/build -G ${generator}
  -Dperceptron_ROOT=${folder}/moved -DCMAKE_CXX_COMPILER=${compiler}
  "-DCMAKE_CXX_FLAGS=${flags} -Wall -Wextra -Wpedantic -Werror"
  -DCMAKE_EXE_LINKER_FLAGS=-L${runtime} -DCMAKE_BUILD_RPATH=${runtime})
run_cmake(--build ${folder}/build)

function(expect status pattern example)
  execute_process(COMMAND ${folder}/build/${example} ${ARGN} WORKING_DIRECTORY ${folder}
    RESULT_VARIABLE result OUTPUT_VARIABLE output ERROR_VARIABLE output)
  if(NOT result STREQUAL status OR NOT output MATCHES "${pattern}")
    message(SEND_ERROR "Expected ${pattern}, but ${example} ended with ${result} after:\n${output}")
  endif()
endfunction()

function(expect_of_csv text status pattern)
  file(WRITE ${folder}/data.csv "${text}")
  expect(${status} "${pattern}" train_csv data.csv)
endfunction()

expect(0 "\n1\tx1\t\\(3, 3\\)\t1\n.*\n7\tx3\t\\(1, 1\\)\t-3\n\\(0, 0\\) is in class -1\n$" textbook)

string(ASCII 239 187 191 mark)
set(book "^converged after 7 updates, with 100% of the points right\nclass")
expect_of_csv("3,3,+1\n4,3,1.0\n1,1,-1" 0 "${book} \\+1: w = 1 1, b = -3\n$")
expect_of_csv("${mark}3,3,1\r\n4,3,1\r\n1,1,0\r\n\r\n" 0 "${book} 1: w = 1 1, b = -3\n$")
expect_of_csv("${mark}x1,x2,y\n3, 3, \"yes\"\n4,3,yes\n1,1,no\n" 0 "${book} yes: w = 1 1, b = -3\n$")
expect_of_csv(",x1,x2,y\n0,3,3,1\n1,4,3,1\n2,1,1,0\n,,,\n" 0 "${book} 1: w = 1 1, b = -3\n$")
expect_of_csv("0,1,label\n3,3,1\n4,3,1\n1,1,0\n" 1 "may be a point or a header")
expect_of_csv("x\ty\n3\t1\n" 1 "line 1: expected commas")
expect_of_csv("1,0,east\n0,1,north\n-1,0,west\n" 0 "^converged.*east: .*north: .*west: ")
expect_of_csv("0,0,0\n0,1,1\n1,0,1\n1,1,0\n" 0 "^limit after")

expect_of_csv("x,y\n1,a\n\nten,b\n" 1 "^data.csv, line 4: \"ten\" is not a number")
expect_of_csv("1,2,a\n1,b\n" 1 "line 2: expected 3 cells")
expect_of_csv("1,2,a\n1,2,\n" 1 "line 2: the label is missing")
expect_of_csv("x,y\n" 1 "two classes")
expect(1 "cannot open none.csv" train_csv none.csv)
expect(1 "usage" train_csv)
