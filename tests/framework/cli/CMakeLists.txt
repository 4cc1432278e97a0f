agon_test(cli host_cli)

agon_add_plugin(fixture_accidents accidents.cpp)
set_target_properties(fixture_accidents PROPERTIES LIBRARY_OUTPUT_DIRECTORY
                                                   ${PROJECT_BINARY_DIR}/tests/fixtures)
add_dependencies(cli_test fixture_accidents)
