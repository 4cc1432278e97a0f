# The final. Keep this folder to yourself, and hand out only kit/.
title: "my_project: the final"
seed_file: final.seed    # whoever knows it can work out every deal
aliases: true            # also writes published.html, which names no student

tournaments:
  - name: marks
    game: bluff
    format: gauntlet
    deals: 1000
    limits: {move_seconds: 1, match_seconds: 5, memory_mb: 512}
    entrants: [{submissions: handins}]    # or the zip from Moodle, ILIAS or Canvas
    against: [random, {type: mcts, name: searcher, simulations: 100}]

grading:
  # Each rule gives no points at its first mean payoff, and all of them at its second.
  # Where all play at random, a seat averages @EVEN@.
  rules:
    - {tournament: marks, against: random, payoff: [@EVEN@, @GOOD@], points: 4}
    - {tournament: marks, against: searcher, payoff: [@POOR@, @EVEN@], points: 6}
  # worksheet: Grades.csv
  # adjust: [{student: 123, points: -1, reason: a day late}]
