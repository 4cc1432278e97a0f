agon_module(registry host_config)
target_include_directories(host_registry SYSTEM PRIVATE ${AGON_BOOST_INCLUDE_DIR})
