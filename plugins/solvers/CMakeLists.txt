find_package(nlohmann_json REQUIRED)
agon_bundled_plugin(solvers agon::exact nlohmann_json::nlohmann_json)
