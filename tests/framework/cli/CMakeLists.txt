agon_test(cli host_cli)

foreach(fixture accidents safe)
  agon_add_plugin(fixture_${fixture} ${fixture}.cpp)
  set_target_properties(fixture_${fixture} PROPERTIES LIBRARY_OUTPUT_DIRECTORY
                                                      ${PROJECT_BINARY_DIR}/tests/fixtures)
  add_dependencies(cli_test fixture_${fixture})
endforeach()
