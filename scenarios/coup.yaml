title: "Coup: do pacts help, and do they last?"
about: >
  In Coup everyone has two hidden cards and may claim the power of any card, until someone
  challenges the claim. Only one player can win. Players say that a pact helps all the same, and
  that pacts crumble towards the end. Both can be measured.

tournaments:
  - name: league
    about: >
      One table of four. `honest` never lies and `bluffer` lies at random; both seldom challenge.
      `counter` weighs every claim, and lies where it expects no challenge.
    game: coup
    deals: 2000
    entrants: [random, honest, bluffer, counter]
    expect:
      counter.mean_payoff: {near: 0.75, within: 0.03}
      random.mean_payoff: {below: 0.01}

  - name: duels
    about: The same strategies in pairs, with one that lies whenever it can.
    game: {type: coup, players: 2}
    deals: 2000
    entrants: [random, honest, bluffer, {type: bluffer, name: liar, rate: 1}, counter]
    expect:
      counter.rank: 1
      head_to_head.counter.liar.mean_payoff: {above: 0.8}

analyses:
  - name: pact
    about: >
      Two of five players neither attack, block nor challenge each other. If one turns on the
      other, the other hits back. What is the pact worth, and when does it pay to break it?
    type: coup.coalition
    players: 5
    members: 2
    matches: 20000
    expect:
      alone: {near: 0.2, within: 0.01}
      together: {near: 0.33, within: 0.015}
      betrayal.5.gain_high: {below: 0}
      betrayal.3.gain: {near: 0, within: 0.03}

  - name: trusting_pact
    about: The same pact with a partner who stays loyal whatever is done to it.
    type: coup.coalition
    matches: 10000
    retaliate: false
    expect:
      betrayal.5.gain_high: {below: 0}
      betrayal.3.gain: {near: 0.02, within: 0.025}

  - name: sample
    about: A match of three, with the secrets shown.
    type: simulate
    game: {type: coup, players: 3}
    strategies: [counter, bluffer, honest]
    matches: 2000
    sample: true
    expect: {payoffs.0: {above: 0.5}}
