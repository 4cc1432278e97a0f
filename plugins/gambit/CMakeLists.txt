agon_bundled_plugin(gambit agon::gambit)
