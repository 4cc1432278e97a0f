agon_module(scenario host_plugins host_tournament host_entries host_course agon::expression)
agon_embed(host_scenario schema_frame.yaml schema_frame.inc)
