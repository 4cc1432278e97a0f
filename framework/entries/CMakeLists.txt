find_package(nlohmann_json REQUIRED)
agon_module(entries host_base nlohmann_json::nlohmann_json)
set_source_files_properties(cpp_entry.cpp PROPERTIES COMPILE_DEFINITIONS
                                                     AGON_COMPILER="${CMAKE_CXX_COMPILER}")
add_dependencies(host_entries warden cpp_runner staged)
