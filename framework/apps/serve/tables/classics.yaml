# The games that a lecturer finds ready to open.
#
#   options  the game's parameters that a form may change; the theory holds for all their values
#   roles    the seats' names, where seats differ; else the class's moves are counted together
#   decides  what a first decision among numbers is called, and `given`, the number that it depends on
#   theory   `plays`, for each role, a move or a formula in `given` and `players`; or an `analyzer`
#            that takes the options. Without either, the server works out what it can.
#   bots     a strategy in place of the game's strongest
#   target   a formula in the `mean` of a table's numbers, shown beside the number that won
#   shrinks  the parameter that counts the seats, if a room may lower it to need fewer bots
#
# A room or match stores its entry, so these keys are part of the server's data format.

dilemma:
  title: Prisoner's dilemma
  about: Each does better by defecting, and both do better by cooperating.
  game: {type: prisoners_dilemma, rounds: 1}
  options: [rounds, reward, sucker, temptation, punishment]
  rounds: 5

ultimatum:
  title: Ultimatum
  about: One proposes how to split 10 coins. The other takes it, or leaves both with nothing.
  rules: >-
    There are 10 coins. The proposer offers some of them to the responder. If the responder accepts,
    the proposer keeps the rest. If the responder rejects the offer, both get nothing.
  game:
    type: tree
    root:
      seat: 0
      moves:
        offer 0: {seat: 1, moves: {accept: [10, 0], reject: [0, 0]}}
        offer 1: {seat: 1, moves: {accept: [9, 1], reject: [0, 0]}}
        offer 2: {seat: 1, moves: {accept: [8, 2], reject: [0, 0]}}
        offer 3: {seat: 1, moves: {accept: [7, 3], reject: [0, 0]}}
        offer 4: {seat: 1, moves: {accept: [6, 4], reject: [0, 0]}}
        offer 5: {seat: 1, moves: {accept: [5, 5], reject: [0, 0]}}
        offer 6: {seat: 1, moves: {accept: [4, 6], reject: [0, 0]}}
        offer 7: {seat: 1, moves: {accept: [3, 7], reject: [0, 0]}}
        offer 8: {seat: 1, moves: {accept: [2, 8], reject: [0, 0]}}
        offer 9: {seat: 1, moves: {accept: [1, 9], reject: [0, 0]}}
        offer 10: {seat: 1, moves: {accept: [0, 10], reject: [0, 0]}}
  roles: [Proposer, Responder]
  rounds: 4
  decides: offer
  given: offer
  theory:
    says: >-
      One coin is more than none, so a responder accepts every offer above 0. Foreseeing that, the
      proposer offers 1, or 0 if even that is accepted.
    plays: [offer 1, accept]

beauty_contest:
  title: Beauty contest
  about: Guess two thirds of the average guess.
  rules: >-
    Everyone at the table chooses a number from 0 to 100. Whoever is closest to two thirds of the
    table's average wins 10 points. A tie shares them.
  game:
    type: formula
    players: 10
    moves: {from: 0, to: 100}
    score: -abs(own - 2/3 * mean)
    payoff: 10 * wins
  options: [players]
  rounds: 4
  decides: guess
  target: 2/3 * mean
  shrinks: players
  bots: mcts
  theory:
    says: >-
      The target is never above 67. If nobody guesses more than that, it is never above 45, and so on
      down. In equilibrium all guess 0, or all 1.
    plays: ["0"]

public_good:
  title: Public good
  about: Keep your coins, or put them into a pot that grows and is shared by all.
  rules: >-
    Everyone has 20 coins, and chooses how many of them to put into the table's pot. The pot grows by
    60% and is then shared evenly, also with those who gave nothing. You keep the rest.
  game:
    type: formula
    players: 4
    moves: {from: 0, to: 20}
    payoff: 20 - own + 1.6 * mean
  options: [players]
  rounds: 6
  decides: contribution
  bots: mcts
  theory:
    says: >-
      Of each coin that you give, less than one comes back to you, whatever the others do. So nobody
      gives anything and each keeps 20, although each would get 32 if all gave everything.
    plays: ["0"]

first_price_auction:
  title: First-price auction
  about: The highest sealed bid wins, and pays its own bid.
  rules: >-
    One item is for sale. Its value to you is drawn from 0 to 20, and only you know it. All bid at
    once. The highest bid wins the item and pays that bid, so the winner gets its value less its bid,
    and the others 0. A tie shares that.
  game:
    type: formula
    players: 3
    values: {from: 0, to: 20}
    moves: {from: 0, to: 20}
    score: own
    payoff: wins * (value - own)
  options: [players]
  rounds: 6
  decides: bid
  given: value
  bots: mcts
  theory:
    says: >-
      Bidding your value earns nothing, so everyone bids less. With n bidders who do not mind risk,
      each bids (n − 1)/n of its value, give or take the rounding to whole coins.
    plays: [given * (players - 1) / players]

second_price_auction:
  title: Second-price auction
  about: The highest sealed bid wins, and pays the second highest.
  rules: >-
    One item is for sale. Its value to you is drawn from 0 to 20, and only you know it. All bid at
    once. The highest bid wins the item and pays the second highest bid, so the winner gets its value
    less that price, and the others 0. A tie shares that.
  game:
    type: formula
    players: 3
    values: {from: 0, to: 20}
    moves: {from: 0, to: 30}
    score: own
    payoff: wins * (value - others_max)
  options: [players]
  rounds: 6
  decides: bid
  given: value
  bots: mcts
  theory:
    says: >-
      Your bid decides only whether you win, not what you pay. Bidding your value wins just when that
      pays, whatever the others do.
    plays: [given]

bluff:
  title: Bluff
  about: Bid on dice that you cannot see, or call the last bid a lie.
  game: {type: bluff, players: 3, dice: 2}
  options: [players, dice]
  rounds: 3

werewolf:
  title: Werewolf
  about: A few wolves hide in the village. Find them before they outnumber you.
  game: {type: werewolf, players: 8, wolves: 2}
  options: [players, wolves, first, win]
  rounds: 2
  theory:
    analyzer: werewolf.model
    says: This is what happens if the village votes blindly.
