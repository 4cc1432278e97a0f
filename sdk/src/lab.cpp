#include <agon/lab.hpp>

namespace agon {
namespace {

class FunctionTask final : public Task {
 public:
  explicit FunctionTask(const std::function<void(std::int64_t)>& work) : work_(work) {}
  Status run(std::int64_t index) noexcept override {
    return guard([&] { work_(index); });
  }

 private:
  const std::function<void(std::int64_t)>& work_;
};

}  // namespace

Value TournamentRecord::to_value() const {
  Value list = Value::list();
  for (const Entrant& entrant : entrants) {
    list.push(Value::map({{"name", entrant.name},
                          {"rank", entrant.rank},
                          {"rating", entrant.rating},
                          {"payoff", entrant.payoff.to_value()},
                          {"against", entrant.against}}));
  }
  Value record = Value::map({{"deals", deals}, {"all_may_meet", all_may_meet}});
  record.append("entrants", std::move(list));
  return record;
}

TournamentRecord TournamentRecord::from_value(const Value& value) {
  TournamentRecord record;
  record.deals = value["deals"].as_integer();
  record.all_may_meet = value["all_may_meet"].as_bool();
  for (const Value& item : value["entrants"].items()) {
    Entrant entrant{item["name"].as_text(), item["rank"].as_int(), item["rating"].as_double(),
                    Tally::from_value(item["payoff"])};
    for (const Value& mean : item["against"].items()) entrant.against.push_back(mean.as_double());
    record.entrants.push_back(std::move(entrant));
  }
  return record;
}

AnyGame Lab::game(const Value& spec) const {
  const Game* made = nullptr;
  ValueWriter resolved;
  check(host_->game(ValueDocument(spec), made, resolved));
  return {*made, resolved.take()};
}

AnyStrategy Lab::strategy(const Value& spec, const AnyGame& game) const {
  const Strategy* made = nullptr;
  ValueWriter resolved;
  check(host_->strategy(ValueDocument(spec), game.boundary(), made, resolved));
  return {*made, resolved.take()};
}

Findings Lab::analyze(const Value& spec) const {
  ValueWriter findings;
  check(host_->analyze(ValueDocument(spec), findings));
  return Findings::from_value(findings.take());
}

TournamentRecord Lab::tournament(std::string_view name) const {
  ValueWriter record;
  check(host_->tournament(name, record));
  return TournamentRecord::from_value(record.take());
}

AnyGame Lab::tournament_game(std::string_view name) const {
  const Game* found = nullptr;
  ValueWriter resolved;
  check(host_->tournament_game(name, found, resolved));
  return {*found, resolved.take()};
}

AnyStrategy Lab::tournament_strategy(std::string_view name, std::string_view entrant) const {
  const Strategy* found = nullptr;
  ValueWriter resolved;
  check(host_->tournament_strategy(name, entrant, found, resolved));
  return {*found, resolved.take()};
}

void Lab::parallel(std::int64_t count, const std::function<void(std::int64_t)>& work) const {
  FunctionTask task(work);
  check(host_->parallel(count, task));
}

}  // namespace agon
