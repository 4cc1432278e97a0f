agon_bundled_plugin(dice agon::expression)
