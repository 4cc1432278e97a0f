# The final's rules, limits and strategies, on other deals. There, your classmates play too.
title: "my_project: practice"

tournaments:
  - name: practice
    game: {type: prisoners_dilemma, end_chance: 1%}
    self_play: true
    deals: 20
    limits: {move_seconds: 1, match_seconds: 5, memory_mb: 512}
    entrants:
      - file: bot.py    # add more files, to try your guesses at the class
      - tit_for_tat
      - tit_for_two_tats
      - contrite_tit_for_tat
      - win_stay_lose_shift
      - grudger
      - gradual
      - joss
      - prober
      - {type: memory_one, name: extortioner}
      - random

analyses:
  - {name: evolution, type: evolution, tournament: practice, generations: 200}
