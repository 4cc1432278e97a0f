// The same questions for everyone: the decisions of one seat in matches whose course is laid down
// beforehand, whatever is answered. The luck that a bot draws on is the same for everyone too.
#pragma once

#include <set>

#include "base/stop.hpp"
#include "course/twins.hpp"
#include "model/plan.hpp"

namespace agon::run {

class Quiz {
 public:
  struct Question {
    std::string position;  ///< As the game draws it.
    Seat seat = 0;
    std::vector<Move> moves;
  };

  /// The matches are played by the plan's strategies and at random. They owe nothing to its seed.
  Quiz(const tournament::Plan& plan, const Stop& stop);

  /// No two show the same view.
  const std::vector<Question>& questions() const { return questions_; }
  /// Changes with the game and the questions.
  const std::string& identity() const { return identity_; }

  /// After a fault the rest of that match is unanswered, and after a timeout or many faults all.
  course::Answers answers_of(const tournament::Entrant& entrant) const;
  /// For `CommonGround::right`.
  std::vector<course::Answers> best_moves(const MoveValues& judge) const;

 private:
  struct Step {
    Seat seat = 0;
    Move move = 0;
    int question = -1;  ///< Unless it is another seat's, forced, or a repetition.
  };
  struct Script {
    std::uint64_t deal = 0;
    Seat seat = 0;
    std::vector<Step> steps{};
  };
  /// Returns whether to go on with the match.
  using Ask = std::function<bool(const Situation& situation, int question)>;

  void add_script(Script script, const std::vector<AnyStrategy>& by_seat,
                  std::set<std::string>& seen);
  void go_through(const Script& script, Player* player, const Ask& ask) const;

  AnyGame game_;
  const Stop& stop_;
  std::vector<Script> scripts_;
  std::vector<Question> questions_;
  std::string identity_;
};

}  // namespace agon::run
