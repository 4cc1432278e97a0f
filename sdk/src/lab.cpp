#include <agon/detail/documents.hpp>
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

AnyGame Lab::game(const Value& spec) const {
  const Game* made = nullptr;
  detail::ValueWriter resolved;
  check(host_->game(detail::ValueDocument(spec), made, resolved));
  return {*made, resolved.take()};
}

AnyStrategy Lab::strategy(const Value& spec, const AnyGame& game) const {
  const Strategy* made = nullptr;
  detail::ValueWriter resolved;
  check(host_->strategy(detail::ValueDocument(spec), game.boundary(), made, resolved));
  return {*made, resolved.take()};
}

Findings Lab::analyze(const Value& spec) const {
  detail::ValueWriter findings;
  check(host_->analyze(detail::ValueDocument(spec), findings));
  return detail::from_document<Findings>(findings.take());
}

TournamentRecord Lab::tournament(std::string_view name) const {
  detail::ValueWriter record;
  check(host_->tournament(name, record));
  return detail::from_document<TournamentRecord>(record.take());
}

AnyGame Lab::tournament_game(std::string_view name) const {
  const Game* found = nullptr;
  detail::ValueWriter resolved;
  check(host_->tournament_game(name, found, resolved));
  return {*found, resolved.take()};
}

AnyStrategy Lab::tournament_strategy(std::string_view name, std::string_view entrant) const {
  const Strategy* found = nullptr;
  detail::ValueWriter resolved;
  check(host_->tournament_strategy(name, entrant, found, resolved));
  return {*found, resolved.take()};
}

void Lab::parallel(std::int64_t count, const std::function<void(std::int64_t)>& work) const {
  FunctionTask task(work);
  check(host_->parallel(count, task));
}

}  // namespace agon
