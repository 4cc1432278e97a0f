title: When to doubt in Bluff

about: >
  In Bluff all roll in secret and bid on how many dice show a face, with stars as jokers. A rule of
  thumb says: doubt a bid whose chance is under one in eight. What are those chances, what does the
  rule win, and where does it fail?

tournaments:
  - name: own_dice
    about: What is looking into one's own cup worth? Both sides doubt under one in eight.
    game: {type: bluff, players: 2}
    deals: 5000
    entrants:
      - {type: threshold, name: counting}
      - {type: threshold, name: blind, own_dice: false}
    expect: {counting.mean_payoff: {near: 0.807, within: 0.015}}

  - name: one_in_eight
    about: >
      Fifteen close calls, each wrong one time in eight, bring at most four errors with a chance of
      0.969. A common mistake reads that as winning 19 matches in 20. But an error can cost several
      dice, bids lose dice too, and the others count as well. Here is what the rule wins at a table
      of three, where a fair share is a third.
    game: {type: bluff, players: 3}
    deals: 5000
    entrants:
      - {type: threshold, name: one_in_eight}
      - {type: threshold, name: one_in_three, doubt_below: 1/3}
      - weigh
    expect:
      one_in_eight.mean_payoff: {near: 0.35, within: 0.015}
      weigh.mean_payoff: {near: 0.405, within: 0.015}

  - name: best_threshold
    about: Is one in eight the right place to draw the line against a player who draws it there?
    game: {type: bluff, players: 2}
    deals: 2000
    entrants:
      - {type: threshold, name: tuned}
      - {type: threshold, name: one_in_eight}
    sweep: {entrants.tuned.doubt_below: [0.025, 0.05, 0.125, 0.2, 0.3, 0.4, 0.5, 0.6]}
    expect:
      sweep.0.05.tuned.mean_payoff: {near: 0.46, within: 0.025}
      sweep.0.2.tuned.mean_payoff: {near: 0.46, within: 0.025}

  - name: solved_ending
    about: >
      What does a solved ending add over whole matches? `endgame` plays as `weigh` until each side
      has one die. An equilibrium cannot be exploited, but it does not set out to exploit either.
    game: {type: bluff, players: 2}
    deals: 20000
    entrants: [endgame, weigh, threshold]
    expect:
      head_to_head.endgame.threshold.mean_payoff: {near: 0.536, within: 0.007}
      head_to_head.weigh.threshold.mean_payoff: {near: 0.527, within: 0.007}
      head_to_head.endgame.weigh.mean_payoff: {near: 0.5, within: 0.004}

analyses:
  - name: nine_fives
    about: >
      How likely are nine fives among 15 dice? An unseen die is a five or a star with 1/3, and the
      bid needs at least nine. Summing over "more than nine" is a common mistake.
    type: bluff.odds
    dice: 15
    bid: 9x5
    expect: {probability: 147449/4782969, doubt: true}

  - name: two_in_hand
    about: >
      With two fives among four dice of your own, seven of the other eleven must match. That is
      still a bid to doubt.
    type: bluff.odds
    dice: 15
    bid: 9x5
    hand: [5, 5, 2, 3]
    expect: {probability: 2281/59049, doubt: true}

  - name: one_too_few
    about: >
      A common mistake gives 0.122 for the hand above. That is the chance of six of eleven, which
      takes a third matching die in the hand.
    type: bluff.odds
    dice: 15
    bid: 9x5
    hand: [5, 5, star, 3]
    expect: {probability: 89/729}

  - name: crib_sheet
    about: Which bids fall under one in eight?
    type: bluff.sheet
    expect:
      numbers.9.15: {near: 0.0308, within: 0.0001}
      numbers.7.11: {near: 0.0386, within: 0.0001}
      stars.3.10: {near: 0.2248, within: 0.0001}

  - name: one_die_each
    about: With one die each the game is small enough to solve. What is the opener's chance?
    type: cfr
    game: &ending {type: bluff, players: 2, dice: 1}
    target: 0.0001
    expect: {value: {near: 251/516, within: 0.0003}}

  - name: rule_exploited
    about: >
      The rule never bluffs, so its bids give its die away. How much more than half of these
      endings does an opponent win who knows the rule?
    type: exploitability
    game: *ending
    strategy: threshold
    expect: {exploitability: 31/72}

  - name: equilibrium_exploited
    about: And how much more against the solved ending?
    type: exploitability
    game: *ending
    strategy: endgame
    expect: {exploitability: {below: 0.001}}

  - name: two_against_one
    about: >
      Each round begins afresh, so the rounds can be solved one by one from the last. That reaches
      the whole game with two dice against one.
    type: cfr
    game: &ahead {type: bluff, players: 2, dice: [2, 1]}
    expect: {value: {near: 0.8095, within: 0.003}}

  - name: opening_with_two_dice
    about: How does that equilibrium play, when the one with two dice opens?
    type: bluff.advice
    game: *ahead

  - name: opening_with_one_die
    about: And when the one with a single die opens?
    type: bluff.advice
    game: {type: bluff, players: 2, dice: [1, 2]}
