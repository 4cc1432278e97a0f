add_test(NAME docs.reference_is_current
         COMMAND python3 ${PROJECT_SOURCE_DIR}/.ci/docs.py $<TARGET_FILE:agon> --check)
add_test(NAME docs.links_lead_somewhere
         COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/links.py ${PROJECT_SOURCE_DIR})
