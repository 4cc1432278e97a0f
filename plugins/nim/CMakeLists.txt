agon_bundled_plugin(nim)
