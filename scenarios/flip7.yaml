title: "Flip 7: should you risk more when you are behind?"
about: >
  In Flip 7 you draw cards for points until you stay or a number repeats, which costs the round's
  points. The first to 200 usually wins. Counting cards tells you which choice brings more points,
  but points are not the aim: the win is. How far do the two part, and what is the difference worth?

tournaments:
  - name: league
    about: >
      Two players. `timid` and `stay_at` stay at 15 and 25 points. `expectation` counts the cards
      and plays for points; `catch_up` counts them and plays for the chance of winning.
    game: {type: flip7, players: 2}
    deals: 2000
    entrants: [{type: stay_at, name: timid, points: 15}, stay_at, expectation, catch_up]
    expect:
      catch_up.rank: 1
      expectation.rank: 2
      timid.rank: 4
      head_to_head.catch_up.expectation.mean_payoff: {near: 0.555, within: 0.025}
      head_to_head.expectation.stay_at.mean_payoff: {near: 0.58, within: 0.02}

  - name: four_players
    about: Does minding the totals still pay against three players for points? A fair share is 1/4.
    game: {type: flip7, players: 4}
    format: gauntlet
    deals: 1000
    entrants: [catch_up]
    against: [expectation]
    expect: {catch_up.mean_payoff: {near: 0.315, within: 0.025}}

analyses:
  - name: one_card
    about: You hold 12, 11 and 10, and all other cards are in the deck. Is one more worth it?
    type: flip7.odds
    hand: [12, 11, 10]
    expect: {bust: 30/91, gain: -642/91}

  - name: one_round
    about: >
      One round alone, without action cards. How much does the simple rule "stay at 25" lose
      against the best play?
    type: flip7.round
    deck: no_actions
    expect:
      best: {near: 20.229105, within: 1e-6}
      stay_at: 25
      stay_at_score: {near: 19.84215, within: 1e-6}

  - name: numbers_only
    about: The same with the numbers alone.
    type: flip7.round
    deck: numbers
    expect:
      best: {near: 18.565218, within: 1e-6}
      stay_at: 23
      stay_at_score: {near: 18.521226, within: 1e-6}

  - name: comeback
    about: >
      Your rival has 120 points and plays for points. At what score should you stay in the next
      round, and how much more often do you win by minding the totals?
    type: flip7.comeback
    matches: 4000
    expect:
      risk.-60.stay_at: {below: 15}
      level_stay_at: 26
      risk.60.stay_at: {above: 29}
      played.0.gain: {near: 0.075, within: 0.025}
      played.100.gain: {above: 0.01}

  - name: sample
    about: A short match of three, card by card.
    type: simulate
    game: {type: flip7, target: 60}
    strategies: [stay_at, expectation, catch_up]
    matches: 2000
    sample: true
    expect: {round_score: {near: 20.5, within: 2}}
