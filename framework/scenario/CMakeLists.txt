agon_module(scenario host_plugins host_tournament agon::expression)
