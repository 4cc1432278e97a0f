// The workers in which bots think: one for each game and strategy, since making one can take long.
// A class has workers of its own, so nobody's hint keeps it waiting.
#pragma once

#include "apps/serve/tables/thinker.hpp"

namespace agon::serve {

class Bots {
 public:
  explicit Bots(Site& site);

  struct Bot {
    std::shared_ptr<OpenGame> open;
    Value strategy;  ///< A name, or a resolved spec.
    bool is_in_class = false;

    std::string key() const;
  };
  /// The answer always comes later. None comes if the question is stale by then.
  void ask(const Bot& bot, Question question, OnAnswer on_answer);

  /// Makes sure that a strategy can play, or else refuses the call. In place of a `best` that is
  /// past the limits it finds a weaker one. `work` gets its resolved spec.
  void find(const Call& call, const Bot& wanted, const std::function<void(const Value&)>& work);

 private:
  struct Desk {
    Bot bot;
    std::deque<std::pair<Question, OnAnswer>> waiting{};
    std::unique_ptr<Worker> worker{};
    double used_at = 0;
    /// Why its worker ended. That answers all questions for a while.
    std::string failure{};
    /// It also answers for this key, of the spec that its name stands for.
    std::string resolved{};
  };

  Desk& desk_of(const Bot& bot);
  void resolve(const Call& call, const Bot& bot, const std::vector<Value>& weaker,
               const std::function<void(const Value&)>& work);
  void hand_out();
  bool make_room_for_visitor();
  void work_on_next(Desk& desk);
  void tidy();

  Site& site_;
  std::map<std::string, Desk> desks_;
};

}  // namespace agon::serve
