title: What should one bid?
about: >
  Two bidders each value the good at one of 0, 2, 4, 6 and 8, all as likely, and know only their own
  value. The higher bid wins, and a tie is drawn by lot.

analyses:
  - name: second_price
    about: Where the winner pays the other's bid, bidding one's value is an equilibrium.
    type: nash
    strategies: &truthful {type: formula, move: value}
    game:
      type: formula
      values: &values {from: 0, to: 8, step: 2}
      moves: &bids {from: 0, to: 8}
      score: own
      payoff: "wins * (value - others_max)"
    expect: {is_equilibrium: true, payoffs.0: 8/5}

  - name: first_price_truthful
    about: Where the winner pays its own bid, the same rule earns nothing.
    type: nash
    strategies: *truthful
    game: &first_price
      type: formula
      values: *values
      moves: *bids
      score: own
      payoff: "wins * (value - own)"
    expect: {is_equilibrium: false, payoffs.0: 0}

  - name: first_price_shaded
    about: Bidding half of one's value is an equilibrium there.
    type: nash
    strategies: {type: formula, move: value / 2}
    game: *first_price
    expect: {is_equilibrium: true, payoffs.0: 7/5}

  - name: all_pay
    about: >
      If both pay their bids for a prize of 5, no pure equilibrium is left, and the bidding burns
      most of the prize.
    type: nash
    game: {type: formula, moves: {from: 0, to: 4}, score: own, payoff: "5 * wins - own"}
    expect: {pure: 0}
