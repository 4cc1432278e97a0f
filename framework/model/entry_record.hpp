// What a tournament learnt about one entry, for its author and the lecturer.
#pragma once

#include <agon/value.hpp>
#include <optional>
#include <string>
#include <vector>

#include "model/match_record.hpp"

namespace agon::results {

struct Fault {
  enum class Kind : std::uint8_t { crash, timeout, illegal_move, memory, protocol, not_played };

  Kind kind = Kind::crash;
  std::string message;  ///< With the traceback, if there is one. It holds no path of the machine.
  /// What the entry was asked, as one JSON object {view, moves, seed}. Empty if nothing was.
  std::string question;
};

/// Who handed an entry in, as far as the course platform tells.
struct Student {
  std::string name;
  std::string id;
  std::string folder;  ///< The platform's name for the submission, under which feedback goes back.
  bool is_late = false;
  bool is_team = false;  ///< Then the name is a team's, and its people are all in `teammates`.
  std::vector<Student> teammates{};  ///< Others whose hand-ins this entry stands for.
};

/// What is said to the author of an entry that does not repeat.
inline constexpr const char* advice_on_repeating =
    "It made different moves when it played the same matches twice, so its result is partly chance "
    "and its faults may not come back. Draw luck only from the seed that it is given (in Python, "
    "the functions of random and numpy.random; not random.Random(), default_rng(), os.urandom or "
    "the clock), and end a search after a number of steps, not of seconds.";

struct EntryRecord {
  struct FaultCase {
    Fault fault;
    std::int64_t deal = 0;  ///< From 1.
    Seat seat = 0;
    std::int64_t times = 1;  ///< How many faults had this same cause.
  };
  struct Mistake {
    std::string position;  ///< As the game draws it.
    std::string played;
    std::string better;
    double cost = 0;  ///< In expected payoff.
  };
  /// Counts only the decisions at which some moves were better than others.
  struct MoveQuality {
    std::int64_t decisions = 0;
    std::int64_t best = 0;
    std::vector<Mistake> costliest;
  };

  std::string entrant;
  Student student;
  std::string hash;
  std::string problem;
  std::string log;  ///< The start of what it printed.
  std::vector<FaultCase> faults;
  std::vector<MatchRecord> lost_matches;  ///< A few, against plugin strategies only.
  std::optional<MoveQuality> quality;     ///< Where the game can be solved.
  bool repeats = true;                    ///< False if it played its trial twice, and differently.
};

}  // namespace agon::results
