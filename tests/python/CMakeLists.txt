if(NOT TARGET agon_python)
  return()
endif()

set(environment AGON=$<TARGET_FILE:agon> PYTHONPATH=${PROJECT_BINARY_DIR}/python)
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=([at])")
  # Python has no sanitizer of its own, and never frees all that it holds.
  execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=lib${CMAKE_MATCH_1}san.so
                  OUTPUT_VARIABLE runtime OUTPUT_STRIP_TRAILING_WHITESPACE)
  list(APPEND environment LD_PRELOAD=${runtime}:libstdc++.so.6 ASAN_OPTIONS=detect_leaks=0)
endif()

file(GLOB tests CONFIGURE_DEPENDS *_test.py)
foreach(test IN LISTS tests)
  cmake_path(GET test STEM name)
  add_test(NAME python.${name} COMMAND python3 -B ${test})
  set_tests_properties(python.${name} PROPERTIES TIMEOUT 900 ENVIRONMENT "${environment}")
endforeach()
