agon_bundled_plugin(solvers agon::exact)
