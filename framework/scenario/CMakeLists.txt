agon_module(scenario host_plugins host_tournament host_entries host_course agon::expression)
