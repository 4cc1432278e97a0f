if(NOT AGON_SANDBOX)
  return()
endif()
agon_test(entries host_entries)
add_dependencies(entries_test agon nim bluff matrix poker solvers)

# The same again where namespaces are forbidden.
gtest_discover_tests(
  entries_test TEST_PREFIX entries.landlock. DISCOVERY_MODE PRE_TEST
  PROPERTIES TIMEOUT 300 ENVIRONMENT_MODIFICATION
             PATH=path_list_prepend:${CMAKE_CURRENT_SOURCE_DIR}/no_namespaces)
