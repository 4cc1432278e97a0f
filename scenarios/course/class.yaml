title: A class tournament in Nim
about: >
  Seven hand-ins, each named for how it plays, meet three fixed opponents. The run writes grades, the
  filled worksheet, and a feedback page for each.
seed: 1    # leave it out in a real final, which then gets a secret one
aliases: true

tournaments:
  - name: marks
    game: {type: nim, rows: [3, 5, 7, 9]}
    format: gauntlet
    deals: 100
    limits: {move_seconds: 0.2}
    entrants: [{submissions: handins}]
    against: [random, memorised, perfect]
    expect:
      nim_sum.rank: 1
      nim_sum.faults: 0
      head_to_head.nim_sum.perfect.mean_payoff: 1/2
      head_to_head.greedy.perfect.mean_payoff: 0
      unfinished.wins: 0

grading:
  rules:
    - {tournament: marks, against: random, payoff: [0.5, 0.9], points: 4}
    - {tournament: marks, against: memorised, payoff: [0.1, 0.9], points: 4}
    - {tournament: marks, against: perfect, payoff: 0.4, points: 2}
  adjust: [{student: pairs, points: -1, reason: a day late}]
  worksheet: worksheet.csv
