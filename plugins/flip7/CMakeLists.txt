agon_bundled_plugin(flip7 agon::exact)
