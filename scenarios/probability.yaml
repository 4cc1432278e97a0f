title: "Tools of probability: expectation, conditions and Bayes"
about: >
  To judge a move in a game of chance one needs three tools: random variables and their
  expectation, conditional probability, and Bayes' theorem. Each is worked out here on a small
  example, in exact fractions.

analyses:
  - name: one_die
    about: >
      A random variable gives each outcome a number. The face of a die is a discrete one: it takes
      six values, each with the same chance.
    type: probability
    dice: 1d6
    variable: d1
    expect: {expectation: 7/2, variance: 35/12, distribution.4.probability: 1/6}

  - name: birth_weight
    about: >
      A continuous quantity takes any single value with chance 0, so one asks about ranges. Of the
      children born in Germany in 2008, about 37% weighed 3000 to 3500 grams and 30% weighed 3500
      to 4000. How likely is a weight from 3000 to 4000 grams?
    type: probability
    intervals: [{from: 3000, to: 3500, p: 37%}, {from: 3500, to: 4000, p: 30%}]
    between: [3000, 4000]
    expect: {probability: 67%}

  - name: bell_curve
    about: >
      The same question, if weights are taken to be normal with a mean of 3400 grams and a standard
      deviation of 500.
    type: probability
    normal: {mean: 3400, sd: 500}
    between: [3000, 4000]
    expect: {probability: {near: 0.67307, within: 0.00001}}

  - name: is_it_fair
    about: >
      For a stake of 2 euros you roll a die and receive its face in euros. A game is fair when the
      expected payoff, after the stake, is 0. This one favours the player.
    type: probability
    dice: 1d6
    variable: d1 - 2
    expect: {expectation: 3/2, fair: false}

  - name: play_or_pass
    about: >
      The same bet as a game in which one may also pass, solved for each stake. It is worth playing
      until the stake reaches the die's expectation of 3.50 euros.
    type: solve
    game: dice_bet
    sweep: {game.stake: {from: 0, to: 5, step: 0.5}}
    chart: {kind: line, title: What the bet is worth, y: value, x_label: stake, y_label: expected payoff}
    expect: {sweep.2.value: 3/2, sweep.3.value: 1/2, sweep.4.value: 0}

  - name: seven_after_a_four
    about: >
      The first of two dice shows 4. How likely is a sum of 7? What is known becomes the new sample
      space.
    type: probability
    dice: 2d6
    event: sum == 7
    given: d1 == 4
    expect: {probability: 1/6}

  - name: a_four_in_a_seven
    about: "Bayes' theorem turns the question round: the sum is 7; how likely was a 4 first?"
    type: probability
    dice: 2d6
    event: d1 == 4
    given: sum == 7
    expect: {probability: 1/6, prior: 1/6, evidence: 1/6, likelihood: 1/6}

  - name: the_order_matters
    about: >
      Those two answers agree only because both events have the same chance. It is a common mistake
      to take P(A | B) for P(B | A). After a 5, a sum of at least 9 has chance 1/2; but given such a
      sum, a 5 came first with chance 3/10.
    type: probability
    dice: 2d6
    event: d1 == 5
    given: sum >= 9
    expect: {probability: 3/10, prior: 1/6, evidence: 5/18, likelihood: 1/2}

  - name: thirty_dice
    about: The sum of many dice, counted exactly, is already close to a bell curve.
    type: probability
    dice: 30d6
    variable: sum
    expect: {expectation: 105, variance: 175/2}
