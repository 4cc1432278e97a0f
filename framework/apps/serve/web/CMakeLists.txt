# The pages, bundled into share/agon/serve/.
find_program(AGON_ESBUILD esbuild REQUIRED)
set(folder ${PROJECT_BINARY_DIR}/share/agon/serve)
set(pages ${folder}/app.js ${folder}/app.css ${folder}/index.html ${folder}/icon.svg)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.ts *.css *.html *.svg)
add_custom_command(
  OUTPUT ${pages}
  DEPENDS ${sources} ${PROJECT_SOURCE_DIR}/framework/report/picture/picture.css
  COMMAND ${AGON_ESBUILD} app.ts index.html icon.svg --bundle --minify --target=es2020
          --loader:.html=copy --loader:.svg=copy --outdir=${folder} --log-level=warning
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  COMMENT "Bundling the server's pages")
add_custom_target(web_pages DEPENDS ${pages})
install(FILES ${pages} DESTINATION share/agon/serve)
