agon_bundled_plugin(textbook agon::exact)
