agon_test(cluster host_cluster)

add_executable(cluster_costs costs.cpp)
target_link_libraries(cluster_costs PRIVATE host_cluster host_store)
set_target_properties(cluster_costs PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
