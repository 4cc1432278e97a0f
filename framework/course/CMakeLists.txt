agon_module(course host_intake host_input host_report)
