add_executable(cpp_runner main.cpp)
target_include_directories(cpp_runner PRIVATE ${PROJECT_SOURCE_DIR}/framework)
target_link_libraries(cpp_runner PRIVATE host_config)
# It is copied into a sandbox at every start.
target_link_options(cpp_runner PRIVATE -s LINKER:--gc-sections LINKER:--as-needed)
set_target_properties(cpp_runner PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/agon)
install(TARGETS cpp_runner DESTINATION lib/agon)
