find_package(CLI11 REQUIRED)
# As shared libraries, spdlog and fmt would take a thirtieth of a short run to load.
agon_module(cli host_engine host_serve CLI11::CLI11 spdlog::spdlog_header_only)
target_compile_definitions(host_cli PRIVATE FMT_HEADER_ONLY)
# The parser is slow to compile, and runs once.
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_OPTIONS -O0
                                                        SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(agon main.cpp)
target_link_libraries(agon PRIVATE host_cli)
set_target_properties(agon PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
