// True best responses on a public tree. They go wherever the other seat's policy lets them.
#pragma once

#include "cfr/solving/assessment.hpp"
#include "lanes.hpp"

namespace agon::solvers::cfr {

/// What the rounds are worth so far, from the last on. They count as stakes do.
struct Worths {
  explicit Worths(const Graph& graph) : by_policy(graph.size()), at_best{by_policy, by_policy} {}
  std::vector<double> by_policy;               ///< To seat 0.
  std::array<std::vector<double>, 2> at_best;  ///< By the seat that responds.
};

/// `Place` is where a policy stands in the tree. It has `after(scene, branch)`, and
/// `odds(scene, reach, out)`, which gives each move's chance by hand, where `reach` is not 0.
template <class Place>
class Responder {
 public:
  Responder(const Round& round, Seat seat, bool responds, std::span<const double> later,
            double middle, const Lab& lab)
      : round_(round),
        seat_(seat),
        responds_(responds),
        stakes_(round, seat, later, middle),
        own_(width_of(round, seat)),
        other_(width_of(round, 1 - seat)),
        lab_(lab),
        any_(std::max(own_, other_), Lanes{} + 1) {}

  double worth(const Place& start) const {
    std::vector<Lanes> values(own_);
    std::vector<Lanes> room(room_for(round_));
    add_values(round_.opening(), start, any_.data(), values.data(), room.data());
    double sum = 0;
    for (const Lanes value : values) sum += total_of(value);
    return sum;
  }

 private:
  void add_values(const Scene& scene, const Place& place, const Lanes* reach, Lanes* values,
                  Lanes* room) const {
    const bool is_own = scene.mover == seat_;
    const bool is_free = is_own && responds_;
    const std::size_t moves = scene.moves.size();
    const std::size_t width = is_own ? own_ : other_;
    Lanes* const odds = room;
    Lanes* const by_move = odds + moves * width;
    if (!is_free) place.odds(scene, is_own ? any_.data() : reach, odds);
    std::fill_n(by_move, moves * own_, Lanes{});
    for_each_move(lab_, round_, scene, by_move + moves * own_, [&](std::size_t move, Lanes* rest) {
      Lanes* const own_odds = odds + move * width;
      if (!is_free) {
        Lanes sum{};
        for (std::size_t w = 0; w < width; ++w) {
          if (!is_own) own_odds[w] *= reach[w];
          sum += own_odds[w];
        }
        if (total_of(sum) == 0) return;
      }
      const Lanes* const onward = is_own ? reach : own_odds;
      const Scene::Step& step = scene.steps[move];
      if (step.ending >= 0) stakes_.add(step.ending, onward, by_move + move * own_, own_);
      for (auto i = step.first_branch; i < step.end_branch; ++i) {
        add_values(round_.scenes[scene.branches[i].scene], place.after(scene, i), onward,
                   by_move + move * own_, rest);
      }
    });
    for (std::size_t w = 0; w < own_; ++w) {
      Lanes value = is_free ? by_move[w] : Lanes{};
      for (std::size_t i = w; i < moves * own_; i += own_) {
        value =
            is_free ? higher(value, by_move[i]) : value + by_move[i] * (is_own ? odds[i] : any_[0]);
      }
      values[w] += value;
    }
  }

  const Round& round_;
  Seat seat_;
  bool responds_;
  Stakes stakes_;
  std::size_t own_;
  std::size_t other_;
  const Lab& lab_;
  std::vector<Lanes> any_;
};

/// Of the match from this round on, which it enters in `worths`. The later rounds must be there.
template <class Place>
Assessment<double> assess_round(const AnyGame& game, const Graph& graph, int index,
                                const Place& start, Worths& worths, const Lab& lab) {
  const double middle = middle_of(game);
  const auto work_out = [&](Seat seat, bool responds, std::vector<double>& by_round) {
    by_round[index] =
        Responder<Place>(graph[index], seat, responds, by_round, middle, lab).worth(start);
    return by_round[index];
  };
  const double sum = game.info().constant_sum->to_double();
  const double value = middle + work_out(0, false, worths.by_policy);
  return {{value, sum - value},
          {middle + work_out(0, true, worths.at_best[0]),
           sum - middle + work_out(1, true, worths.at_best[1])}};
}

/// Of a strategy that states its odds, and to which earlier rounds make no difference.
Assessment<double> assess_in_public(const AnyGame& game, const Graph& graph,
                                    const AnyStrategy& strategy, const Lab& lab);

}  // namespace agon::solvers::cfr
