# The final's rules, limits and opponents, on other deals. The staff's own bots are not here.
title: "my_project: practice"

tournaments:
  - name: practice
    game: bluff
    format: gauntlet
    deals: 200
    limits: {move_seconds: 1, match_seconds: 5, memory_mb: 512}
    entrants: [{file: bot.py}]
    against: [@OPEN_OPPONENTS@]
