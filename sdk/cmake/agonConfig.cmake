# find_package(agon) gives agon_add_plugin(), the libraries agon::sdk, agon::exact,
# agon::expression, agon::gambit and agon::learning, and the program agon::agon. It works from a build
# folder and from an installation, wherever that is moved.
get_filename_component(agon_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../../.." REALPATH)

if(NOT TARGET agon::sdk)
  foreach(agon_library sdk exact expression gambit learning)
    add_library(agon::${agon_library} STATIC IMPORTED)
    set_target_properties(agon::${agon_library} PROPERTIES IMPORTED_LOCATION
                          "${agon_PREFIX}/lib/libagon_${agon_library}.a")
  endforeach()
  target_include_directories(agon::sdk INTERFACE "${agon_PREFIX}/include")
  target_compile_features(agon::sdk INTERFACE cxx_std_20)
  target_compile_options(agon::sdk INTERFACE -ffp-contract=off)
  target_link_libraries(agon::exact INTERFACE agon::sdk)
  target_link_libraries(agon::learning INTERFACE agon::sdk)
  target_link_libraries(agon::expression INTERFACE agon::exact)
  target_link_libraries(agon::gambit INTERFACE agon::exact)

  add_executable(agon::agon IMPORTED)
  set_target_properties(agon::agon PROPERTIES IMPORTED_LOCATION "${agon_PREFIX}/bin/agon")
endif()

include("${CMAKE_CURRENT_LIST_DIR}/agon_add_plugin.cmake")
