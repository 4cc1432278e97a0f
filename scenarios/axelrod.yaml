title: Does it pay to be nice?
about: >
  Nine classic strategies play the prisoner's dilemma against each other, 200 rounds a match, as
  in Robert Axelrod's tournaments. Both get 3 for cooperating and 1 for defecting; one who defects
  alone gets 5 and the other 0. Who scores most, who survives when success breeds, and what
  changes when one move in twenty comes out wrong, or when nobody knows which round is the last?

tournaments:
  - name: clean
    about: >
      Every move comes out as meant. The defector never scores less than its opponent, and still
      ends far behind the strategies that never defect first.
    game: prisoners_dilemma
    deals: 1000
    entrants: &classics
      - cooperator
      - defector
      - alternator
      - tit_for_tat
      - suspicious_tit_for_tat
      - tit_for_two_tats
      - generous_tit_for_tat
      - grudger
      - win_stay_lose_shift
    expect:
      head_to_head.defector.tit_for_tat.mean_payoff: 204
      head_to_head.tit_for_tat.defector.mean_payoff: 199
      head_to_head.tit_for_tat.grudger.mean_payoff: 600
      head_to_head.win_stay_lose_shift.defector.mean_payoff: 100
      tit_for_tat.mean_payoff: 524.625
      tit_for_tat.rank: 1
      defector.rank: 9

  - name: noisy
    about: >
      One move in twenty comes out as its opposite, and the other cannot tell a slip from spite. A
      slip starts a feud between two strategies that retaliate, so cooperation breaks down and
      those that exploit the forgiving ones come out ahead.
    game: {type: prisoners_dilemma, noise: 5%}
    deals: 1000
    entrants: *classics
    expect:
      alternator.rank: 1
      cooperator.rank: 9
      tit_for_tat.mean_payoff: {near: 454, within: 3}

  - name: open_ended
    about: >
      As in Axelrod's second tournament, each round may be the last, and each strategy also meets
      itself. The extortioner wins most of its matches, and pays dearly for it. Gradual,
      whose punishments grow, comes first.
    game: {type: prisoners_dilemma, end_chance: 0.346%}
    self_play: true
    deals: 200
    entrants:
      - tit_for_tat
      - contrite_tit_for_tat
      - gradual
      - grudger
      - win_stay_lose_shift
      - cooperator
      - joss
      - prober
      - {type: memory_one, name: extortioner}
      - defector
      - random
    expect:
      gradual.rank: 1
      extortioner.rank: {above: 8}

analyses:
  - name: clean_evolution
    about: >
      The strategies start with equal shares of a population, and each grows with what it earns.
      The exploiters die out; the six that never defect first then all earn the same.
    type: evolution
    tournament: clean
    generations: 100
    expect:
      shares.defector: {below: 0.001}
      shares.tit_for_tat: {near: 0.21, within: 0.01}

  - name: noisy_evolution
    about: >
      With noise, the grudger dies out too, since it cannot get on with its own kind. Generous tit
      for tat ends feuds, and becomes the most common although it ranked low in the tournament.
    type: evolution
    tournament: noisy
    generations: 200
    expect:
      shares.grudger: {below: 0.001}
      shares.generous_tit_for_tat: {near: 0.44, within: 0.03}

  - name: generosity
    about: >
      With noise, does forgiving one defection in three beat plain tit for tat? Not in this field,
      where it is exploited more than it gains.
    type: compare
    tournament: noisy
    a: generous_tit_for_tat
    b: tit_for_tat
    expect: {high: {below: 0}}

  - name: all_round
    about: Which strategy does best over both tournaments?
    type: overall
    tournaments: [clean, noisy]
    expect: {standings.1.rank_in_clean: 1}
