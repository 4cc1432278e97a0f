title: "Werewolf: how many wolves make a fair game?"
about: >
  By night the wolves kill a villager; by day everyone votes on who dies. If nobody knows anything,
  the vote hits any of the living with the same chance, and each side's chance can be worked out
  exactly. The first three charts follow Migdał's model (arXiv 1009.1031), in which a day comes
  first and the wolves must outnumber the rest. Then come the rules as most tables play them, and
  players who talk.

analyses:
  - name: one_wolf
    about: >
      One wolf among an even number of players: the exact chance, and 50,000 matches for each dot.
      The curve is often quoted as 1/√n, which is drawn dashed. It is in fact close to √(2/πn), a
      fifth lower.
    type: werewolf.model
    wolves: 1
    first: day
    win: majority
    matches: 50000
    sweep: {players: {from: 2, to: 50, step: 2}}
    chart:
      kind: line
      title: One wolf's chance
      y: wolves_win
      dots: simulated
      reference: 1/sqrt(players)
      y_label: the wolf's chance
    expect:
      sweep.4.wolves_win: 3/8
      sweep.4.simulated: {near: 3/8, within: 0.01}
      sweep.50.wolves_win: {near: 0.1128, within: 0.001}
      sweep.50.simulated: {near: 0.1128, within: 0.006}

  - name: any_pack
    about: >
      The wolves' chance for up to 51 players and 10 wolves, exactly and from 1,000 matches a cell.
      More wolves than players is undefined, not a chance of 0.
    type: werewolf.model
    first: day
    win: majority
    matches: 1000
    sweep: {players: {from: 1, to: 51}, wolves: {from: 1, to: 10}}
    chart:
      - {kind: heat_map, title: "The wolves' chance, exact", x: players, y: wolves, value: wolves_win}
      - {kind: heat_map, title: "The wolves' chance, simulated", x: players, y: wolves, value: simulated}
    expect:
      sweep.9.2.wolves_win: 221/315
      sweep.12.3.wolves_win: 21/32
      sweep.12.3.simulated: {near: 21/32, within: 0.06}

  - name: root_of_the_players
    about: >
      With ⌊√n⌋ wolves among n players, the village gains with each pair of villagers and falls back
      at each square, where a wolf joins. Bars are exact, and dots are 50,000 matches each.
    type: werewolf.model
    wolves: sqrt
    first: day
    win: majority
    matches: 50000
    sweep: {players: {from: 2, to: 50, step: 2}}
    chart:
      kind: bars
      title: The village's chance against ⌊√n⌋ wolves
      y: village_wins
      dots: village_simulated
      y_label: the village's chance
    expect:
      sweep.12.village_wins: 11/32
      sweep.50.village_wins: {near: 0.291215, within: 0.000001}
      sweep.50.village_simulated: {near: 0.291215, within: 0.01}

  - name: odd_and_even
    about: >
      One more villager can hurt the village. Going from 4 players to 5 gives it no extra vote, and
      only makes each vote likelier to miss. So the wolf does better among an odd number. Starting
      with a night, which takes one villager, turns that round.
    type: werewolf.model
    wolves: 1
    win: majority
    sweep: {players: {from: 3, to: 20}, first: [day, night]}
    chart: {kind: line, title: One wolf that must outnumber the rest, x: players, y: wolves_win, y_label: the wolf's chance}
    expect: {sweep.4.day.wolves_win: 3/8, sweep.5.day.wolves_win: 8/15, sweep.5.night.wolves_win: 3/8}

  - name: usual_rules
    about: >
      At most tables the night comes first, and the wolves win as soon as they equal the rest. It
      is a common mistake to state those rules and calculate with Migdał's. Winning at parity takes
      the last vote from the village whenever the first day's crowd is even, which lifts one wolf
      among 5 players from 3/8 to 3/4.
    type: werewolf.model
    wolves: 1
    first: night
    sweep: {players: {from: 3, to: 20}, win: [parity, majority]}
    chart: {kind: line, title: One wolf when the night comes first, x: players, y: wolves_win, y_label: the wolf's chance}
    expect: {sweep.4.parity.wolves_win: 2/3, sweep.5.parity.wolves_win: 3/4, sweep.5.majority.wolves_win: 3/8}

  - name: played_at_random
    about: The full game with talk and votes, played at random, has the model's chance of 27/32.
    type: simulate
    game: {type: werewolf, players: 9, wolves: 2}
    matches: 100000
    expect: {wolves_win: {near: 27/32, within: 0.005}}

  - name: what_a_seer_is_worth
    about: >
      Nine players with two wolves, who all listen, remember votes, and lie when they are wolves.
      Each special role in turn takes the place of one villager, on the same deals. Reading the
      votes alone cuts the wolves' chance from 84% to 64%. A seer cuts it to 41%, far more than any
      other role does.
    type: simulate
    game: {type: werewolf, players: 9, wolves: 2}
    strategies: [sleuth]
    matches: 20000
    sweep:
      game.roles: [[], [seer], [healer], [witch], [hunter], [cupid]]
    chart: {kind: bars, title: The wolves' chance against each role, y: wolves_win, x_label: special roles, y_label: the wolves' chance}
    expect:
      sweep.[].wolves_win: {near: 0.64, within: 0.015}
      sweep.[seer].wolves_win: {near: 0.41, within: 0.015}
      sweep.[healer].wolves_win: {near: 0.59, within: 0.015}
      sweep.[witch].wolves_win: {near: 0.55, within: 0.015}
      sweep.[hunter].wolves_win: {near: 0.58, within: 0.015}
      sweep.[cupid].wolves_win: {near: 0.61, within: 0.015}

  - name: every_role
    about: With all five roles the village is the favourite. One match is shown, secrets and all.
    type: simulate
    game: {type: werewolf, players: 9, wolves: 2, roles: [seer, healer, witch, hunter, cupid]}
    strategies: [sleuth]
    matches: 20000
    sample: true
    expect: {wolves_win: {near: 0.29, within: 0.015}}

tournaments:
  - name: league
    about: >
      The three strategies take three seats each, and each plays whatever role it is dealt. A whole
      side wins together, so a good player lifts the bad ones beside it and the gaps are narrow.
    game: {type: werewolf, players: 9, wolves: 2, roles: [seer]}
    deals: 2000
    entrants: [sleuth, pack, random]
    expect:
      sleuth.mean_payoff: {near: 0.355, within: 0.015}
      pack.mean_payoff: {near: 0.31, within: 0.015}
      random.mean_payoff: {near: 0.3, within: 0.015}
