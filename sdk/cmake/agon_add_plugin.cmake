# agon_add_plugin(NAME SOURCE...) builds libNAME.so, which exports its entry point and nothing else.
# Without that, two plugins with a class of the same name would share its statics.
function(agon_add_plugin name)
  add_library(${name} MODULE ${ARGN})
  target_link_libraries(${name} PRIVATE agon::sdk)
  set_target_properties(${name} PROPERTIES CXX_VISIBILITY_PRESET hidden
                                           VISIBILITY_INLINES_HIDDEN ON)
  target_link_options(${name} PRIVATE LINKER:--gc-sections
                      "LINKER:--version-script=${CMAKE_CURRENT_FUNCTION_LIST_DIR}/plugin.map")
  # Without a build type CMake does not optimise, and a game would be many times slower.
  target_compile_options(${name} PRIVATE $<$<CONFIG:>:-O2>)
endfunction()
