title: Solving Liar's Dice
about: >
  Two players hide one die each, and bid in turn on what both dice show until one doubts the
  other. Is it better to open or to answer, and how much does the wild face matter?

tournaments:
  - name: league
    about: What is an equilibrium worth against random play, and against a roughly solved policy?
    game: liars_dice
    deals: 50000
    entrants:
      - random
      - {type: cfr, name: rough, target: 0.1}
      - {type: cfr, name: solved, target: 0.001}
    expect:
      head_to_head.solved.random.mean_payoff: {above: 0.5}
      head_to_head.solved.rough.mean_payoff: {above: 0}

analyses:
  - name: sixes_wild
    about: With sixes wild, the opener loses 7/258 a match.
    type: cfr
    game: liars_dice
    target: 0.0001
    expect:
      value: {near: -7/258, within: 0.0002}
      information_sets: 24576

  - name: nothing_wild
    about: With no wild face the opener loses 1/9, about four times as much.
    type: cfr
    game: {type: liars_dice, wild: false}
    target: 0.0001
    expect: {value: {near: -1/9, within: 0.0002}}

  - name: at_random
    about: What does someone gain who knows that the other player bids and doubts at random?
    type: exploitability
    game: liars_dice
    strategy: random
    expect: {exploitability: {near: 0.780744, within: 0.000001}}

  - name: by_sides
    about: Does the opener's lot change with the number of sides on a die?
    type: cfr
    game: liars_dice
    target: 0.001
    sweep: {game.sides: {from: 2, to: 6}}
    chart: {kind: bars, y: value, title: What the game is worth to the opener}
    expect: {sweep.6.value: {near: -7/258, within: 0.002}}
