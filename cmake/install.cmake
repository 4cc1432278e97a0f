# cmake --install, and the Debian package.

get_property(plugins GLOBAL PROPERTY AGON_PLUGINS)
install(TARGETS agon DESTINATION bin)
install(TARGETS agon_sdk agon_exact agon_expression agon_gambit agon_learning DESTINATION lib)
install(TARGETS ${plugins} DESTINATION lib/agon/plugins)
install(FILES ${version_file} DESTINATION lib/cmake/agon)
install(FILES README.md DESTINATION share/doc/agon)
install(DIRECTORY docs DESTINATION share/doc/agon)
install(DIRECTORY scenarios DESTINATION share/agon PATTERN results EXCLUDE
        PATTERN __pycache__ EXCLUDE)

set(CPACK_PACKAGE_CONTACT "The agon maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "tournaments, solvers and reports for games")
set(CPACK_PACKAGE_DESCRIPTION
    "Runs YAML scenarios on games, strategies and analyzers that are plugins,\nand class tournaments on students' bots.")
set(CPACK_PACKAGING_INSTALL_PREFIX /usr)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "bubblewrap, python3")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++, cmake, make")
include(CPack)
