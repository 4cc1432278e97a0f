agon_bundled_plugin(flip7)
