find_package(pegtl 3 REQUIRED)
agon_bundled_plugin(gambit agon::exact)
target_link_libraries(gambit_code PRIVATE taocpp::pegtl)
