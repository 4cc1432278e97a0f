agon_bundled_plugin(poker)
