// What entries' authors are told, gathered from written-down blocks in any order.
#pragma once

#include <map>
#include <mutex>
#include <tuple>

#include "tournament/block.hpp"

namespace agon::tournament {

class Feedback {
 public:
  Feedback(const Plan& plan, const Field& field);

  /// Safe on any thread.
  void add(const Unit& unit, const Block& block);
  void clear() { notes_.assign(notes_.size(), {}); }
  /// All but `hash` and `problem`.
  results::EntryRecord record_of(int entrant) const;

 private:
  using Mistake = results::EntryRecord::Mistake;
  /// Deal, table, rotation and seat. Of several examples, the first in this order is kept.
  using Occasion = std::tuple<std::int64_t, std::vector<int>, int, Seat>;

  struct Cause {
    Occasion first;
    results::EntryRecord::FaultCase example;
  };
  struct Notes {
    std::map<Occasion, std::string> logs;
    std::map<std::string, Cause> causes;
    std::map<Occasion, std::pair<Unit, PlayedMatch>> losses;
    results::EntryRecord::MoveQuality quality;

    void add_cause(const std::string& name, const Cause& cause);
    void add_mistake(Mistake mistake);
    void merge(Notes& other);
  };

  void note_outcomes(const Unit& unit, const Block& block, std::vector<Notes>& by_member) const;
  void judge_moves(const Unit& unit, const Block& block, std::vector<Notes>& by_member) const;
  void judge(const Situation& situation, Move move, Notes& notes) const;

  const Plan& plan_;
  const Field& field_;
  AnyStrategy judge_;
  const MoveValues* move_values_ = nullptr;
  std::mutex mutex_;
  std::vector<Notes> notes_;
};

}  // namespace agon::tournament
