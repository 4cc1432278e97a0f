#include "tournament/feedback.hpp"

#include <algorithm>

#include "tournament/narration.hpp"

namespace agon::tournament {
namespace {

constexpr std::size_t most_causes_shown = 10;
constexpr std::size_t most_losses_shown = 3;
constexpr std::size_t most_mistakes_shown = 5;
/// Values that differ by less than this share of the payoffs' range differ by rounding alone.
constexpr double negligible_cost = 1e-9;

template <class Map>
void keep_first(Map& map, std::size_t count) {
  while (map.size() > count) map.erase(std::prev(map.end()));
}

}  // namespace

Feedback::Feedback(const Plan& plan, const Field& field)
    : plan_(plan), field_(field), notes_(field.size()) {
  try {
    if (plan.make_judge) judge_ = plan.make_judge();
  } catch (const Refusal&) {
    return;  // A game too large to solve is played all the same, with its moves unjudged.
  }
  if (judge_) move_values_ = judge_.extension<MoveValues>();
}

void Feedback::add(const Unit& unit, const Block& block) {
  std::vector<Notes> by_member(unit.table.size());
  note_outcomes(unit, block, by_member);
  if (move_values_ != nullptr) judge_moves(unit, block, by_member);
  const std::lock_guard lock(mutex_);
  for (int member = 0; member < unit.table.counted(); ++member) {
    const int entrant = unit.table.entrants[member];
    if (!block.logs[member].empty()) {
      by_member[member].logs[{unit.first_deal, unit.table.entrants, unit.rotation, 0}] =
          block.logs[member];
    }
    if (field_[entrant]->entry) notes_[entrant].merge(by_member[member]);
  }
}

void Feedback::note_outcomes(const Unit& unit, const Block& block,
                             std::vector<Notes>& by_member) const {
  const Table& table = unit.table;
  const bool has_one_entry = std::count_if(table.entrants.begin(), table.entrants.end(),
                                           [&](int one) { return field_[one]->entry; }) == 1;
  Lineup lineup(table, plan_.game.info(), unit.rotation, plan_.seed);
  Scorer scorer(plan_.game.info(), table);
  for (std::int64_t deal = unit.first_deal; const PlayedMatch& match : block.matches) {
    lineup.arrange(deal);
    for (const auto& [seat, fault, own_moves] : match.faults) {
      by_member[lineup.member_in(seat)].add_cause(
          cause_of(fault), {{deal, table.entrants, unit.rotation, seat}, {fault, deal + 1, seat}});
    }
    if (has_one_entry && match.faults.empty()) {
      scorer.add(deal, lineup, match.payoffs, match.fingerprint);
      for (Seat seat = 0; seat < lineup.seats(); ++seat) {
        auto& losses = by_member[lineup.member_in(seat)].losses;
        if (scorer.result_of(seat) != Result::loss || losses.size() == most_losses_shown) continue;
        losses[{deal, table.entrants, unit.rotation, 0}] = {{table, unit.rotation, deal}, match};
      }
    }
    ++deal;
  }
}

void Feedback::judge_moves(const Unit& unit, const Block& block,
                           std::vector<Notes>& by_member) const {
  Lineup lineup(unit.table, plan_.game.info(), unit.rotation, plan_.seed);
  Seats faulted = nobody;
  const Witness witness = [&](const Situation& situation, Move move) {
    const int member = lineup.member_in(situation.seat);
    // Some moves of a seat that faulted are its stand-in's.
    if (field_[unit.table.entrants[member]]->entry && !contains(faulted, situation.seat)) {
      judge(situation, move, by_member[member]);
    }
  };
  for (std::int64_t deal = unit.first_deal; const PlayedMatch& match : block.matches) {
    lineup.arrange(deal);
    faulted = match.faulted();
    reenact(plan_, deal++, match, witness);
  }
}

void Feedback::judge(const Situation& situation, Move move, Notes& notes) const {
  const AnyGame& game = plan_.game;
  const std::span moves = situation.moves.view();
  std::vector<double> values(moves.size());
  check(move_values_->move_values(situation, std::span(values)));
  const auto best = std::max_element(values.begin(), values.end());
  const double negligible = negligible_cost * (game.info().highest_payoff.to_double() -
                                               game.info().lowest_payoff.to_double());
  if (*best - *std::min_element(values.begin(), values.end()) <= negligible) return;

  results::EntryRecord::MoveQuality& quality = notes.quality;
  ++quality.decisions;
  const double cost = *best - values[std::find(moves.begin(), moves.end(), move) - moves.begin()];
  if (cost <= negligible) {
    ++quality.best;
  } else if (quality.costliest.size() < most_mistakes_shown ||
             cost >= quality.costliest.back().cost) {
    notes.add_mistake({game.draw_view(situation.view), game.move_name(situation.seat, move),
                       game.move_name(situation.seat, moves[best - values.begin()]), cost});
  }
}

void Feedback::Notes::add_cause(const std::string& name, const Cause& cause) {
  const auto [known, is_new] = causes.try_emplace(name, cause);
  if (is_new) return;
  const std::int64_t times = known->second.example.times + cause.example.times;
  if (cause.first < known->second.first) known->second = cause;
  known->second.example.times = times;
}

void Feedback::Notes::add_mistake(Mistake mistake) {
  const auto order = [](const Mistake& one) {
    return std::tuple<double, std::string_view, std::string_view, std::string_view>(
        -one.cost, one.position, one.played, one.better);
  };
  std::vector<Mistake>& costliest = quality.costliest;
  const auto place = std::find_if(costliest.begin(), costliest.end(), [&](const Mistake& other) {
    return order(other) >= order(mistake);
  });
  if (place != costliest.end() && order(*place) == order(mistake)) return;
  costliest.insert(place, std::move(mistake));
  if (costliest.size() > most_mistakes_shown) costliest.pop_back();
}

void Feedback::Notes::merge(Notes& other) {
  logs.merge(other.logs);
  keep_first(logs, 1);
  losses.merge(other.losses);
  keep_first(losses, most_losses_shown);
  for (const auto& [name, cause] : other.causes) add_cause(name, cause);
  quality.decisions += other.quality.decisions;
  quality.best += other.quality.best;
  for (Mistake& mistake : other.quality.costliest) add_mistake(std::move(mistake));
}

results::EntryRecord Feedback::record_of(int entrant) const {
  const Notes& notes = notes_[entrant];
  results::EntryRecord record;
  record.entrant = field_[entrant]->name;
  record.student = field_[entrant]->entry->student;
  if (!notes.logs.empty()) record.log = notes.logs.begin()->second;
  for (const auto& [name, cause] : notes.causes) record.faults.push_back(cause.example);
  // Matches forfeited unplayed only follow from the real faults, which come first.
  std::stable_sort(record.faults.begin(), record.faults.end(), [](const auto& a, const auto& b) {
    constexpr auto unplayed = results::Fault::Kind::not_played;
    return std::pair(a.fault.kind == unplayed, -a.times) <
           std::pair(b.fault.kind == unplayed, -b.times);
  });
  if (record.faults.size() > most_causes_shown) record.faults.resize(most_causes_shown);
  for (const auto& [occasion, loss] : notes.losses) {
    record.lost_matches.push_back(narrate(plan_, field_, loss.first, &loss.second));
  }
  if (notes.quality.decisions > 0) record.quality = notes.quality;
  return record;
}

}  // namespace agon::tournament
