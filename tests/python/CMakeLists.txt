if(NOT TARGET agon_python)
  return()
endif()

file(GLOB tests CONFIGURE_DEPENDS *_test.py)
foreach(test IN LISTS tests)
  cmake_path(GET test STEM name)
  add_test(NAME python.${name} COMMAND python3 -B ${test})
  set_tests_properties(
    python.${name} PROPERTIES TIMEOUT 900 ENVIRONMENT
                              "AGON=$<TARGET_FILE:agon>;PYTHONPATH=${PROJECT_BINARY_DIR}/python")
endforeach()
