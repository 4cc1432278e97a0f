agon_module(ladder host_course host_site)
