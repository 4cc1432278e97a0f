#include "apps/serve/tables/bots.hpp"

#include <agon/words.hpp>
#include <algorithm>

namespace agon::serve {
namespace {

// Limit (Server): a bot: processor seconds to get ready, and for one move or hint
constexpr double most_bot_seconds = 20;
// Limit (Server): a bot: megabytes
constexpr std::size_t most_bot_megabytes = 600;
// Limit (Server): visitors' bots of different games and strategies that think at once
constexpr std::size_t most_visitors_workers = 8;
// Limit (Server): visitors' bots that wait for their turn among those
constexpr std::size_t most_waiting_bots = 50;
constexpr double idle_desk_seconds = 600;
constexpr double failed_desk_seconds = 60;

}  // namespace

Bots::Bots(Site& site) : site_(site) {
  site.loop.every(10, [this] { tidy(); });
}

std::string Bots::Bot::key() const {
  return concat(open->key, " ", is_in_class, " ", strategy.to_json());
}

Bots::Desk& Bots::desk_of(const Bot& bot) {
  const std::string key = bot.key();
  for (auto& [own_key, desk] : desks_) {
    if (desk.resolved == key) return desk;
  }
  return desks_.try_emplace(key, Desk{bot}).first->second;
}

void Bots::ask(const Bot& bot, Question question, OnAnswer on_answer) {
  desk_of(bot).waiting.emplace_back(std::move(question), std::move(on_answer));
  site_.loop.after(0, [this] { hand_out(); });
}

void Bots::find(const Call& call, const Bot& wanted,
                const std::function<void(const Value&)>& work) {
  const auto waits = [](const auto& one) {
    return !one.second.worker && !one.second.waiting.empty();
  };
  if (!wanted.is_in_class &&
      std::cmp_greater_equal(std::ranges::count_if(desks_, waits), most_waiting_bots)) {
    throw Denied(Denied::busy, "the server's bots are busy; try again in a minute");
  }
  const bool may_be_weaker = wanted.strategy == "best";
  resolve(call, wanted, may_be_weaker ? std::vector<Value>{"mcts", "random"} : std::vector<Value>(),
          work);
}

void Bots::resolve(const Call& call, const Bot& bot, const std::vector<Value>& weaker,
                   const std::function<void(const Value&)>& work) {
  ask(bot, Question(), [=, this](const Answer& answer) {
    call.attempt([&] {
      if (!answer.error.empty() && !weaker.empty()) {
        return resolve(call, {bot.open, weaker.front(), bot.is_in_class},
                       {weaker.begin() + 1, weaker.end()}, work);
      }
      const Bot found{bot.open, answer.value_or_throw(), bot.is_in_class};
      desk_of(bot).resolved = found.key();
      work(found.strategy);
    });
  });
}

bool Bots::make_room_for_visitor() {
  std::size_t workers = 0;
  Desk* idlest = nullptr;
  for (auto& [key, desk] : desks_) {
    if (!desk.worker || desk.bot.is_in_class) continue;
    ++workers;
    const bool is_idle = !desk.worker->is_busy() && desk.waiting.empty();
    if (is_idle && (idlest == nullptr || desk.used_at < idlest->used_at)) idlest = &desk;
  }
  if (workers < most_visitors_workers) return true;
  if (idlest != nullptr) idlest->worker.reset();
  return idlest != nullptr;
}

void Bots::hand_out() {
  for (auto& [key, desk] : desks_) {
    while (!desk.waiting.empty() && desk.waiting.front().first.is_stale()) desk.waiting.pop_front();
    if (desk.waiting.empty() || (desk.worker && desk.worker->is_busy())) continue;
    if (!desk.worker && desk.failure.empty()) {
      if (!desk.bot.is_in_class && !make_room_for_visitor()) continue;
      const auto thinker = std::make_shared<Thinker>(desk.bot.open, desk.bot.strategy);
      desk.used_at = steady_seconds();
      try {
        desk.worker = std::make_unique<Worker>(
            site_.loop,
            Allowance{most_bot_seconds, most_bot_megabytes, desk.bot.is_in_class ? 2 : 10},
            [&](const Value& question) { return thinker->answer(question); });
      } catch (const Denied& denied) {
        desk.failure = denied.what();
      }
    }
    work_on_next(desk);
  }
}

void Bots::work_on_next(Desk& desk) {
  const auto [question, then] = std::move(desk.waiting.front());
  desk.waiting.pop_front();
  const auto finish = [this, on_answer = then](const Answer& answer) {
    site_.loop.after(0, [this] { hand_out(); });
    on_answer(answer);
  };
  if (!desk.worker) return site_.loop.after(0, [finish, why = desk.failure] { finish({{}, why}); });
  desk.worker->ask(question.document(), [&desk, finish](const Answer& answer) {
    desk.used_at = steady_seconds();
    if (!desk.worker->is_alive()) {
      desk.failure = answer.error;
      desk.worker.reset();
    }
    finish(answer);
  });
}

void Bots::tidy() {
  std::erase_if(desks_, [now = steady_seconds()](const auto& one) {
    const Desk& desk = one.second;
    if (!desk.waiting.empty() || (desk.worker && desk.worker->is_busy())) return false;
    return now - desk.used_at > (desk.worker ? idle_desk_seconds : failed_desk_seconds);
  });
}

}  // namespace agon::serve
