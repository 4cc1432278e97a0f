#include <agon/detail/documents.hpp>
#include <agon/lab.hpp>

namespace agon::detail {
namespace {

Value tally_value(const Tally& tally) {
  Value buckets = Value::list();
  for (std::size_t i = 0; i < tally.sums.size(); ++i) {
    buckets.push(Value::list({tally.counts[i], static_cast<std::int64_t>(tally.sums[i] >> 64),
                              static_cast<std::int64_t>(tally.sums[i])}));
  }
  return buckets;
}

Tally tally_from(const Value& value) {
  Tally tally;
  for (std::size_t i = 0; i < tally.sums.size(); ++i) {
    const Value& bucket = value.at(i);
    tally.counts[i] = bucket.at(0).as_integer();
    tally.sums[i] = (Int128{bucket.at(1).as_integer()} << 64) +
                    static_cast<std::uint64_t>(bucket.at(2).as_integer());
  }
  return tally;
}

}  // namespace

Value document_of(const TournamentRecord& record) {
  Value list = Value::list();
  for (const TournamentRecord::Entrant& entrant : record.entrants) {
    list.push(Value::map({{"name", entrant.name},
                          {"rank", entrant.rank},
                          {"rating", entrant.rating},
                          {"payoff", tally_value(entrant.payoff)},
                          {"against", entrant.against},
                          {"drew_luck", entrant.drew_luck}}));
  }
  Value document = Value::map({{"deals", record.deals}, {"all_may_meet", record.all_may_meet}});
  document.append("entrants", std::move(list));
  return document;
}

template <>
TournamentRecord from_document(const Value& document) {
  TournamentRecord record;
  record.deals = document["deals"].as_integer();
  record.all_may_meet = document["all_may_meet"].as_bool();
  for (const Value& item : document["entrants"].items()) {
    TournamentRecord::Entrant entrant{item["name"].as_text(), item["rank"].as_int(),
                                      item["rating"].as_double(), tally_from(item["payoff"])};
    for (const Value& mean : item["against"].items()) entrant.against.push_back(mean.as_double());
    entrant.drew_luck = item["drew_luck"] != Value(false);
    record.entrants.push_back(std::move(entrant));
  }
  return record;
}

}  // namespace agon::detail
