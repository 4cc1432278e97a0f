// The resample of a game that has none of its own.
#include <agon/detail/game_adapter.hpp>
#include <atomic>

#include "replay.hpp"
#include "worlds.hpp"

namespace agon::beliefs {
namespace {

std::atomic<std::uint64_t> games_made = 0;

/// What one seat should believe at one decision.
class Belief {
 public:
  Belief(const Game& game, const GameInfo& info, const Situation& known)
      : game_(&game),
        games_made_before_(games_made),
        log_(known.log.view().begin(), known.log.view().end()),
        view_(static_cast<const char*>(known.view), static_cast<std::size_t>(info.view_size)),
        known_{known.seat, view_.data(), Log(log_), {}} {
    // A long list costs more than the replays of a whole search, unless few of those fit.
    constexpr std::size_t short_list = 1024;
    constexpr std::size_t long_list = 32'768;
    listed_ = list_worlds(game, info, known_, short_list);
    if (listed_ || replay_.emplace(game, info, known_).calibrate()) return;
    listed_ = list_worlds(game, info, known_, long_list);
    if (listed_) return;
    throw Refusal(concat(
        "too many secrets to list, and too few guesses at them fit the log of seat ", known.seat,
        "; give the game its own State resample(const View&, agon::Seat, agon::Log, agon::Rng&) "
        "const, which draws what the seat cannot see"));
  }
  Belief(const Belief&) = delete;
  Belief& operator=(const Belief&) = delete;

  bool is_about(const Game& game, const Situation& known) const {
    return game_ == &game && games_made_before_ == games_made && known_.seat == known.seat &&
           std::memcmp(view_.data(), known.view, view_.size()) == 0 &&
           std::ranges::equal(log_, known.log.view());
  }

  void draw(Rng& rng, void* state) {
    listed_ ? listed_->draw(rng, state) : replay_->draw(rng, state);
  }

 private:
  const Game* game_;
  std::uint64_t games_made_before_;
  std::vector<Event> log_;
  std::string view_;
  Situation known_;
  std::optional<Lottery> listed_;
  std::optional<Replay> replay_;
};

}  // namespace

void forget_beliefs() { ++games_made; }

}  // namespace agon::beliefs

void agon::detail::resample_by_replay(const Game& game, const GameInfo& info,
                                      const Situation& known, Rng& rng, void* state) {
  // A search asks thousands of times about one decision.
  thread_local std::optional<beliefs::Belief> latest;
  if (!latest || !latest->is_about(game, known)) latest.emplace(game, info, known);
  latest->draw(rng, state);
}
