find_package(benchmark QUIET)
if(NOT benchmark_FOUND)
  message(STATUS "Google Benchmark is missing, so there is no agon_bench")
  return()
endif()

agon_add_plugin(plain_games plain_games.cpp)
target_link_libraries(plain_games PRIVATE bluff_code matrix_code nim_code)

add_executable(agon_bench by_hand.cpp large.cpp main.cpp search.cpp speed.cpp timing.cpp)
target_link_libraries(agon_bench PRIVATE test_support benchmark::benchmark)
add_dependencies(agon_bench plain_games)

set_source_files_properties(by_hand.cpp plain_games.cpp PROPERTIES COMPILE_OPTIONS -O3
                                                                   SKIP_UNITY_BUILD_INCLUSION ON)
set_target_properties(
  agon_bench plain_games PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests
                                    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
