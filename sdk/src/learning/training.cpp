#include <agon/learning.hpp>
#include <agon/saving.hpp>
#include <deque>
#include <ostream>

#include "odds.hpp"

namespace agon {
namespace {

constexpr FileKind network_kind{"agon.network", "network"};
/// A fixed number, each with gradients of its own, so that the threads cannot change a result.
constexpr std::int64_t table_count = 4;
constexpr std::int64_t matches_per_table = 32;
/// How far a move is judged by the match's end, and not by what the critic expects next.
constexpr float farsight = 0.75F;

/// Climbs a gradient by Adam's rule, and keeps a running mean of where it has been.
class Climber {
 public:
  explicit Climber(Network start)
      : now(std::move(start)), settled(now), drift_(now.weights.size()), spread_(drift_) {}

  void step(std::span<const float> gradient, float rate, float memory) {
    fading_ *= 0.99F;
    for (std::size_t i = 0; i < gradient.size(); ++i) {
      drift_[i] += 0.2F * (gradient[i] - drift_[i] + 1e-12F);
      spread_[i] += 0.01F * (gradient[i] * gradient[i] - spread_[i] + 1e-8F);
      now.weights[i] += rate * drift_[i] / std::sqrt(spread_[i] / (1 - fading_));
      settled.weights[i] += (now.weights[i] - settled.weights[i]) / memory;
    }
  }

  Network now;
  Network settled;

 private:
  std::vector<float> drift_;
  std::vector<float> spread_;
  float fading_ = 1;
};

struct Lesson {
  Senses senses;
  Climber actor;
  Climber critic;
  float done = 0;  ///< The share of the training that is behind.
};

/// The critic sees the situation alone.
void drop_moves(const Features& all, Features& out) {
  out.numbers.assign(all.numbers.begin(), all.numbers.begin() + std::ptrdiff_t(all.of_situation));
  out.of_situation = all.of_situation;
  out.moves.resize(1);
}

class Pupil final : public Player {
 public:
  explicit Pupil(const Lesson& lesson) : lesson_(lesson) {}

  Status begin(Seat, std::uint64_t seed) noexcept override {
    rng_ = Rng(seed);
    taken_ = 0;
    return nullptr;
  }

  Status choose(const Situation& situation, Move& out) noexcept override {
    return guard([&] {
      if (taken_ == steps_.size()) steps_.emplace_back();
      Step& step = steps_[taken_];
      step.seen.clear();
      lesson_.senses.look(situation, step.seen);
      out = step.seen.moves.front();
      if (step.seen.moves.size() == 1) return;
      ++taken_;
      drop_moves(step.seen, step.plain);
      lesson_.critic.now.score(step.plain, step.judged);
      lesson_.actor.now.score(step.seen, step.acted);
      const std::span odds(step.acted.scores);
      detail::turn_into_odds(odds);
      double left = rng_.unit();
      for (step.chosen = 0; step.chosen + 1 < odds.size(); ++step.chosen) {
        left -= odds[step.chosen];
        if (left < 0) break;
      }
      out = step.seen.moves[step.chosen];
    });
  }

  /// `payoff` is on a scale from 0 to 1.
  void learn(float payoff, float mixing, std::span<float> for_actor, std::span<float> for_critic) {
    mixing /= 1 + 7 * lesson_.done;
    float next = payoff;
    float surprise = 0;
    while (taken_ > 0) {
      const Step& step = steps_[--taken_];
      const float expected = 1 / (1 + std::exp(-step.judged.scores.front()));
      surprise = next - expected + farsight * surprise;
      next = expected;
      lesson_.critic.now.add_gradient(step.plain, step.judged, {&surprise, 1}, for_critic);

      const std::span odds(step.acted.scores);
      slopes_.resize(odds.size());
      float entropy = 0;
      for (std::size_t i = 0; i < odds.size(); ++i) {
        entropy -= odds[i] * (slopes_[i] = std::log(odds[i]));
      }
      for (std::size_t i = 0; i < odds.size(); ++i) {
        slopes_[i] = -odds[i] * (surprise + mixing * (slopes_[i] + entropy));
      }
      slopes_[step.chosen] += surprise;
      lesson_.actor.now.add_gradient(step.seen, step.acted, slopes_, for_actor);
    }
  }

 private:
  struct Step {
    Features seen;
    Features plain;
    Network::Pass acted;
    Network::Pass judged;
    std::size_t chosen = 0;
  };

  const Lesson& lesson_;
  Rng rng_;
  std::vector<Step> steps_;
  std::size_t taken_ = 0;
  std::vector<float> slopes_;
};

/// One of the games, and the strategies that the pupils meet in it.
struct Subject {
  AnyGame game;
  float mixing = 0;
  std::vector<AnyStrategy> partners;
};

class Classroom {
 public:
  Classroom(const Lesson& lesson, const std::vector<Subject>& subjects)
      : for_actor(lesson.actor.now.weights.size()),
        for_critic(lesson.critic.now.weights.size()),
        subjects_(subjects) {
    for (const Subject& subject : subjects) {
      matches_.emplace_back(subject.game);
      while (std::ssize(pupils_) < subject.game.seats()) pupils_.emplace_back(lesson);
    }
  }

  void play(std::uint64_t seed, double sparring) {
    Rng rng(mix(seed));
    const std::size_t which = rng.below(subjects_.size());
    const auto& [game, mixing, partners] = subjects_[which];
    Match& match = matches_[which];
    const bool spars = !partners.empty() && rng.unit() < sparring;
    const Seats learners = spars ? only(rng.below(game.seats())) : first_seats(game.seats());
    for (Seat seat = 0; seat < game.seats(); ++seat) {
      contains(learners, seat) ? match.seat(seat, &pupils_[seat], true)
                               : match.seat(seat, rng.pick(partners));
    }
    match.play(seed);
    const double lowest = game.info().lowest_payoff.to_double();
    const double range = game.info().highest_payoff.to_double() - lowest;
    for (const Seat seat : EachSeat(learners)) {
      const double payoff = (match.payoffs()[seat].to_double() - lowest) / range;
      pupils_[seat].learn(static_cast<float>(payoff), mixing, for_actor, for_critic);
      if (!spars) continue;
      sparred += 1;
      won += payoff;
    }
  }

  std::vector<float> for_actor;
  std::vector<float> for_critic;
  double sparred = 0;
  double won = 0;

 private:
  const std::vector<Subject>& subjects_;
  std::deque<Match> matches_;
  std::deque<Pupil> pupils_;
};

/// The features of a game's first decision, which give the networks their size.
Features first_features(const AnyGame& game, Senses senses) {
  Position position = game.start();
  Logs logs(game.seats());
  Rng rng;
  while (game.turn(position).is_chance()) game.apply(position, game.sample(position, rng), &logs);
  const Seat seat = *EachSeat(game.turn(position).movers);
  ViewBuffer view = game.view_buffer();
  MoveBuffer moves = game.move_buffer();
  game.view(position, seat, view);
  game.moves(position, seat, moves);
  Features features;
  senses.look({seat, view.data(), logs.of(seat), moves.items()}, features);
  return features;
}

/// Clears the rooms' own.
std::vector<float> collect(std::deque<Classroom>& rooms, std::vector<float> Classroom::* part) {
  std::vector<float> sum((rooms.front().*part).size());
  for (Classroom& room : rooms) {
    for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += std::exchange((room.*part)[i], 0.F);
  }
  return sum;
}

/// A name, or a map of `type` and parameters.
Shape component_shape() {
  const Shape plain = Shape::either({Shape::number(), Shape::flag(), Shape::text()});
  return Shape::either({Shape::map(plain), Shape::text()});
}

}  // namespace

Training::Training(Params& params, Senses senses, const Value& default_game)
    : senses_(senses),
      games_(params.value("games", Shape::list(component_shape(), {1, 100}),
                          Value::list({default_game}),
                          "Forms of the game, of which each match draws one")),
      against_(params.value("against", Shape::list(component_shape(), {0, 100}), Value::list(),
                            "Strategies to spar with")),
      sparring_(params
                    .number("sparring", Ratio(1, 4), {0, 1},
                            "The share of matches that are against those, and not against itself")
                    .to_double()),
      matches_(params.count("matches", 2000, {1, 1'000'000'000}, "How many it learns from")),
      mixing_(params
                  .number("mixing", Ratio(1, 50), {0, 1},
                          "The reward for mixed play in a duel, at first; it fades to an eighth")
                  .to_double()),
      table_mixing_(params
                        .number("table_mixing", Ratio(1, 50), {0, 1},
                                "The same with over two seats, where a move matters less")
                        .to_double()),
      save_(params.output_path("save", "A file for the network, which must be given")) {
  if (!save_) params.reject("save", "name a file for the network, as in save: network.txt");
  if (save_) params.attempt("save", [&] { require_place_for(*save_, network_kind); });
  for (const Value& game : games_.items()) {
    if ((game.is_map() ? game["type"] : game) == default_game) continue;
    params.reject("games", concat("each must be a form of ", default_game.as_text()));
  }
}

void Training::run(Lab& lab, Findings& findings) const {
  std::vector<Subject> subjects;
  for (const Value& spec : games_.items()) {
    Subject& subject = subjects.emplace_back(lab.game(spec));
    subject.mixing = static_cast<float>(subject.game.seats() > 2 ? table_mixing_ : mixing_);
    for (const Value& partner : against_.items()) {
      subject.partners.push_back(lab.strategy(partner, subject.game));
    }
  }
  const Features seen = first_features(subjects.front().game, senses_);
  Features plain;
  drop_moves(seen, plain);
  Lesson lesson{senses_, Climber({senses_, seen, Rng(derive_seed(lab.seed(), "actor"))}),
                Climber({senses_, plain, Rng(derive_seed(lab.seed(), "critic"))})};
  std::deque<Classroom> rooms;
  for (std::int64_t i = 0; i < table_count; ++i) rooms.emplace_back(lesson, subjects);

  constexpr std::int64_t batch = table_count * matches_per_table;
  constexpr std::int64_t reports = 10;
  const std::int64_t steps = (matches_ + batch - 1) / batch;
  Table& course = findings.table({.name = "sparring",
                                  .title = "Its payoff in sparring, on a scale from 0 to 1",
                                  .columns = {"matches", "payoff"}});
  for (std::int64_t step = 0; step < steps; ++step) {
    const float done = static_cast<float>(step) / static_cast<float>(steps);
    lab.progress(done);
    lesson.done = done;
    lab.parallel(table_count, [&](std::int64_t table) {
      const std::int64_t first = step * batch + table * matches_per_table;
      for (std::int64_t match = first; match < first + matches_per_table; ++match) {
        rooms[table].play(derive_seed(lab.seed(), match), sparring_);
      }
    });
    const float rate = 0.003F * (1.03F - done);
    const float memory = 1 + static_cast<float>(step) / 20;
    lesson.actor.step(collect(rooms, &Classroom::for_actor), rate, memory);
    lesson.critic.step(collect(rooms, &Classroom::for_critic), rate, memory);
    if ((step + 1) * reports / steps == step * reports / steps) continue;
    double won = 0;
    double sparred = 0;
    for (Classroom& room : rooms) {
      won += std::exchange(room.won, 0);
      sparred += std::exchange(room.sparred, 0);
    }
    course.rows.push_back({(step + 1) * batch, sparred > 0 ? Value(won / sparred) : Value()});
  }

  const Network& trained = lesson.actor.settled;
  replace_file(*save_, network_kind, [&](std::ostream& out) { out << trained.text(); });
  findings.value("weights", trained.weights.size(), "The size of the network");
  findings.conclude(concat("It learnt from ", counted(steps * batch, "match", "matches"),
                           ". Give the saved network to the trained strategy as its `file`."));
}

}  // namespace agon
