find_package(SQLite3 REQUIRED)
agon_module(store host_tournament SQLite::SQLite3)
