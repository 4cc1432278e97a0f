# Axelrod's tournament. Keep this folder to yourself, and hand out only kit/.
title: "my_project: the final"
seed_file: final.seed    # whoever knows it can work out when each match ends
aliases: true            # also writes published.html, which names no student

tournaments:
  - name: marks
    # After each round the match ends with this chance, so it lasts 100 rounds on average.
    game: {type: prisoners_dilemma, end_chance: 1%}    # add `noise: 5%` for a harder course
    self_play: true
    deals: 20    # so many lengths, the same for every pair
    limits: {move_seconds: 1, match_seconds: 5, memory_mb: 512}
    entrants:
      - submissions: handins    # or the zip from your course's platform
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
  - name: evolution
    about: All start with equal shares of a population, and each share grows with what it earns.
    type: evolution
    tournament: marks
    generations: 200

grading:
  rules:
    # No points for the last, all for the top tenth, and a straight line between. The strategies
    # above are ranked too. Plain ranks also do, as in [20, 1].
    - {tournament: marks, rank: [100%, 10%], points: 10}
  # worksheet: Grades.csv
  # adjust: [{student: 123, points: -1, reason: a day late}]
