// A block as the store keeps it. Any change but an addition at the end needs a new
// store::format_version.
#include <map>

#include "base/packing.hpp"
#include "tournament/block.hpp"

namespace agon::tournament {
namespace {

PlayedMatch unpack_match(Unpacker& in, const std::vector<std::string>& messages, int seats) {
  constexpr auto fault_kinds = static_cast<std::size_t>(results::Fault::Kind::not_played) + 1;
  PlayedMatch match;
  for (Seat seat = 0; seat < seats; ++seat) {
    match.moves.push_back(in.list([&] { return static_cast<Move>(in.number()); }));
    const std::int64_t numerator = in.number();
    const std::int64_t denominator = in.number();
    Unpacker::require(denominator > 0);
    match.payoffs.emplace_back(numerator, denominator);
  }
  match.fingerprint = static_cast<std::uint64_t>(in.number());
  match.faults = in.list([&] {
    return PlayedMatch::SeatFault{in.index(seats),
                                  {static_cast<results::Fault::Kind>(in.index(fault_kinds)),
                                   messages[in.index(messages.size())], in.text()}};
  });
  return match;
}

}  // namespace

std::string Block::pack() const {
  // A broken entry makes the same fault in match after match, so each message is kept once.
  std::map<std::string_view, int> numbers;
  std::vector<std::int64_t> own_moves;
  for (const PlayedMatch& match : matches) {
    for (const auto& one : match.faults) {
      numbers[one.fault.message];
      if (one.own_moves) own_moves.push_back(*one.own_moves);
    }
  }
  Packer out;
  for (std::size_t member = 0; member < absences.size(); ++member) {
    out.text(absences[member]).text(logs[member]);
  }
  out.number(std::ssize(numbers));
  for (int next = 0; auto& [message, number] : numbers) {
    out.text(message);
    number = next++;
  }
  for (const PlayedMatch& match : matches) {
    for (std::size_t seat = 0; seat < match.moves.size(); ++seat) {
      out.list(match.moves[seat], [&](Move move) { out.number(move); });
      out.number(match.payoffs[seat].numerator()).number(match.payoffs[seat].denominator());
    }
    out.number(static_cast<std::int64_t>(match.fingerprint));
    out.list(match.faults, [&](const PlayedMatch::SeatFault& one) {
      out.number(one.seat).number(static_cast<int>(one.fault.kind));
      out.number(numbers.at(one.fault.message)).text(one.fault.question);
    });
  }
  return out.list(own_moves, [&](std::int64_t count) { out.number(count); }).bytes();
}

Block Block::unpack(std::string_view bytes, const Unit& unit, int seats) {
  Unpacker in(bytes);
  Block block;
  for (int member = 0; member < unit.table.size(); ++member) {
    block.absences.push_back(in.text());
    block.logs.push_back(in.text());
  }
  const std::vector<std::string> messages = in.list([&] { return in.text(); });
  for (std::int64_t deal = 0; deal < unit.deals; ++deal) {
    block.matches.push_back(unpack_match(in, messages, seats));
  }
  if (in.is_at_end()) return block;
  const std::vector<std::int64_t> own_moves = in.list([&] { return in.number(); });
  for (auto next = own_moves.begin(); PlayedMatch & match : block.matches) {
    for (PlayedMatch::SeatFault& one : match.faults) {
      if (next != own_moves.end()) one.own_moves = *next++;
    }
  }
  return block;
}

}  // namespace agon::tournament
