find_package(SQLite3 REQUIRED)
agon_module(store host_base SQLite::SQLite3)
