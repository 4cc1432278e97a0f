agon_bundled_plugin(bluff agon::exact)
