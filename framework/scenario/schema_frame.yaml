# The host's own part of `agon schema`. schema.cpp adds game, strategy and analyzer to definitions.
$schema: "http://json-schema.org/draft-07/schema#"
title: An agon scenario
type: object
additionalProperties: false
properties:
  title: {$ref: "#/definitions/text"}
  about: {$ref: "#/definitions/text"}
  seed: {$ref: "#/definitions/number", description: "The root of all luck [1, or with grading a secret one in NAME.seed]"}
  seed_file: {type: string, description: "A file with a secret seed, shown in no output"}
  plugins: {type: [array, string], items: {type: string}, description: Libraries or folders of them}
  aliases: {$ref: "#/definitions/flag", description: "Also write published.html, without names"}
  tournaments: {type: array, items: {$ref: "#/definitions/tournament"}}
  analyses: {type: array, items: {$ref: "#/definitions/analyzer"}}
  grading:
    type: object
    additionalProperties: false
    required: [rules]
    properties:
      rules:
        type: array
        items:
          type: object
          additionalProperties: false
          required: [tournament, points]
          properties:
            tournament: {$ref: "#/definitions/text"}
            against: {$ref: "#/definitions/text"}
            payoff: {description: "A threshold, or [for no points, for all points]"}
            rank: {description: "In place of payoff: the last rank that earns the points, or [for no points, for all points]"}
            points: {$ref: "#/definitions/number"}
      adjust:
        type: array
        items:
          type: object
          additionalProperties: false
          required: [student]
          properties:
            student: {$ref: "#/definitions/text"}
            points: {$ref: "#/definitions/number"}
            grade: {$ref: "#/definitions/number", description: "In place of points: the grade itself"}
            reason: {$ref: "#/definitions/text"}
      teams: {type: object, description: "Whoever handed in, and the team's other members"}
      worksheet: {type: string, description: "Moodle's grading worksheet or Canvas's gradebook"}
      column: {type: string, description: The header of the column for grades}
      comment_column: {type: string, description: The header of the column for comments}
definitions:
  text: {type: [string, number, boolean]}
  typed_number: {type: string, pattern: "^[-+−]?[0-9.,][-+0-9.,_' eE/%]*$"}
  number: {anyOf: [{type: number}, {$ref: "#/definitions/typed_number"}]}
  flag: {anyOf: [{type: boolean}, {enum: ["yes", "no", "on", "off"]}]}
  name: {$ref: "#/definitions/text"}
  about: {$ref: "#/definitions/text"}
  sweep: {type: object, description: "Parameters to vary: each a list, or {from, to, step}"}
  expect: {type: object, description: "Values by path: a number, or {near, within}, {above}, {below}"}
  chart:
    type: [object, array]
    items: {$ref: "#/definitions/chart"}
    additionalProperties: false
    properties:
      kind: {enum: [line, bars, area, heat_map]}
      title: {$ref: "#/definitions/text"}
      x: {type: string}
      y: {type: [string, array]}
      dots: {type: [string, array]}
      value: {type: string}
      reference: {$ref: "#/definitions/text", description: A formula in the swept keys}
      x_label: {$ref: "#/definitions/text"}
      y_label: {$ref: "#/definitions/text"}
      log_x: {$ref: "#/definitions/flag"}
      log_y: {$ref: "#/definitions/flag"}
  entrants:
    type: array
    items:
      if: {type: object, not: {required: [type]}}
      else: {$ref: "#/definitions/strategy"}
      then:
        additionalProperties: false
        properties:
          name: {$ref: "#/definitions/text"}
          file: {type: string, description: "A bot: a source file, a folder or a zip"}
          command: {type: array, description: A program that speaks the protocol}
          folder: {type: string, description: The files of that program}
          submissions: {type: string, description: A folder or zip of hand-ins}
          roster: {type: string, description: "GitHub Classroom's roster, which turns those repositories into students"}
          replace: {type: object, description: "A corrected hand-in's path, by the student's name or id"}
          provide: {type: [array, string], description: "Your files and folders, laid beside each bot"}
          options: {description: "Passed to the entry as they are"}
  tournament:
    type: object
    additionalProperties: false
    properties:
      name: {$ref: "#/definitions/name"}
      about: {$ref: "#/definitions/about"}
      game: {$ref: "#/definitions/game"}
      format: {enum: [round_robin, gauntlet, swiss, knockout]}
      deals: {$ref: "#/definitions/number", description: "At each table [100]"}
      tables: {$ref: "#/definitions/number", description: Balanced tables per entrant}
      keep_matches: {$ref: "#/definitions/flag", description: "Adds the table matches, with a row for each"}
      self_play: {$ref: "#/definitions/flag", description: "In a round robin, each entrant also meets a copy of itself"}
      rounds: {$ref: "#/definitions/number", description: Of a Swiss tournament}
      entrants: {$ref: "#/definitions/entrants"}
      against: {$ref: "#/definitions/entrants"}
      python: {type: string, description: The interpreter of Python entries}
      between_matches: {enum: [reset, keep], description: "Whether entries' globals last for a block [reset]"}
      limits:
        type: object
        additionalProperties: false
        properties:
          move_seconds: {$ref: "#/definitions/number"}
          match_seconds: {$ref: "#/definitions/number"}
          start_seconds: {$ref: "#/definitions/number"}
          memory_mb: {$ref: "#/definitions/number"}
      sweep: {$ref: "#/definitions/sweep"}
      chart: {$ref: "#/definitions/chart"}
      expect: {$ref: "#/definitions/expect"}
