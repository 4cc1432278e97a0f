# Each of these is a target of its own, on those before it.
foreach(folder wire site web tables play classroom)
  add_subdirectory(${folder})
endforeach()
agon_module(serve host_classroom host_play)
add_dependencies(host_serve web_pages)
