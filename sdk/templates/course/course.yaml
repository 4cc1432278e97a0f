# The final. Keep this folder to yourself, and hand out only kit/.
title: "my_project: the final"
seed_file: final.seed    # whoever knows it can work out every deal
aliases: true            # also writes published.html, which names no student

tournaments:
  - name: marks
    game: bluff
    format: gauntlet
    deals: @DEALS@
    limits: {move_seconds: 1, match_seconds: 5, memory_mb: 512}
    entrants: [{submissions: handins}]    # or the zip from your course platform
    against: [@OPPONENTS@]

grading:
  # Each rule gives no points at its first mean payoff, and all of them at its second.
  # They lie a little inside what was measured, so that luck decides neither end.
  rules:
@RULES@
  # worksheet: Grades.csv
  # adjust: [{student: 123, points: -1, reason: a day late}]
