#include "graph.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>

#include "cfr/solving/solution.hpp"
#include "common/game_kinds.hpp"

namespace agon::solvers::cfr {
namespace {

// Limit (Solvers): `cfr` on a public tree: outcomes of a deal
constexpr std::size_t most_deals = 20'000;
// Limit (Solvers): `cfr` on a public tree: turns that are tried in drawing it up
constexpr std::int64_t most_turns_tried = 5'000'000;
// Limit (Solvers): `cfr` on a public tree: turns in a match
constexpr int most_public_turns = 500;

/// One way that things may truly stand.
struct World {
  Position position;
  std::array<std::uint32_t, 2> hands{};
  double chance = 1;
  double histories = 1;  ///< That have been merged into it.
};

template <class Item>
std::string_view bytes_of(std::span<const Item> items) {
  return {reinterpret_cast<const char*>(items.data()), items.size_bytes()};
}

/// What all rounds share while they are drawn up.
struct Survey {
  const AnyGame& game;
  const Lab& lab;
  double most_choices;
  RoundEvent begins_round{game};
  Graph graph{};
  std::map<std::string, int, std::less<>> rounds{};  ///< By position; -1 until it is done.
  double choices = 0;                                ///< In the rounds that are done.
  std::int64_t turns_tried = 0;
  int depth = 0;
  MoveBuffer moves = game.move_buffer();
  WeightBuffer outcomes = game.weight_buffer();

  [[noreturn]] void refuse(std::string_view why) const {
    throw Refusal(concat("this ", game.name(), " has no public tree to solve: ", why));
  }
  void apply(Position& position, Move move, EventSink& sink) {
    if (++turns_tried > most_turns_tried || depth > most_public_turns) refuse("it is too large");
    game.apply(position, move, &sink);
  }
  std::vector<WeightedMove> outcomes_at(const Position& position, double& total) {
    game.chance(position, outcomes);
    total = static_cast<double>(outcomes.total());
    return {outcomes.begin(), outcomes.end()};
  }
  int round_at(const Position& position, const std::array<EventRun, 2>& past);
};

/// Hears what follows from one move.
struct News final : EventSink {
  void hear(const Event& event, Seats audience) noexcept override {
    const Seats hearers = audience & first_seats(2);
    if (hearers != nobody) events.push_back(event);
    if (std::popcount(hearers) == 1) first_secret = std::min(first_secret, events.size() - 1);
  }
  void take_back(std::size_t length) {
    events.resize(length);
    if (first_secret >= length) first_secret = SIZE_MAX;
  }
  EventRun events;
  std::size_t first_secret = SIZE_MAX;
};

class RoundBuilder {
 public:
  RoundBuilder(Survey& survey, const std::array<EventRun, 2>& past)
      : survey_(survey), game_(survey.game) {
    round_.past = past;
  }

  Round build(const Position& start) {
    scene_of(deal(start));
    round_.histories += round_.opening().histories;
    for (Scene& scene : round_.scenes) {
      scene.is_shared_out = scene.choices > std::max(1e6, round_.opening().choices / 10);
    }
    return std::move(round_);
  }

 private:
  /// Where one move leads in all the worlds of a scene.
  struct Aftermath {
    Ending ending;
    std::map<std::string, int, std::less<>> sequels;
    std::vector<std::pair<EventRun, std::vector<World>>> groups;
    double histories = 0;
  };

  /// Chance's turns up to the first decision. Dice that come in another order are one world.
  std::vector<World> deal(const Position& start) {
    struct Dealt {
      World world;
      Logs logs{2};
    };
    std::vector<World> worlds;
    std::array<std::map<std::string, std::uint32_t, std::less<>>, 2> hands;
    std::vector<Dealt> now{{{start}}};
    while (!now.empty()) {
      std::vector<Dealt> next;
      std::unordered_map<std::string, std::size_t> places;
      for (Dealt& dealt : now) {
        if (!game_.turn(dealt.world.position).is_chance()) {
          for (const Seat seat : {0, 1}) {
            const Log log = dealt.logs.of(seat);
            const auto [hand, is_new] = hands[seat].emplace(bytes_of(log), hands[seat].size());
            if (is_new) round_.hands[seat].emplace_back(log.begin(), log.end());
            dealt.world.hands[seat] = hand->second;
          }
          worlds.push_back(std::move(dealt.world));
          continue;
        }
        round_.histories += dealt.world.histories;
        double total = 0;
        for (const auto [outcome, weight] : survey_.outcomes_at(dealt.world.position, total)) {
          Dealt after = dealt;
          survey_.apply(after.world.position, outcome, after.logs);
          after.world.chance *= static_cast<double>(weight) / total;
          std::string key = std::to_string(after.logs.of(0).size()) + ' ';
          key.append(game_.key(after.world.position));
          for (const Seat seat : {0, 1}) key.append(bytes_of(after.logs.of(seat)));
          if (const auto [place, is_new] = places.emplace(key, next.size()); is_new) {
            next.push_back(std::move(after));
          } else {
            next[place->second].world.chance += after.world.chance;
            next[place->second].world.histories += after.world.histories;
          }
          if (worlds.size() + next.size() > most_deals) survey_.refuse("it is too large");
        }
      }
      now = std::move(next);
    }
    return worlds;
  }

  std::uint32_t scene_of(const std::vector<World>& worlds) {
    std::string key;
    for (const World& world : worlds) {
      key.append(game_.key(world.position)).append(bytes_of<std::uint32_t>(world.hands));
      key.append(bytes_of<double>(std::array{world.chance, world.histories}));
    }
    if (const auto known = scenes_.find(key); known != scenes_.end()) return known->second;
    survey_.lab.progress();
    ++survey_.depth;
    Scene scene = decision_of(worlds);
    for (const Move move : scene.moves) add_step(scene, worlds, move);
    scene.moves_on_path += scene.moves.size();
    --survey_.depth;
    if (survey_.choices + scene.choices > survey_.most_choices) survey_.refuse("it is too large");
    round_.scenes.push_back(std::move(scene));
    return scenes_[std::move(key)] = static_cast<std::uint32_t>(round_.scenes.size() - 1);
  }

  Scene decision_of(const std::vector<World>& worlds) {
    Scene scene;
    scene.mover = game_.turn(worlds.front().position).seat;
    ViewBuffer view = game_.view_buffer();
    for (const World& world : worlds) {
      const Turn turn = game_.turn(world.position);
      if (turn.kind != Turn::Kind::seat || turn.seat != scene.mover || turn.seat < 0 ||
          turn.seat > 1) {
        survey_.refuse("it is not always plain which one seat is to move");
      }
      game_.moves(world.position, scene.mover, survey_.moves);
      if (scene.moves.empty()) scene.moves.assign(survey_.moves.begin(), survey_.moves.end());
      if (scene.moves.empty() || !std::ranges::equal(scene.moves, survey_.moves)) {
        survey_.refuse("the legal moves depend on a secret");
      }
      game_.view(world.position, scene.mover, view);
      scene.views.resize(round_.hands[scene.mover].size());
      std::optional<ViewBuffer>& known = scene.views[world.hands[scene.mover]];
      if (!known) {
        known = view;
        ++scene.information_sets;
      }
      if (*known != view) survey_.refuse("a seat has different views after the same log");
      scene.histories += world.histories;
    }
    scene.choices = static_cast<double>(scene.moves.size() * scene.views.size());
    return scene;
  }

  void add_step(Scene& scene, const std::vector<World>& worlds, Move move) {
    Aftermath after;
    News news;
    World next;
    for (const World& world : worlds) {
      next = world;
      news.take_back(0);
      survey_.apply(next.position, move, news);
      follow(next, news, after);
    }
    scene.histories += after.histories;
    Scene::Step& step = scene.steps.emplace_back();
    if (!after.ending.pairs.empty()) {
      step.ending = static_cast<int>(round_.endings.size());
      round_.endings.push_back(std::move(after.ending));
    }
    step.first_branch = scene.branches.size();
    for (auto& [events, group] : after.groups) {
      if (after.sequels.contains(bytes_of<Event>(events))) refuse_round_event();
      path_.insert(path_.end(), events.begin(), events.end());
      const std::uint32_t index = scene_of(group);
      path_.resize(path_.size() - events.size());
      scene.branches.push_back({std::move(events), index});
      const Scene& later = round_.scenes[index];
      scene.choices += later.choices;
      scene.information_sets += later.information_sets;
      scene.histories += later.histories;
      scene.moves_on_path = std::max(scene.moves_on_path, later.moves_on_path);
    }
    step.end_branch = scene.branches.size();
  }

  /// Through chance's turns, to the next decision or the end of the round.
  void follow(const World& world, News& news, Aftermath& after) {
    const Turn turn = game_.turn(world.position);
    if (turn.is_over()) return end_match(world, after);
    if (std::ranges::any_of(news.events, survey_.begins_round)) {
      return end_round(world, news, after);
    }
    if (!turn.is_chance()) {
      require_public(news);
      auto group = std::ranges::find(after.groups, news.events,
                                     [](auto& one) -> auto& { return one.first; });
      if (group == after.groups.end()) group = after.groups.insert(group, {news.events, {}});
      return group->second.push_back(world);
    }
    const std::size_t length = news.events.size();
    double total = 0;
    for (const auto [outcome, weight] : survey_.outcomes_at(world.position, total)) {
      World next = world;
      next.chance *= static_cast<double>(weight) / total;
      survey_.apply(next.position, outcome, news);
      // A round that is announced with its first secret has begun just before.
      const bool is_secret = (turn.witnesses & first_seats(2)) != first_seats(2);
      if (is_secret && std::ranges::any_of(news.events, survey_.begins_round)) {
        news.take_back(length);
        return end_round(world, news, after);
      }
      ++survey_.depth;
      follow(next, news, after);
      --survey_.depth;
      news.take_back(length);
    }
    after.histories += world.histories;
  }

  void end_match(const World& world, Aftermath& after) const {
    std::array<Ratio, 2> payoffs;
    game_.payoffs(world.position, payoffs);
    const GameInfo& info = game_.info();
    if (payoffs[0] + payoffs[1] != *info.constant_sum ||
        std::ranges::min(payoffs) < info.lowest_payoff ||
        std::ranges::max(payoffs) > info.highest_payoff) {
      survey_.refuse("its payoffs break its facts()");
    }
    after.ending.pairs.push_back({world.hands, world.chance, payoffs[0].to_double()});
    after.histories += world.histories;
  }

  void end_round(const World& world, const News& news, Aftermath& after) {
    require_public(news);
    std::array<EventRun, 2> past = round_.past;
    for (const Seat seat : {0, 1}) {
      for (const Log part :
           {Log(round_.hands[seat][world.hands[seat]]), Log(path_), Log(news.events)}) {
        past[seat].insert(past[seat].end(), part.begin(), part.end());
      }
    }
    const int next = survey_.round_at(world.position, past);
    const auto [sequel, is_new] = after.sequels.emplace(bytes_of<Event>(news.events), next);
    if (sequel->second != next) refuse_round_event();
    if (is_new) after.ending.sequels.push_back({news.events, next});
    after.ending.pairs.push_back({world.hands, world.chance, 0, next});
    after.histories += world.histories * survey_.graph[next].histories;
    round_.height = std::max(round_.height, survey_.graph[next].height + 1);
  }

  void require_public(const News& news) const {
    if (news.first_secret < news.events.size() || news.events.empty() ||
        !news.events.front().is<Moved>()) {
      survey_.refuse("a seat does or learns something in secret after the deal");
    }
  }
  [[noreturn]] void refuse_round_event() const {
    survey_.refuse("something is still hidden at its round_event");
  }

  Survey& survey_;
  const AnyGame& game_;
  Round round_;
  std::unordered_map<std::string, std::uint32_t> scenes_;
  EventRun path_;  ///< Since the deal.
};

int Survey::round_at(const Position& position, const std::array<EventRun, 2>& past) {
  if (const auto known = rounds.find(game.key(position)); known != rounds.end()) {
    if (known->second < 0) refuse("a round can come again");
    return known->second;
  }
  int& index = rounds.emplace(game.key(position), -1).first->second;
  Round round = RoundBuilder(*this, past).build(position);
  choices += round.opening().choices;
  graph.push_back(std::move(round));
  index = static_cast<int>(graph.size()) - 1;
  return index;
}

}  // namespace

Graph public_graph(const AnyGame& game, double most_choices, const Lab& lab) {
  Survey survey{game, lab, most_choices};
  if (!is_duel(game) || !game.info().perfect_recall || !game.info().hidden_information) {
    survey.refuse("that takes two seats, a constant sum, secrets and perfect recall");
  }
  survey.round_at(game.start(), {});
  return std::move(survey.graph);
}

}  // namespace agon::solvers::cfr
