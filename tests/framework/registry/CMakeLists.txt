agon_test(loading)

# Libraries that go wrong in one way each.
foreach(flaw foreign future throwing twin_a twin_b stale_view unresolved odd_names)
  agon_add_plugin(fixture_${flaw} fixture.cpp)
  string(TOUPPER ${flaw} macro)
  target_compile_definitions(fixture_${flaw} PRIVATE FIXTURE_${macro})
  set_target_properties(fixture_${flaw} PROPERTIES LIBRARY_OUTPUT_DIRECTORY
                                                   ${PROJECT_BINARY_DIR}/tests/fixtures)
  add_dependencies(loading_test fixture_${flaw})
endforeach()
set_property(TARGET fixture_foreign fixture_unresolved PROPERTY LINK_OPTIONS "")
