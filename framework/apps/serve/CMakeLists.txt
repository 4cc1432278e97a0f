# Each of these is a target of its own, on those before it.
foreach(folder wire site web)
  add_subdirectory(${folder})
endforeach()
agon_module(serve host_site)
add_dependencies(host_serve web_pages)
