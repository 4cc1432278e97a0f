#include "entries/protocol/wording.hpp"

#include <agon/detail/documents.hpp>
#include <agon/words.hpp>
#include <unordered_map>

#include "entries/build/languages.hpp"
#include "entries/protocol/cpp_runner/messages.hpp"

namespace agon::entries {
namespace {

Value or_empty_map(const Value& options) { return options.is_null() ? Value::map() : options; }

class JsonLines final : public Wording {
 public:
  explicit JsonLines(AnyGame game) : game_(std::move(game)) {}

  std::string greeting(const Value& options) override {
    return line({{"type", "start"},
                 {"id", greeting_id},
                 {"protocol", protocol_version},
                 {"game", game_.spec()},
                 {"options", or_empty_map(options)}});
  }
  std::string match(Seat seat, std::uint64_t seed) override {
    return line({{"type", "match"}, {"seat", seat}, {"seed", seed}});
  }
  std::string turn(std::int64_t id, const Situation& situation, std::size_t first_new) override {
    std::string text = concat(R"({"type":"turn","id":)", id, R"(,"moves":[)");
    for (const Move move : situation.moves.view()) {
      (text += name_of(situation.seat, move).quoted) += ',';
    }
    text.back() = ']';
    (text += R"(,"view":)") += game_.describe_view(situation.view).to_json();
    text += R"(,"events":[)";
    for (std::size_t i = first_new; i < situation.log.size; ++i) {
      if (i != first_new) text += ',';
      text += game_.describe_event(situation.log.data[i]).to_json();
    }
    text += "]}\n";
    return text;
  }
  std::string_view answer_for(Seat seat, Move move) override { return name_of(seat, move).plain; }

 private:
  struct Name {
    std::string plain;
    std::string quoted;
  };

  static std::string line(std::initializer_list<Value::Member> members) {
    return Value::map(members).to_json() + '\n';
  }

  /// Naming every legal move anew at each turn would cost more than the entry's whole answer.
  const Name& name_of(Seat seat, Move move) {
    constexpr std::size_t most_names = 1 << 16;
    const std::int64_t key = std::int64_t{move} * max_seats + seat;
    if (const auto known = names_.find(key); known != names_.end()) return known->second;
    if (names_.size() == most_names) names_.clear();
    const std::string name = game_.move_name(seat, move);
    return names_[key] = {name, Value(name).to_json()};
  }

  AnyGame game_;
  std::unordered_map<std::int64_t, Name> names_;
};

class RunnerBytes final : public Wording {
  using Message = cpp_runner::Message;

 public:
  explicit RunnerBytes(AnyGame game) : game_(std::move(game)) {}

  std::string greeting(const Value& options) override {
    return cpp_runner::framed(message_of(Message::greeting)
                                  .value(Value::map({{"game", game_.spec()},
                                                     {"facts", detail::document_of(game_.info())},
                                                     {"view", view_signature(game_)},
                                                     {"options", or_empty_map(options)}})));
  }
  std::string match(Seat seat, std::uint64_t seed) override {
    return cpp_runner::framed(
        message_of(Message::match).number(seat).number(static_cast<std::int64_t>(seed)));
  }
  std::string turn(std::int64_t id, const Situation& situation, std::size_t first_new) override {
    Packer out = message_of(Message::turn).number(id);
    out.text({static_cast<const char*>(situation.view),
              static_cast<std::size_t>(game_.info().view_size)});
    out.text(cpp_runner::raw_bytes(situation.log.view().subspan(first_new)));
    return cpp_runner::framed(out.text(cpp_runner::raw_bytes(situation.moves.view())));
  }
  std::string_view answer_for(Seat, Move move) override { return answer_ = std::to_string(move); }

 private:
  AnyGame game_;
  std::string answer_;
};

}  // namespace

std::unique_ptr<Wording> make_wording(Entry::Language language, const AnyGame& game) {
  if (language == Entry::Language::cpp) return std::make_unique<RunnerBytes>(game);
  return std::make_unique<JsonLines>(game);
}

std::string whole_question(const AnyGame& game, const Value& options, const Situation& situation,
                           std::uint64_t seed) {
  Value history = Value::list();
  for (const Event& event : situation.log.view()) history.push(game.describe_event(event));
  Value moves = Value::list();
  for (const Move move : situation.moves.view()) moves.push(game.move_name(situation.seat, move));
  Value view = game.describe_view(situation.view);
  view.set("seat", situation.seat).set("game", game.spec()).set("options", or_empty_map(options));
  view.set("history", std::move(history));
  return Value::map({{"view", view}, {"moves", moves}, {"seed", seed}}).to_json();
}

}  // namespace agon::entries
