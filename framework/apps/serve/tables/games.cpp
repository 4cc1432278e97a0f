#include "apps/serve/tables/games.hpp"

#include <agon/picture.hpp>
#include <agon/words.hpp>
#include <algorithm>

#include "apps/serve/tables/seat_view.hpp"
#include "base/text.hpp"

namespace agon::serve {
namespace {

// Limit (Server): a visitor's game: processor seconds to make it and play one match at random
constexpr double most_visitors_trial_seconds = 0.5;
// Limit (Server): the host's game: the same
constexpr double most_hosts_trial_seconds = 3;
// Limit (Server): a game: megabytes
constexpr std::size_t most_game_megabytes = 64;
// Limit (Server): a game: bytes that show a seat one turn
constexpr std::size_t most_turn_bytes = 1'000'000;
// Limit (Server): games with different options that visitors play at once
constexpr std::size_t most_open_games = 100;
constexpr std::size_t most_waiting_trials = 1'000;
/// A strategy that does not suit a game says so at once.
constexpr Allowance to_refuse{0.2, 600};
constexpr std::size_t most_waiting_siftings = 20;

std::vector<std::string> names_of_seats(const Setup& setup, int seats) {
  std::vector<std::string> names;
  for (Seat seat = 0; seat < seats; ++seat) names.push_back(setup.seat_name(seat));
  return names;
}

/// Does all that the server would do for one match.
Value try_game(Site& site, const Setup& setup) {
  Table table(std::make_shared<OpenGame>(site, setup), 1);
  Rng luck(1);
  for (std::size_t next_look = 0;;) {
    const bool is_over = table.session().is_over();
    const Seat seat = is_over ? 0 : *EachSeat(table.session().waiting());
    if (table.moves().size() >= next_look || is_over) {
      next_look = 2 * next_look + 1;
      if (seat_view(table, seat, narrow_picture).to_json().size() > most_turn_bytes) {
        throw Refusal("this game is too large to show on a page; choose fewer moves or pieces");
      }
    }
    if (is_over) return {};
    table.play(seat, table.move_named(seat, table.random_move_name(seat, luck)), Mover::bot);
  }
}

/// Some way into a match, where there is more to see than at its start.
std::string sample_picture(const OpenGame& open, int moves) {
  Session session(open.game, 7);
  for (int made = 0; made < moves && !session.is_over(); ++made) {
    Session next = session;
    next.play_by(nullptr, *EachSeat(next.waiting()));
    if (next.is_over()) break;
    session = next;
  }
  return report::draw_picture(session.picture(0), picture_options(open, 0, narrow_picture))
      .svg.source();
}

}  // namespace

OpenGame::OpenGame(Site& site, const Setup& given)
    : engine(site.visitors, site.settings.plugins),
      game(engine.game(given.spec())),
      setup{as_stored(game.spec()), given.classic, true},
      key(setup.key()),
      rules(setup.classic.has("rules") ? setup.classic["rules"].as_text() : engine.rules_of(game)),
      seat_names(names_of_seats(setup, game.seats())) {}

AnyStrategy OpenGame::strategy(const Value& spec) {
  if (spec.is_text() && same_name(spec.as_text(), "best")) return engine.strongest(game);
  return engine.strategy(config::Node::from_value(spec), game);
}

Games::Games(Site& site)
    : site_(site),
      visitors_trials_(site.loop, {most_visitors_trial_seconds, most_game_megabytes},
                       most_waiting_trials),
      hosts_trials_(site.loop, {most_hosts_trial_seconds, most_game_megabytes},
                    most_waiting_trials),
      siftings_(site.loop, to_refuse, most_waiting_siftings) {
  site.routes.get("/api/gallery", Who::anyone, [this](const Call& call) { call.reply(gallery()); });
  site.routes.post("/api/preview", Who::anyone, [this](const Call& call) {
    vet(call, [call](const std::shared_ptr<OpenGame>& open) {
      call.reply(Value::map({{"seats", open->seat_names},
                             {"rules", open->rules},
                             {"picture", sample_picture(*open, 0)}}));
    });
  });
  site.routes.post("/api/unfit", Who::anyone, [this](const Call& call) {
    vet(call, [this, call](const std::shared_ptr<OpenGame>& open) {
      if (unfit_.contains(open->key)) return call.reply(unfit_[open->key]);
      for (const Value& one : open->engine.describe(open->game.name(), config::Node::empty_map())) {
        if (one["kind"] == "game") sift(call, open, one["strategies"].items(), Value::list());
      }
    });
  });
}

void Games::sift(const Call& call, const std::shared_ptr<OpenGame>& open,
                 std::vector<Value> untried, Value unfit) {
  std::erase(untried, Value("best"));
  if (untried.empty()) {
    if (unfit_.size() > most_waiting_trials) unfit_.clear();
    return call.reply(unfit_[open->key] = std::move(unfit));
  }
  const Value name = untried.back();
  untried.pop_back();
  siftings_.add(
      call.address, [=] { return Value(open->strategy(name).name()); },
      [=, this](const Answer& answer) {
        const bool suits = answer.error.empty() || answer.is_late;
        call.attempt([&] { sift(call, open, untried, suits ? unfit : Value(unfit).push(name)); });
      });
}

std::shared_ptr<OpenGame> Games::open(const Setup& setup) {
  std::weak_ptr<OpenGame>& known = open_[setup.key()];
  if (!known.expired()) return known.lock();
  const auto game = std::make_shared<OpenGame>(site_, setup);
  std::weak_ptr<OpenGame>& same = open_[game->key];
  if (same.expired()) same = game;
  known = same;
  return known.lock();
}

void Games::vet(const Call& call, std::function<void(const std::shared_ptr<OpenGame>&)> work) {
  const Setup setup = Setup::of_form(call.json());
  const std::string key = setup.key();
  const auto go_on = [=, this, work = std::move(work)] {
    std::erase_if(open_, [](const auto& one) { return one.second.expired(); });
    const std::size_t games = std::ranges::count_if(
        open_, [](const auto& one) { return one.first == one.second.lock()->key; });
    if (!call.is_host && !open_.contains(key) && games >= most_open_games) {
      throw Denied(Denied::busy,
                   "too many different games are being played; try the usual options");
    }
    site_.in_spare_time(call, [&] { work(open(setup)); });
  };
  if (passed_.contains(key)) return go_on();
  // Whoever follows others with the same setup finds it passed.
  const auto trial = [=, this] { return passed_.contains(key) ? Value() : try_game(site_, setup); };
  (call.is_host ? hosts_trials_ : visitors_trials_)
      .add(call.address, trial, [=, this](const Answer& answer) {
        call.attempt([&] {
          answer.value_or_throw();
          if (passed_.size() > most_waiting_trials) passed_.clear();
          if (!call.is_host) passed_.insert(key);
          go_on();
        });
      });
}

const Value& Games::gallery() {
  if (!gallery_.is_null()) return gallery_;
  const auto card = [&](const Setup& setup, Value entry) {
    try {
      entry.set("picture", sample_picture(OpenGame(site_, setup), 4));
    } catch (const Error&) {
      entry.set("picture", {});  // It cannot do without parameters.
    }
    return entry.set("title", setup.title());
  };
  Value ready = Value::list();
  for (const std::string& name : classics().keys()) {
    const Value& classic = classics()[name];
    ready.push(card({classic["game"], classic}, Value::map({{"classic", name},
                                                            {"about", classic["about"]},
                                                            {"game", classic["game"]},
                                                            {"options", classic["options"]},
                                                            {"rounds", classic["rounds"]}})));
  }
  Value games = Value::list();
  const Value list = engine::Engine(site_.visitors, site_.settings.plugins).list();
  for (const Value& listing : list["games"].items()) {
    const Value game = Value::map({{"type", listing["name"]}});
    games.push(card({game}, Value::map({{"about", listing["about"]}, {"game", game}})));
  }
  gallery_ = Value::map({{"classics", ready}, {"games", games}});
  return gallery_;
}

}  // namespace agon::serve
