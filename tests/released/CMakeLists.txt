find_package(nlohmann_json REQUIRED)
agon_test(released)

add_library(released_compiled MODULE 1/compiled_plugin.cpp)
target_link_libraries(released_compiled PRIVATE nlohmann_json::nlohmann_json)
agon_add_plugin(released_source 1/source_plugin.cpp)
target_link_libraries(released_source PRIVATE agon::exact)
target_include_directories(released_source PRIVATE ${PROJECT_SOURCE_DIR}/plugins/nim/include)
set_target_properties(released_compiled released_source
                      PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/fixtures)
add_dependencies(released_test released_compiled released_source)

file(GLOB names_of_releases */program.txt)
add_test(NAME released.program COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/interface.py
                                       ${PROJECT_BINARY_DIR} ${names_of_releases})
