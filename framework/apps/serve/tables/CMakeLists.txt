agon_module(tables host_site)
agon_embed(host_tables classics.yaml classics_yaml.inc)
