#include "entries/protocol/wording.hpp"

#include <agon/detail/documents.hpp>
#include <agon/words.hpp>
#include <bit>
#include <unordered_map>

#include "entries/build/languages.hpp"
#include "entries/protocol/cpp_runner/messages.hpp"
#include "entries/protocol/reply.hpp"

namespace agon::entries {
namespace {

Value or_empty_map(const Value& options) { return options.is_null() ? Value::map() : options; }

/// Appends what `Value::to_json` would give, without making the tree.
class JsonText final : public Writer {
 public:
  explicit JsonText(std::string& out) : out_(out) {}

  void null() noexcept override { item() += "null"; }
  void boolean(bool value) noexcept override { item() += value ? "true" : "false"; }
  void integer(std::int64_t value) noexcept override { item() += std::to_string(value); }
  void real(double value) noexcept override { item() += Value(value).to_json(); }
  void fraction(Text, double nearest) noexcept override { real(nearest); }
  void text(Text value) noexcept override {
    if (is_plain_in_json(value.view())) {
      ((item() += '"') += value.view()) += '"';
    } else {
      item() += Value(value.view()).to_json();
    }
  }
  void begin_list() noexcept override { open('[', ']'); }
  void begin_map() noexcept override { open('{', '}'); }
  void key(Text name) noexcept override {
    text(name);
    out_ += ':';
    follows_item_ = false;
  }
  void end() noexcept override {
    out_ += closers_.back();
    closers_.pop_back();
    follows_item_ = true;
  }

 private:
  std::string& item() { return std::exchange(follows_item_, true) ? out_ += ',' : out_; }
  void open(char opener, char closer) {
    item() += opener;
    closers_ += closer;
    follows_item_ = false;
  }

  std::string& out_;
  std::string closers_;
  bool follows_item_ = false;
};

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
    ((text_ = R"({"type":"turn","id":)") += std::to_string(id)) += R"(,"moves":[)";
    for (const Move move : situation.moves.view()) {
      (text_ += name_of(situation.seat, move).quoted) += ',';
    }
    text_.back() = ']';
    return with_news(situation, first_new);
  }
  std::string finish(std::int64_t id, const Situation& end, std::size_t first_new,
                     std::span<const Ratio> payoffs) override {
    text_ = concat(R"({"type":"finish","id":)", id, R"(,"payoffs":)", Value(payoffs).to_json(),
                   R"(,"exact":)", exact_texts(payoffs).to_json());
    return with_news(end, first_new);
  }
  std::string_view answer_for(Seat seat, Move move) override { return name_of(seat, move).plain; }

  Value move(Seat seat, Move move) override { return name_of(seat, move).plain; }
  void add_view(const Situation& situation, Value& answer) override {
    Value events = Value::list();
    for (const Event& event : situation.log.view()) events.push(game_.describe_event(event));
    answer.append("view", game_.describe_view(situation.view)).append("events", std::move(events));
  }
  std::string answer(const Value& members) override {
    return R"({"type":"answer",)" + members.to_json().substr(1) + '\n';
  }
  bool is_json() const override { return true; }

 private:
  struct Name {
    std::string plain;
    std::string quoted;
  };
  using EventBytes = std::array<std::uint64_t, 2>;
  struct EventHash {
    std::size_t operator()(const EventBytes& bytes) const { return mix(mix(bytes[0]) + bytes[1]); }
  };
  static constexpr std::size_t most_remembered = 1 << 16;

  static std::string line(std::initializer_list<Value::Member> members) {
    return Value::map(members).to_json() + '\n';
  }

  std::string with_news(const Situation& situation, std::size_t first_new) {
    text_ += R"(,"view":)";
    JsonText view(text_);
    check(game_.boundary().describe_view(situation.view, view));
    text_ += R"(,"events":[)";
    for (std::size_t i = first_new; i < situation.log.size; ++i) {
      if (i != first_new) text_ += ',';
      text_ += json_of(situation.log.data[i]);
    }
    return text_ += "]}\n";
  }

  /// Wording every move and event anew at each turn would cost more than the entry's whole answer.
  const Name& name_of(Seat seat, Move move) {
    const std::int64_t key = std::int64_t{move} * max_seats + seat;
    if (const auto known = names_.find(key); known != names_.end()) return known->second;
    if (names_.size() == most_remembered) names_.clear();
    const std::string name = game_.move_name(seat, move);
    return names_[key] = {name, Value(name).to_json()};
  }
  const std::string& json_of(const Event& event) {
    const auto key = std::bit_cast<EventBytes>(event);
    if (const auto known = events_.find(key); known != events_.end()) return known->second;
    if (events_.size() == most_remembered) events_.clear();
    std::string json;
    JsonText writer(json);
    check(game_.boundary().describe_event(event, writer));
    return events_[key] = std::move(json);
  }

  AnyGame game_;
  std::string text_;
  std::unordered_map<std::int64_t, Name> names_;
  std::unordered_map<EventBytes, std::string, EventHash> events_;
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
    return cpp_runner::framed(news(Message::turn, id, situation, first_new)
                                  .text(cpp_runner::raw_bytes(situation.moves.view())));
  }
  std::string finish(std::int64_t id, const Situation& end, std::size_t first_new,
                     std::span<const Ratio> payoffs) override {
    return cpp_runner::framed(news(Message::finish, id, end, first_new).value(payoffs));
  }
  std::string_view answer_for(Seat, Move move) override { return answer_ = std::to_string(move); }

  Value move(Seat, Move move) override { return move; }
  void add_view(const Situation& situation, Value& answer) override {
    answer.append("view", view_bytes(situation));
  }
  std::string answer(const Value& members) override {
    return cpp_runner::framed(Packer().value(members));
  }
  bool is_json() const override { return false; }

 private:
  std::string_view view_bytes(const Situation& situation) const {
    return {static_cast<const char*>(situation.view),
            static_cast<std::size_t>(game_.info().view_size)};
  }
  Packer news(Message kind, std::int64_t id, const Situation& situation,
              std::size_t first_new) const {
    return message_of(kind)
        .number(id)
        .text(view_bytes(situation))
        .text(cpp_runner::raw_bytes(situation.log.view().subspan(first_new)));
  }

  AnyGame game_;
  std::string answer_;
};

}  // namespace

std::unique_ptr<Wording> make_wording(Entry::Language language, const AnyGame& game) {
  if (language == Entry::Language::cpp) return std::make_unique<RunnerBytes>(game);
  return std::make_unique<JsonLines>(game);
}

Value exact_texts(std::span<const Ratio> payoffs) {
  Value texts = Value::list();
  for (const Ratio payoff : payoffs) texts.push(payoff.to_string());
  return texts;
}

Value whole_question(const AnyGame& game, const Value& options, const Situation& situation,
                     std::uint64_t seed) {
  Value history = Value::list();
  for (const Event& event : situation.log.view()) history.push(game.describe_event(event));
  Value moves = Value::list();
  for (const Move move : situation.moves.view()) moves.push(game.move_name(situation.seat, move));
  Value view = game.describe_view(situation.view);
  view.set("seat", situation.seat).set("game", game.spec()).set("options", or_empty_map(options));
  view.set("history", std::move(history));
  return Value::map({{"view", view}, {"moves", moves}, {"seed", seed}});
}

}  // namespace agon::entries
