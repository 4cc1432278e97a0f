agon_module(report host_base host_results)

# The style sheet is compiled in, so that the program needs no file of its own to write a page.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS html/page.css)
file(READ html/page.css style_sheet)
file(CONFIGURE OUTPUT page_css.inc CONTENT "R\"css(@style_sheet@)css\"\n" @ONLY)
target_include_directories(host_report PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
