find_library(AGON_SECCOMP seccomp REQUIRED)
add_executable(warden main.cpp filter.cpp landlock.cpp watch.cpp)
target_include_directories(warden PRIVATE ${PROJECT_SOURCE_DIR}/framework
                                          ${PROJECT_SOURCE_DIR}/sdk/include)
target_link_libraries(warden PRIVATE ${AGON_SECCOMP})

add_library(private_tmp MODULE private_tmp.cpp)
# It is loaded into every job under Landlock, and must bring no C++ library along.
target_compile_options(private_tmp PRIVATE -fno-exceptions -fno-threadsafe-statics)
target_link_options(private_tmp PRIVATE -s LINKER:--as-needed)
add_dependencies(warden private_tmp)

foreach(target warden private_tmp)
  # A sanitizer's shadow memory does not fit under an entry's limits.
  target_compile_options(${target} PRIVATE -fno-sanitize=all)
  target_link_options(${target} PRIVATE -fno-sanitize=all)
  set_target_properties(
    ${target} PROPERTIES PREFIX "" RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/agon
                         LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/agon)
  install(TARGETS ${target} DESTINATION lib/agon)
endforeach()
