# A scenario and entries as they were written for the first release. Never edit them.
title: Something of everything
seed: 3
tournaments:
  - name: marks
    game: {type: nim, rows: [1, 1]}
    format: gauntlet
    deals: 2
    limits: {move_seconds: 2, match_seconds: 9, start_seconds: 20, memory_mb: 600}
    entrants:
      - {file: entries/ada.py, options: {bold: true}}
      - {file: entries/lin.cpp}
      - {name: speaker, command: [python3, speaker.py], folder: entries/speaker}
    against: [perfect]
    expect: {ada.faults: 0, lin.faults: 0, speaker.faults: 0, lin.wins: 2, speaker.wins: 2}
  - name: league
    game: {type: prisoners_dilemma, rounds: 5}
    entrants: [tit_for_tat, {type: defector, name: rogue}]
    expect: {rogue.mean_payoff: 9, head_to_head.tit_for_tat.rogue.mean_payoff: {near: 4, within: 0.1}}
  - {name: swiss, game: nim, format: swiss, rounds: 2, entrants: [random, perfect, memorised]}
  - {name: cup, game: nim, format: knockout, entrants: [random, perfect, memorised]}
  - {name: tuning, game: bluff, deals: 9, entrants: [random, weigh], sweep: {game.players: [2, 3]}}
analyses:
  - {name: simulate, type: simulate, game: werewolf, matches: 50}
  - {name: evaluate, type: evaluate, game: kuhn_poker, strategies: random}
  - {name: solve, type: solve, game: guess_who, expect: {value: 63/100}}
  - {name: cfr, type: cfr, game: kuhn_poker}
  - {name: exploitability, type: exploitability, game: kuhn_poker, strategy: random}
  - {name: nash, type: nash, game: {type: prisoners_dilemma, rounds: 1}}
  - {name: evolution, type: evolution, tournament: league}
  - {name: compare, type: compare, tournament: league, a: rogue, b: tit_for_tat}
  - {name: overall, type: overall, tournaments: [swiss, cup]}
  - {name: position, type: nim.position, rows: [1, 3, 4]}
  - {name: odds, type: bluff.odds, dice: 15, bid: 9x5, hand: [5, 5, 2, 3]}
  - {name: map, type: guess_who.map, pool: 6}
  - {name: bust, type: flip7.odds, hand: [12, 11]}
  - {name: round, type: flip7.round}
  - {name: pact, type: coup.coalition, matches: 20}
  - name: wolves
    type: werewolf.model
    sweep: {players: {from: 6, to: 8, step: 2}}
    chart: {kind: bars, y: wolves_win, reference: 1/sqrt(players)}
grading:
  rules:
    - {tournament: marks, against: perfect, payoff: [0, 0.5], points: 4}
  adjust: [{student: ada, points: 1, reason: a fine report}]
