title: A tour of agon
about: >
  Three tournaments and a few exact answers, to show what a scenario can ask. Each of the other
  scenarios in this folder takes one game much further.
seed: 7

tournaments:
  - name: bluff_league
    about: >
      Three players bid on dice that only their owners see. "blind" doubts any bid with less than one
      chance in eight, "threshold" does the same but counts its own dice, and "weigh" compares the
      dice that it expects to lose by doubting and by each raise.
    game: {type: bluff, players: 3}
    deals: 2000
    entrants:
      - random
      - {type: threshold, name: blind, own_dice: false}
      - threshold
      - weigh
    expect:
      random.rank: 4
      blind.rank: 3

  - name: nim_on_paper
    about: >
      Nim on a board that is drawn anew for each deal. "memorised" knows five safe positions by
      heart, "perfect" knows the theory, and "mcts" knows only the rules and searches.
    game: nim_paper
    deals: 200
    entrants: [random, memorised, {type: mcts, simulations: 300}, perfect]
    expect:
      perfect.rank: 1
      random.rank: 4

  - name: when_to_doubt
    about: >
      How unlikely should a bid be before you doubt it? One threshold is swept against a fixed
      opponent, on the same deals throughout.
    game: {type: bluff, players: 2}
    deals: 2000
    entrants:
      - {type: threshold, name: tuned}
      - {type: threshold, name: one_in_eight}
    sweep:
      entrants.tuned.doubt_below: {from: 0.05, to: 0.7, step: 0.05}
    chart: {x_label: doubts a bid whose chance is below, y_label: share of matches won}

analyses:
  - name: counting_your_dice
    about: Is "threshold" really better than "blind", or was it luck?
    type: compare
    tournament: bluff_league
    a: threshold
    b: blind
    expect: {verdict: a}

  - name: nine_fives
    about: >
      Fifteen dice are in play, and you hold two fives among your four. Stars count as any number.
      Should you believe a bid of nine fives?
    type: bluff.odds
    dice: 15
    bid: 9x5
    hand: [5, 5, 2, 3]
    expect: {probability: 2281/59049, doubt: true}

  - name: guess_who
    about: With twenty faces each and perfect questions, how often does the first player win?
    type: solve
    game: guess_who
    expect: {value: 63/100}

  - name: kuhn_poker
    about: The smallest poker, solved. The first player loses 1/18 of a chip a hand.
    type: cfr
    game: kuhn_poker
    target: 0.0001
    expect: {value: {near: -1/18, within: 0.0002}}

  - name: wolves
    about: >
      The werewolves' exact chance of winning when the village lynches at random, by the number of
      players and of wolves.
    type: werewolf.model
    sweep: {players: {from: 3, to: 24}, wolves: {from: 1, to: 5}}
    expect: {sweep.12.3.wolves_win: 193/231}
