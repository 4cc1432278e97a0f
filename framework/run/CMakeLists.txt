agon_module(run host_scenario host_store host_report)
