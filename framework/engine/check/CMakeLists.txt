agon_module(check host_registry)
