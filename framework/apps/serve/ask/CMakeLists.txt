agon_module(ask host_site)
