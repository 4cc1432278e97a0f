#include <agon/detail/game_adapter.hpp>
#include <agon/match.hpp>

namespace agon {

Value Fields::help() const {
  Value help = Value::map();
  for (std::size_t i = 0; i < help_.size(); ++i) help.append(values_.keys()[i], help_[i]);
  return help;
}

namespace detail {
namespace {

std::string spoken(const Value& field) {
  if (!field.is_list()) return field.to_string();
  std::vector<std::string> words;
  for (const Value& item : field.items()) words.push_back(item.to_string());
  return words.empty() ? "none" : joined(words);
}

struct Help {
  Value view = Value::map();
  Value move = Value::map();
};

void merge_help(const Value& more, Value& help) {
  for (std::size_t i = 0; i < more.size(); ++i) help.set(more.keys()[i], more.at(i));
}

/// Plays the start of a match, which shows the fields that views and moves can have, and returns
/// what a seat is shown a few moves in.
Value example_decision(const AnyGame& game, const HelpSource& source, Help& help) {
  constexpr int example_number = 3;
  constexpr int decisions_sampled = 200;
  Position position = game.start();
  Logs logs(game.seats());
  MoveBuffer moves = game.move_buffer();
  ViewBuffer view = game.view_buffer();
  Rng rng(1);
  Value example;
  int decisions = 0;
  for (std::int64_t turns = 0; turns < game.info().most_turns; ++turns) {
    const Turn turn = game.turn(position);
    if (turn.is_over() || decisions == decisions_sampled) break;
    if (turn.is_chance()) {
      game.apply(position, game.sample(position, rng), &logs);
      continue;
    }
    ++decisions;
    const Seat seat = *EachSeat(turn.movers);
    game.moves(position, seat, moves);
    game.view(position, seat, view);
    merge_help(source.of_view(view.data()), help.view);
    for (const Move move : moves) merge_help(source.of_move(seat, move), help.move);
    if (decisions <= example_number) {
      Value names = Value::list();
      for (const Move move : moves) names.push(game.move_name(seat, move));
      Value history = Value::list();
      for (const Event& event : logs.of(seat)) history.push(game.describe_event(event));
      example = Value::map({{"seat", seat},
                            {"view", game.describe_view(view.data())},
                            {"history", history},
                            {"moves", names}});
    }
    game.apply_random(position, turn, rng, &logs);
  }
  return example;
}

}  // namespace

std::string fill_sentence(const char* says, std::string_view name, const Value& fields) {
  if (says == nullptr) return fields.size() == 0 ? concat(name) : concat(name, " ", fields);
  std::string words;
  std::string_view rest = says;
  for (auto open = rest.find('{'); open != std::string_view::npos; open = rest.find('{')) {
    const auto close = rest.find('}', open);
    const std::string_view field = rest.substr(open + 1, close - open - 1);
    if (close == std::string_view::npos || !fields.has(field)) {
      throw Error(concat("event ", name, " says {", field, "}, but describes no such field"));
    }
    words.append(rest.substr(0, open)).append(spoken(fields[field]));
    rest.remove_prefix(close + 1);
  }
  return words.append(rest);
}

std::string draw_fields(const Value& fields) {
  std::string lines;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    lines += concat(fields.keys()[i], ": ", spoken(fields.at(i)), "\n");
  }
  return lines;
}

Value event_record(std::string_view name, Seat seat, const Value& fields) {
  Value record = Value::map();
  record.append("event", name).append("seat", seat == no_seat ? Value() : Value(seat));
  for (std::size_t i = 0; i < fields.size(); ++i) record.append(fields.keys()[i], fields.at(i));
  return record;
}

Value write_manual(const Game& game, const char* moves_about, const Value& events,
                   const HelpSource& source) {
  Help help;
  const Value example = example_decision(AnyGame(game, {}), source, help);
  Value all_events =
      Value::map({{Moved::name, Value::map({{"says", "{move}"}, {"fields", help.move}})}});
  for (std::size_t i = 0; i < events.size(); ++i) all_events.append(events.keys()[i], events.at(i));
  return Value::map(
      {{"moves", moves_about}, {"view", help.view}, {"events", all_events}, {"example", example}});
}

}  // namespace detail
}  // namespace agon
