agon_module(course host_intake host_report host_scenario)
