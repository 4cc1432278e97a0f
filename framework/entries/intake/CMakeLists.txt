agon_module(intake host_config host_model)
agon_embed(host_intake ${PROJECT_SOURCE_DIR}/sdk/templates/bot/bot.py starter.inc)
agon_embed(host_intake ${PROJECT_SOURCE_DIR}/sdk/templates/bot/search.py searcher.inc)
