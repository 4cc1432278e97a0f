foreach(way installed package fetched build_folder)
  add_test(NAME outside.${way} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/newcomer.sh ${way}
                                       ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
  set_tests_properties(outside.${way} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900
                                                 RESOURCE_LOCK install_manifest)
endforeach()

# Never built here, but listed in compile_commands.json for editors and clang-tidy.
file(GLOB examples ${PROJECT_SOURCE_DIR}/sdk/templates/*/*.cpp
     ${PROJECT_SOURCE_DIR}/docs/tutorial/*.cpp)
add_library(examples OBJECT EXCLUDE_FROM_ALL ${examples})
target_link_libraries(examples PRIVATE bluff_code)
set_target_properties(examples PROPERTIES UNITY_BUILD OFF)
