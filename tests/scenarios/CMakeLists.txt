# Every example runs, and meets all that it expects.
file(GLOB scenarios CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/scenarios/*.yaml
     ${PROJECT_SOURCE_DIR}/scenarios/course/*.yaml ${PROJECT_SOURCE_DIR}/scenarios/textbook/*.yaml)
foreach(scenario IN LISTS scenarios)
  cmake_path(GET scenario STEM name)
  add_test(NAME scenario.${name} COMMAND agon run ${scenario} --quiet --fresh --out
                                         ${CMAKE_CURRENT_BINARY_DIR}/${name})
  set_tests_properties(scenario.${name} PROPERTIES SKIP_REGULAR_EXPRESSION "without the sandbox")
endforeach()
