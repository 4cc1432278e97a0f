agon_add_subdirectories()
