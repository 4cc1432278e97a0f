agon_module(scenario host_registry host_tournament agon::expression)
agon_embed(host_scenario schema_frame.yaml schema_frame.inc)
