# The server as its users meet it: scripted clients in *_test.js, and Chromium in *_page_test.js.
find_program(AGON_NODE node)
file(GLOB scripts CONFIGURE_DEPENDS *_test.js)
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  string(REGEX REPLACE "_test$" "" name ${name})
  add_test(NAME serve.${name} COMMAND ${AGON_NODE} ${script})
  set_tests_properties(
    serve.${name} PROPERTIES ENVIRONMENT AGON=$<TARGET_FILE:agon> TIMEOUT 300 SKIP_RETURN_CODE 77
                             DISABLED $<NOT:$<BOOL:${AGON_NODE}>>)
endforeach()
