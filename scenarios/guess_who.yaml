title: "Guess Who: how much should you risk when behind?"
about: >
  Two players each search 20 candidates for a secret person by yes-or-no questions, and whoever is
  down to one candidate wins. Halving the candidates is the safe way. Is it the best way, or should
  the score change how one plays?

analyses:
  - name: map
    about: >
      The chance of the player to move, for every pair of pools. With the upper hand, halving is
      best. In the weeds, halving arrives a question too late, so the best question is a gamble on
      few candidates. The path is one match of a halving player against a bold one.
    type: guess_who.map
    pool: 20
    strategies: [halving, bold]
    expect: {value: 63/100, map.20.5.value: 9/50, map.10.9.value: 3/5}

  - name: twenty
    about: The general solver, which knows only the rules, finds the same chance at the start.
    type: solve
    game: guess_who
    expect: {value: 63/100}

  - name: in_the_weeds
    about: >
      With 20 candidates against 5, the best question names 4 of them (or the other 16): the largest
      power of two below the other player's pool.
    type: solve
    game: {type: guess_who, pool: [20, 5]}
    expect: {value: 9/50}

  - name: not_behind
    about: >
      It is a common mistake to gamble whenever one has more candidates. With 10 against 9, both
      need as many halvings, so the mover still has the upper hand.
    type: solve
    game: {type: guess_who, pool: [10, 9]}
    expect: {value: 3/5}

  - name: both_halve
    about: If both always halve, the second player wins less than a quarter of the time.
    type: evaluate
    game: guess_who
    strategies: [halving]
    expect: {payoffs.0: 19/25}

  - name: last_moment
    about: >
      A single gamble on one candidate, made when the other is sure to finish next turn, wins some
      of that back.
    type: evaluate
    game: guess_who
    strategies: [halving, hail_mary]
    expect: {payoffs.1: 8/25}

  - name: in_good_time
    about: Gambling as soon as one is in the weeds lifts the second player from 24% to 38%.
    type: evaluate
    game: guess_who
    strategies: [halving, bold]
    expect: {payoffs.0: 31/50}

  - name: first_move
    about: >
      What moving first is worth with equal pools. In the boxed game, the final guess costs a turn
      and may be risked early, which helps the player who trails. Its 24 faces give 5/9, where the
      plain race gives 91/144.
    type: solve
    game: guess_who
    sweep: {game.pool: {from: 2, to: 32}, game.final_guess: [false, true]}
    chart: {kind: line, title: The first player's chance, x: game.pool, y: value, x_label: candidates each, y_label: chance}
    expect: {sweep.24.false.value: 91/144, sweep.24.true.value: 5/9, sweep.4.true.value: 9/16}

tournaments:
  - name: league
    about: The three strategies and random questions, each against each from both seats.
    game: guess_who
    deals: 20000
    entrants: [bold, hail_mary, halving, random]
    expect:
      head_to_head.bold.halving.mean_payoff: {near: 0.57, within: 0.01}
      head_to_head.hail_mary.halving.mean_payoff: {near: 0.54, within: 0.01}
