title: Solving small poker
about: >
  How should one bluff? In Kuhn and Leduc poker the question has an exact answer: a policy
  against which no opponent can gain, even one who knows it.

tournaments:
  - name: leduc
    about: >
      A policy that cannot be exploited does not set out to exploit others. The fully solved one
      loses to nobody, yet a roughly solved one can win more from random play, and so lead the
      standings. The head-to-head results tell the two apart.
    game: leduc_poker
    deals: 100000
    entrants:
      - random
      - {type: cfr, name: rough, target: 0.25}
      - {type: cfr, name: solved, target: 0.001}
    expect:
      head_to_head.solved.random.mean_payoff: {above: 0.6}
      head_to_head.solved.rough.mean_payoff: {above: 0}

analyses:
  - name: kuhn
    about: >
      Three cards and one bet. The first player loses 1/18 of a chip a hand. It may bluff with a
      jack at any rate up to 1/3, as long as it bets a king three times as often. The second
      player has no such freedom: it bluffs a jack, and calls with a queen, one time in three.
    type: cfr
    game: kuhn_poker
    target: 0.00001
    expect:
      value: {near: -1/18, within: 0.00002}
      information_sets: 12

  - name: kuhn_at_random
    about: What does someone gain who knows that the other player moves at random?
    type: exploitability
    game: kuhn_poker
    strategy: random
    expect: {exploitability: 11/24, best_response_payoffs.1: 5/12}

  - name: kuhn_safe_play
    about: >
      A common mistake is to take an equilibrium for the best way to beat a weak player. In the
      second seat, a best response to random play wins 5/12 a hand; the equilibrium wins only 1/6.
    type: evaluate
    game: kuhn_poker
    strategies: [random, {type: cfr, target: 0.00001}]
    expect: {payoffs.1: {near: 1/6, within: 0.001}}

  - name: leduc_at_random
    about: With two rounds and larger bets, random play gives away far more.
    type: exploitability
    game: leduc_poker
    strategy: random
    expect: {exploitability: {near: 2.373611, within: 0.000001}}

  - name: leduc_solved
    about: Six cards, an open card and two rounds of betting. Here too it is better to act second.
    type: cfr
    game: leduc_poker
    target: 0.0001
    expect:
      value: {near: -0.0856, within: 0.0002}
      information_sets: 288
