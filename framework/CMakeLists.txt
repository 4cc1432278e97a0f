find_package(Threads REQUIRED)
find_package(spdlog REQUIRED)

agon_add_subdirectories()
