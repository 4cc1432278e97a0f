agon_bundled_plugin(coup)
