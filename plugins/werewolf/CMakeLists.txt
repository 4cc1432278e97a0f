agon_bundled_plugin(werewolf agon::exact)
