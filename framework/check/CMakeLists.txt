agon_module(check host_plugins)
