agon_bundled_plugin(matrix agon::gambit agon::expression)
