agon_bundled_plugin(coup agon::learning)
agon_embed(coup_code ${CMAKE_CURRENT_SOURCE_DIR}/network.txt network.inc)
