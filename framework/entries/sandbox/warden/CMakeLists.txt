find_library(AGON_SECCOMP seccomp REQUIRED)
add_executable(warden main.cpp filter.cpp)
target_include_directories(warden PRIVATE ${PROJECT_SOURCE_DIR}/framework
                                          ${PROJECT_SOURCE_DIR}/sdk/include)
target_link_libraries(warden PRIVATE ${AGON_SECCOMP})
# A sanitizer's shadow memory does not fit under an entry's limits.
target_compile_options(warden PRIVATE -fno-sanitize=all)
target_link_options(warden PRIVATE -fno-sanitize=all)
set_target_properties(warden PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/agon)
install(TARGETS warden DESTINATION lib/agon)
