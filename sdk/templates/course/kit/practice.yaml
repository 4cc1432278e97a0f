# The final's rules, limits and opponents, on other deals.
title: "my_project: practice"

tournaments:
  - name: practice
    game: bluff
    format: gauntlet
    deals: 200
    limits: {move_seconds: 1, match_seconds: 5, memory_mb: 512}
    entrants: [{file: bot.py}]
    against: [@OPPONENTS@]
