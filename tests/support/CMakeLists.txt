find_package(nlohmann_json REQUIRED)

add_library(test_support STATIC workbench.cpp program.cpp)
target_include_directories(test_support PUBLIC .. ${PROJECT_SOURCE_DIR}/framework)
target_link_libraries(test_support PUBLIC host_registry GTest::gtest_main
                                   PRIVATE nlohmann_json::nlohmann_json)
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/tests/source_folder.txt CONTENT ${PROJECT_SOURCE_DIR})
