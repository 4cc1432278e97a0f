# `agon run training.yaml` makes network.txt, which is compiled into coup.trained.
seed: 1
analyses:
  - name: network
    type: coup.train
    games:
      [&duel {type: coup, players: 2}, *duel, *duel, *duel, *duel, *duel, *duel, *duel, *duel, *duel,
       *duel, *duel, *duel, *duel, *duel, *duel, *duel, *duel, *duel, *duel, *duel, *duel,
       {type: coup, players: 3}, {type: coup, players: 4}, {type: coup, players: 6}]
    against: [counter, counter, honest, bluffer]
    sparring: 0.06
    matches: 3000000
    mixing: 0.2
    table_mixing: 0.025
    save: network.txt
