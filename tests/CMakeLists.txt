find_package(GTest REQUIRED)
include(GoogleTest)

# Tests compile several times faster this way; the work that they check runs in optimised code.
add_compile_options(-O0)

agon_add_subdirectories()
