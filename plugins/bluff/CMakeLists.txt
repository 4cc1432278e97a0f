agon_bundled_plugin(bluff agon::exact agon::learning)
agon_embed(bluff_code ${CMAKE_CURRENT_SOURCE_DIR}/network.txt network.inc)
