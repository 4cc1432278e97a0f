agon_bundled_plugin(pig)
