// What Ask's fields can be filled with at a touch. The first of each is there at the start.
import type { Spec } from "./form";

export const tables: Record<string, { cells: string; text: string }> = {
  "Stag hunt": { cells: "pairs", text: "        stag    hare\nstag    4, 4    0, 3\nhare    3, 0    3, 3\n" },
  "Prisoner's dilemma": { cells: "pairs", text: "          quiet     confess\nquiet     -1, -1    -3, 0\nconfess   0, -3     -2, -2\n" },
  "Chicken": { cells: "pairs", text: "         swerve   dare\nswerve   6, 6     2, 7\ndare     7, 2     0, 0\n" },
  "Hawk and dove": { cells: "symmetric", text: "        hawk   dove\nhawk    -1     4\ndove    0      2\n" },
  "Rock, paper, scissors": {
    cells: "zero_sum",
    text: "           rock   paper   scissors\nrock       0      -1      1\npaper      1      0       -1\nscissors   -1     1       0\n",
  },
};

export const trees: Record<string, string> = {
  "Market entry": `seat: 0
moves:
  out: [0, 2]
  in:
    seat: 1
    moves:
      fight: [-1, -1]
      yield: [1, 1]
`,
  "Beer or quiche": `chance:
  strong:
    p: 9/10
    then:
      seat: 0
      moves:
        beer: {seat: 1, knows: beer, moves: {duel: [1, 0], leave: [3, 1]}}
        quiche: {seat: 1, knows: quiche, moves: {duel: [0, 0], leave: [2, 1]}}
  weak:
    p: 1/10
    then:
      seat: 0
      moves:
        beer: {seat: 1, knows: beer, moves: {duel: [0, 1], leave: [2, 0]}}
        quiche: {seat: 1, knows: quiche, moves: {duel: [1, 1], leave: [3, 0]}}
`,
};

export const formulas: Record<string, Spec> = {
  "Cournot duopoly": { type: "formula", players: "2", moves: "{from: 0, to: 12}", payoff: "own * max(0, 12 - sum)" },
  "Public good": { type: "formula", players: "4", moves: "[0, 5, 10]", payoff: "10 - own + 0.4 * sum" },
  "Beauty contest": { type: "formula", players: "3", moves: "{from: 0, to: 10}", score: "-abs(own - 2/3 * mean)", payoff: "wins" },
};

/** The analyzers that go first, by what one asks of them. */
export const questions: Record<string, string> = {
  nash: "What are the equilibria?",
  dominance: "Which moves are dominated?",
  correlated: "What could a mediator achieve?",
  qre: "What if players make mistakes?",
  dynamics: "What does evolution lead to?",
  tree: "What does its tree look like?",
  solve: "What is perfect play?",
  cfr: "How to play with hidden cards?",
  simulate: "How do these strategies fare?",
  evaluate: "What do they earn, exactly?",
  exploitability: "How far can it be beaten?",
  coalition: "Who has power in a coalition?",
  grundy: "What are its Grundy values?",
};
