# Boost.Beast and the JSON parser are slow to compile, so no other folder of the server sees them.
find_package(nlohmann_json REQUIRED)
agon_module(wire host_base PRIVATE nlohmann_json::nlohmann_json)
target_compile_definitions(host_wire PRIVATE BOOST_ASIO_DISABLE_CO_AWAIT
                                             BOOST_BEAST_USE_STD_STRING_VIEW)
