find_package(nlohmann_json REQUIRED)
agon_bundled_plugin(solvers agon::exact nlohmann_json::nlohmann_json)

# CFR compiles as a unit of its own, so that work on it and on the other solvers rebuilds only one.
file(GLOB_RECURSE all_sources *.cpp)
file(GLOB_RECURSE cfr_sources cfr/*.cpp)
set_source_files_properties(${all_sources} PROPERTIES UNITY_GROUP general)
set_source_files_properties(${cfr_sources} PROPERTIES UNITY_GROUP cfr)
set_target_properties(solvers_code PROPERTIES UNITY_BUILD_MODE GROUP)
