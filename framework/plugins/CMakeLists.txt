agon_module(plugins host_input)
target_include_directories(host_plugins SYSTEM PRIVATE ${AGON_BOOST_INCLUDE_DIR})
