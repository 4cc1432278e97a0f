// Today's boundary, held against the released one. A failure here breaks compiled plugins: undo the
// change, and offer the new ability as an extension.
#include <cxxabi.h>

#include <agon/boundary/plugin.hpp>
#include <cstring>

#include "1/boundary.hpp"
#include "base/text.hpp"
#include "support/workbench.hpp"

namespace agon::test {
namespace {

/// With no namespace, so that the two declarations of a type read alike.
template <class Type>
std::string spelling() {
  const std::unique_ptr<char, decltype(&std::free)> name(
      abi::__cxa_demangle(typeid(Type).name(), nullptr, nullptr, nullptr), &std::free);
  return replace_all(replace_all(name.get(), "released::", ""), "agon::", "");
}

/// A pointer to a virtual function begins with its place in the table.
template <class Method>
std::pair<std::size_t, std::string> slot(Method method) {
  std::size_t place = 0;
  std::memcpy(&place, &method, sizeof place);
  return {place, spelling<Method>()};
}

template <class Interface>
struct Extended : Interface {
  virtual void next() {}
};

template <class Type>
auto passing() {
  return std::tuple(sizeof(Type), alignof(Type), std::is_trivially_copyable_v<Type>);
}

#define SAME_SLOT(method) EXPECT_EQ(slot(&agon::method), slot(&released::method))
#define SAME_LENGTH(Interface)                            \
  EXPECT_EQ(slot(&Extended<agon::Interface>::next).first, \
            slot(&Extended<released::Interface>::next).first)
#define SAME_SIZE(Type) EXPECT_EQ(passing<agon::Type>(), passing<released::Type>())
#define SAME_PLACE(Type, member)                                                           \
  EXPECT_EQ(std::pair(offsetof(agon::Type, member), sizeof(decltype(agon::Type::member))), \
            std::pair(offsetof(released::Type, member), sizeof(decltype(released::Type::member))))

TEST(ReleasedLayout, EveryInterfaceKeepsItsFunctionsAndGainsNone) {
  SAME_SLOT(Writer::null);
  SAME_SLOT(Writer::boolean);
  SAME_SLOT(Writer::integer);
  SAME_SLOT(Writer::real);
  SAME_SLOT(Writer::fraction);
  SAME_SLOT(Writer::text);
  SAME_SLOT(Writer::begin_list);
  SAME_SLOT(Writer::begin_map);
  SAME_SLOT(Writer::key);
  SAME_SLOT(Writer::end);
  SAME_LENGTH(Writer);
  SAME_SLOT(Document::write);
  SAME_LENGTH(Document);
  SAME_SLOT(EventSink::hear);
  SAME_LENGTH(EventSink);
  SAME_SLOT(Task::run);
  SAME_LENGTH(Task);
  SAME_SLOT(MoveValues::move_values);
  SAME_LENGTH(MoveValues);
  SAME_SLOT(Player::begin);
  SAME_SLOT(Player::choose);
  SAME_SLOT(Player::extension);
  SAME_LENGTH(Player);
  SAME_SLOT(Strategy::facts);
  SAME_SLOT(Strategy::make_player);
  SAME_SLOT(Strategy::policy);
  SAME_SLOT(Strategy::extension);
  SAME_LENGTH(Strategy);
  SAME_SLOT(Referee::play);
  SAME_LENGTH(Referee);
  SAME_SLOT(Game::facts);
  SAME_SLOT(Game::manual);
  SAME_SLOT(Game::start);
  SAME_SLOT(Game::turn);
  SAME_SLOT(Game::moves);
  SAME_SLOT(Game::chance);
  SAME_SLOT(Game::sample);
  SAME_SLOT(Game::random_move);
  SAME_SLOT(Game::apply);
  SAME_SLOT(Game::apply_joint);
  SAME_SLOT(Game::payoffs);
  SAME_SLOT(Game::playout);
  SAME_SLOT(Game::view);
  SAME_SLOT(Game::resample);
  SAME_SLOT(Game::move_name);
  SAME_SLOT(Game::describe_view);
  SAME_SLOT(Game::draw_view);
  SAME_SLOT(Game::describe_event);
  SAME_SLOT(Game::narrate_event);
  SAME_SLOT(Game::make_referee);
  SAME_SLOT(Game::extension);
  SAME_LENGTH(Game);
  SAME_SLOT(Analyzer::run);
  SAME_SLOT(Analyzer::extension);
  SAME_LENGTH(Analyzer);
  SAME_SLOT(ParamReader::read);
  SAME_SLOT(ParamReader::reject);
  SAME_SLOT(ParamReader::ok);
  SAME_LENGTH(ParamReader);
  SAME_SLOT(Host::game);
  SAME_SLOT(Host::strategy);
  SAME_SLOT(Host::analyze);
  SAME_SLOT(Host::tournament);
  SAME_SLOT(Host::tournament_game);
  SAME_SLOT(Host::tournament_strategy);
  SAME_SLOT(Host::seed);
  SAME_SLOT(Host::parallel);
  SAME_SLOT(Host::progress);
  SAME_SLOT(Host::extension);
  SAME_LENGTH(Host);
}

TEST(ReleasedLayout, PlainDataKeepsItsBytes) {
  SAME_SIZE(Text);
  SAME_PLACE(Text, data);
  SAME_PLACE(Text, size);
  SAME_SIZE(Span<double>);
  SAME_PLACE(Span<double>, data);
  SAME_PLACE(Span<double>, size);
  SAME_SIZE(Failure);
  SAME_PLACE(Failure, kind);
  SAME_PLACE(Failure, message);
  SAME_PLACE(Failure, origin);
  SAME_SIZE(WeightedMove);
  SAME_PLACE(WeightedMove, move);
  SAME_PLACE(WeightedMove, weight);
  SAME_SIZE(Turn);
  SAME_PLACE(Turn, kind);
  SAME_PLACE(Turn, seat);
  SAME_PLACE(Turn, movers);
  SAME_PLACE(Turn, witnesses);
  SAME_PLACE(Turn, luck);
  SAME_SIZE(Event);
  SAME_PLACE(Event, kind);
  SAME_PLACE(Event, seat);
  SAME_PLACE(Event, disclosure);
  SAME_PLACE(Event, payload);
  SAME_SIZE(Situation);
  SAME_PLACE(Situation, seat);
  SAME_PLACE(Situation, view);
  SAME_PLACE(Situation, log);
  SAME_PLACE(Situation, moves);
  SAME_SIZE(MatchSetup);
  SAME_PLACE(MatchSetup, deal_seed);
  SAME_PLACE(MatchSetup, players);
  SAME_PLACE(MatchSetup, log_readers);
  SAME_PLACE(MatchSetup, observer);
  SAME_SIZE(MatchOutcome);
  SAME_PLACE(MatchOutcome, payoffs);
  SAME_PLACE(MatchOutcome, measures);
  SAME_PLACE(MatchOutcome, moves);
  SAME_PLACE(MatchOutcome, fingerprint);
  SAME_SIZE(ViewSignature);
  SAME_PLACE(ViewSignature, name);
  SAME_PLACE(ViewSignature, revision);
  SAME_PLACE(ViewSignature, size);
  SAME_SIZE(Component);
  SAME_PLACE(Component, kind);
  SAME_PLACE(Component, name);
  SAME_PLACE(Component, about);
  SAME_PLACE(Component, view);
  SAME_PLACE(Component, make_game);
  SAME_PLACE(Component, make_strategy);
  SAME_PLACE(Component, make_analyzer);
  SAME_SIZE(Plugin);
  SAME_PLACE(Plugin, version);
  SAME_PLACE(Plugin, components);
  SAME_PLACE(Plugin, extension);
}

TEST(ReleasedLayout, ClassesWithPrivateMembersKeepTheirBytes) {
  const auto ratio = std::bit_cast<released::Ratio>(Ratio(3, 7));
  EXPECT_EQ(std::pair(ratio.numerator, ratio.denominator), std::pair(3L, 7L));
  EXPECT_EQ(std::bit_cast<released::Rng>(Rng(5)).state, 5U);

  std::array<Move, 3> room{};
  Moves moves(room.data(), room.size());
  moves.add(9);
  const auto listed = std::bit_cast<released::Moves>(moves);
  EXPECT_EQ(std::tuple(listed.begin, listed.end, listed.limit),
            std::tuple(room.data(), room.data() + 1, room.data() + 3));

  std::array<WeightedMove, 3> more_room{};
  Weights weights(more_room.data(), more_room.size());
  weights.add(9, 2);
  const auto weighed = std::bit_cast<released::Weights>(weights);
  EXPECT_EQ(std::pair(weighed.end - weighed.begin, weighed.limit - weighed.begin),
            std::pair(1L, 3L));
  EXPECT_EQ(weighed.begin->weight, 2);
}

TEST(ReleasedLayout, NamesAndNumbersKeepTheirMeaning) {
  const auto numbers = [](auto... kinds) { return std::vector{static_cast<int>(kinds)...}; };
  using enum Turn::Kind;
  EXPECT_EQ(numbers(over, seat, joint, chance), numbers(0, 1, 2, 3));
  EXPECT_EQ(numbers(Failure::Kind::error, Failure::Kind::refusal, Failure::Kind::interrupted),
            numbers(0, 1, 2));
  EXPECT_EQ(numbers(Component::Kind::game, Component::Kind::strategy, Component::Kind::analyzer),
            numbers(0, 1, 2));
  EXPECT_EQ(numbers(Chart::Kind::line, Chart::Kind::bars, Chart::Kind::area, Chart::Kind::heat_map),
            numbers(0, 1, 2, 3));
  EXPECT_EQ(event_kind<Moved>, released::moved_kind);
  EXPECT_EQ(event_kind<Drawn>, released::drawn_kind);
  EXPECT_EQ(std::pair(Tally::bucket_count, Tally::unit), std::pair(32, 12'252'240L << 20));
  EXPECT_STREQ(plugin_symbol, "agon_plugin");
  EXPECT_STREQ(MoveValues::name, "agon.move_values/1");
  EXPECT_EQ(spelling<decltype(Component::make_game)>(),
            spelling<decltype(released::Component::make_game)>());
  EXPECT_EQ(spelling<decltype(Component::make_strategy)>(),
            spelling<decltype(released::Component::make_strategy)>());
  EXPECT_EQ(spelling<decltype(Component::make_analyzer)>(),
            spelling<decltype(released::Component::make_analyzer)>());
}

}  // namespace
}  // namespace agon::test
