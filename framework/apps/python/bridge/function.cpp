// The boundary's Strategy for a function choose(view, moves), or a class of such.
#include <agon/any_strategy.hpp>
#include <agon/detail/documents.hpp>
#include <agon/words.hpp>
#include <bit>
#include <map>
#include <mutex>

#include "bridge/makers.hpp"

namespace agon::python {
namespace {

using EventBytes = std::array<std::uint64_t, 2>;

class FunctionStrategy final : public Strategy {
 public:
  FunctionStrategy(const Source& source, AnyGame game)
      : game_(std::move(game)), origin_(source.origin) {
    in_python(origin_, [&] {
      const py::object kind = script("agon_functions").attr("Function");
      function_.reset(new py::object(kind(source.object, source.name)));
    });
  }

  Status facts(Writer& out) const noexcept override {
    return guard([&] {
      detail::document_of(StrategyInfo{.reads_log = true, .states_policy = true}).write(out);
    });
  }
  Status make_player(Player*& out) const noexcept override {
    return guard([&] { out = std::make_unique<FunctionPlayer>(*this).release(); });
  }
  /// Refuses a function that draws on luck here.
  Status policy(const Situation& situation, Weights& out) const noexcept override {
    return guard([&] {
      const std::string question = question_of(situation, 0);
      in_python(origin_, [&] { weigh(situation, function_->attr("policy")(question), out); });
    });
  }
  const void* extension(Text) const noexcept override { return nullptr; }

 private:
  class FunctionPlayer final : public Player {
   public:
    explicit FunctionPlayer(const FunctionStrategy& owner)
        : owner_(owner), weights_(owner.game_.weight_buffer()) {}

    Status begin(Seat, std::uint64_t seed) noexcept override {
      rng_ = Rng(seed);
      is_seated_ = false;
      return nullptr;
    }
    Status choose(const Situation& situation, Move& out) noexcept override {
      return guard([&] {
        if (told_ > situation.log.size) is_seated_ = false;
        if (!is_seated_) told_ = 0;
        const std::string question = owner_.question_of(situation, told_);
        weights_.clear();
        in_python(owner_.origin_, [&] {
          if (!is_seated_) {
            seat_.reset(std::make_unique<py::object>(owner_.function_->attr("seat")()).release());
          }
          is_seated_ = false;  // An exception may leave the history half extended.
          weigh(situation, seat_->attr("choose")(question, rng_.next()), weights_);
        });
        is_seated_ = true;
        told_ = situation.log.size;
        out = weights_.draw(rng_);
      });
    }

   private:
    const FunctionStrategy& owner_;
    WeightBuffer weights_;
    Rng rng_;
    Held<py::object> seat_;  ///< The history and the notes of this match.
    bool is_seated_ = false;
    std::size_t told_ = 0;
  };

  /// As JSON, so that the function gets the very values that a bot would.
  std::string question_of(const Situation& situation, std::size_t first_new) const {
    Value view = game_.describe_view(situation.view);
    view.set("seat", situation.seat).set("game", game_.spec()).set("options", Value::map());
    Value moves = Value::list();
    for (const Move move : situation.moves.view())
      moves.push(game_.move_name(situation.seat, move));
    std::string events;
    for (const Event& event : situation.log.view().subspan(first_new)) append_json(event, events);
    return concat("[", view.to_json(), ",", moves.to_json(), ",[", events, "]]");
  }

  /// A policy is told the whole log at each turn, and describing it anew would take longest.
  void append_json(const Event& event, std::string& list) const {
    constexpr std::size_t most_events = 1 << 14;
    const auto key = std::bit_cast<EventBytes>(event);
    if (!list.empty()) list += ',';
    if (const std::lock_guard lock(mutex_); described_.contains(key)) {
      list += described_[key];
      return;
    }
    const std::string json = game_.describe_event(event).to_json();
    list += json;
    const std::lock_guard lock(mutex_);
    if (described_.size() == most_events) described_.clear();
    described_.emplace(key, json);
  }

  static void weigh(const Situation& situation, const py::object& weights, Weights& out) {
    for (std::size_t i = 0; const py::handle weight : weights) {
      out.add(situation.moves.data[i++], weight.cast<std::int64_t>());
    }
  }

  AnyGame game_;
  const void* origin_;
  Held<py::object> function_;
  mutable std::mutex mutex_;
  mutable std::map<EventBytes, std::string> described_;
};

}  // namespace

std::unique_ptr<Strategy> strategy_of(const Source& source, AnyGame game) {
  return std::make_unique<FunctionStrategy>(source, std::move(game));
}

}  // namespace agon::python
