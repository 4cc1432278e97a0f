#include <map>
#include <ostream>
#include <set>

#include "cfr/solving/solution.hpp"
#include "policy_file.hpp"

namespace agon::solvers::cfr {
namespace {

/// The most that the host reads back from a file.
// Limit (Solvers): a saved policy: bytes
constexpr std::int64_t most_policy_bytes = 256'000'000;

/// The fields of each kind of event in the policy, by which a reader tells those that came later.
Value event_fields(const AnyGame& game, const Tree& tree, const Lab& lab) {
  std::map<std::string, std::set<std::string>> seen;
  for (const SeatTree& own : tree.seats) {
    for (const InformationSet& set : own.sets) {
      lab.progress();
      for (const Event& event : own.logs.since_last_decision(set.log).events) {
        if (event.is<Moved>()) continue;
        const Value record = game.describe_event(event);
        seen[record["event"].as_text()].insert(record.keys().begin(), record.keys().end());
      }
    }
  }
  Value fields = Value::map();
  for (auto& [name, keys] : seen) {
    keys.erase("event");
    keys.erase("seat");
    fields.append(name, std::vector(keys.begin(), keys.end()));
  }
  return fields;
}

Value line_of(const AnyGame& game, const Tree& tree, const Policy& policy, Seat seat,
              std::size_t index) {
  const SeatTree& own = tree.seats[seat];
  const InformationSet& set = own.sets[index];
  const LogIndex::Since since = own.logs.since_last_decision(set.log);
  Value events = Value::list();
  for (const Event& event : since.events) events.push(game.describe_event(event));
  Value moves = Value::map();
  for (auto i = set.first; i < set.end; ++i) {
    if (policy[seat][i] == 0) continue;
    moves.append(game.move_name(seat, own.moves[i]),
                 static_cast<double>(policy[seat][i]) / certainty);
  }
  Value line = Value::map(
      {{"seat", seat}, {"id", index}, {"after", since.set == none ? Value() : Value(since.set)}});
  line.append("events", std::move(events)).append("moves", std::move(moves));
  return line;
}

void write_lines(const AnyGame& game, const Tree& tree, const Policy& policy, double exploitability,
                 const Lab& lab, std::ostream& out) {
  std::int64_t bytes = 0;
  const auto write = [&](const Value& line) {
    const std::string text = line.to_json() + "\n";
    out << text;
    bytes += static_cast<std::int64_t>(text.size());
    if (bytes <= most_policy_bytes && text.size() <= most_policy_line_bytes) return;
    throw Refusal(concat("the policy passes the limit of ", grouped(most_policy_bytes),
                         " bytes, or ", grouped(most_policy_line_bytes),
                         " in one line; keep it with checkpoint in place of save"));
  };
  write(Value::map({{"type", policy_type},
                    {"format", policy_format},
                    {"game", identity_of(game.spec())},
                    {"events", event_fields(game, tree, lab)},
                    {"information_sets", tree.set_count()},
                    {"exploitability", exploitability}}));
  for (Seat seat = 0; seat < game.seats(); ++seat) {
    for (std::size_t index = 0; index < tree.seats[seat].sets.size(); ++index) {
      lab.progress();
      write(line_of(game, tree, policy, seat, index));
    }
  }
}

}  // namespace

Value identity_of(const Value& spec) {
  if (spec.has("sha256")) return Value::map({{"sha256", spec["sha256"]}});
  if (spec.size() == 0) return spec;
  Value identity = spec.is_map() ? Value::map() : Value::list();
  for (std::size_t i = 0; i < spec.size(); ++i) {
    Value part = identity_of(spec.at(i));
    spec.is_map() ? identity.append(spec.keys()[i], std::move(part))
                  : identity.push(std::move(part));
  }
  return identity;
}

void write_policy(const AnyGame& game, const Tree& tree, const Policy& policy,
                  double exploitability, const std::string& path, const Lab& lab) {
  replace_file(path, policy_kind, [&](std::ostream& out) {
    write_lines(game, tree, policy, exploitability, lab, out);
  });
}

}  // namespace agon::solvers::cfr
