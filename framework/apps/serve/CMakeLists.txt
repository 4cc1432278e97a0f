# Each of these is a target of its own, on those before it.
foreach(folder wire site web tables play classroom ask ladder)
  add_subdirectory(${folder})
endforeach()
agon_module(serve host_ask host_classroom host_ladder host_play)
add_dependencies(host_serve web_pages)
