add_library(host_results INTERFACE)
target_include_directories(host_results INTERFACE ..)
target_link_libraries(host_results INTERFACE agon::sdk)
