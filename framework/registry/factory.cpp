#include "registry/factory.hpp"

#include <agon/detail/documents.hpp>
#include <agon/words.hpp>
#include <atomic>

#include "base/hash.hpp"
#include "registry/arguments.hpp"
#include "registry/lookup.hpp"
#include "registry/reading.hpp"
#include "registry/strongest.hpp"

namespace agon::registry {
namespace {

using config::Node;
using config::Problems;

// Limit (Plugins): levels of components that use one another
constexpr int most_nested_components = 16;
// Limit (Plugins): cells in an analysis's tables, which shows only once it has run
constexpr std::size_t most_found_cells = 2'000'000;

/// A game or strategy that is asked for twice is made once.
std::string cache_key(const Listing& listing, const Node& spec, const AnyGame& game) {
  const auto address = game ? reinterpret_cast<std::uintptr_t>(&game.boundary()) : 0;
  return concat(address, " ", listing.name, " ", spec.without({"type"}).to_text_value().to_json());
}

/// What a plugin asks for by a bad spec is refused with the messages that a user would get.
template <class Make>
auto made_or_refused(const Document& spec, Make make) {
  Problems problems;
  auto made = make(Node::from_value(detail::value_of(spec)), problems);
  problems.throw_if_any();
  return std::move(made).value();
}

}  // namespace

struct Factory::Product {
  Product(const Listing& listing, Factory& maker)
      : listing(listing), factory(maker.environment_, maker.seed_, maker.depth_ + 1) {
    factory.served_ = listing.component;
  }

  ~Product() {
    if (game) factory.environment_.forget(*game);
  }

  Status make(Arguments& arguments, const AnyGame& played) {
    const Component& component = *listing.component;
    Game* new_game = nullptr;
    Strategy* new_strategy = nullptr;
    Analyzer* new_analyzer = nullptr;
    Status status = nullptr;
    if (component.kind == Kind::game) {
      status = component.make_game(arguments, factory, new_game);
    } else if (component.kind == Kind::analyzer) {
      status = component.make_analyzer(arguments, factory, new_analyzer);
    } else {
      const Value game_spec = played ? played.spec() : Value();
      status = component.make_strategy(arguments, factory, played ? &played.boundary() : nullptr,
                                       detail::ValueDocument(game_spec), new_strategy);
    }
    game.reset(new_game);
    strategy.reset(new_strategy);
    analyzer.reset(new_analyzer);
    return status;
  }

  Provenance provenance() const { return {&listing, &factory}; }

  const Listing& listing;
  mutable Factory factory;
  Value spec;
  std::vector<fs::path> outputs;
  std::unique_ptr<Game> game;
  std::unique_ptr<Strategy> strategy;
  std::unique_ptr<Analyzer> analyzer;
};

std::string Provenance::identity(const Value& spec) const {
  std::set<std::string> hashes{listing->library->hash()};
  factory->collect_hashes(hashes);
  return sha256(spec.to_json() + spec.to_string() + joined({hashes.begin(), hashes.end()}));
}

Findings MadeAnalyzer::run(std::function<void(double)> on_progress) const {
  factory->on_progress_ = std::move(on_progress);
  detail::ValueWriter findings;
  check(analyzer->run(findings));
  factory->on_progress_ = {};
  Findings found = detail::from_document<Findings>(findings.take());
  std::size_t cells = 0;
  for (const Table& table : found.tables) cells += table.rows.size() * table.columns.size();
  if (cells > most_found_cells) {
    throw Refusal(concat("the tables of ", listing->name, " are past the limit of ",
                         grouped(most_found_cells), " cells; ask for less"));
  }
  return found;
}

Factory::Factory(Environment& environment, std::uint64_t seed, int depth)
    : environment_(environment), seed_(seed), depth_(depth) {}

Factory::~Factory() {
  // A strategy may still use its game as it goes.
  while (!products_.empty()) products_.pop_back();
}

void Factory::collect_hashes(std::set<std::string>& hashes) const {
  const std::lock_guard lock(mutex_);
  for (const auto& product : products_) {
    hashes.insert(product->listing.library->hash());
    product->factory.collect_hashes(hashes);
  }
}

Value Factory::declarations(const Listing& listing) {
  Product product(listing, *this);
  Problems ignored;
  Arguments arguments(listing.kind(), listing.name, Node::empty_map(), product.factory, ignored);
  arguments.only_declare();
  // It may fail for want of a required value, but only after it has declared them all.
  product.make(arguments, {});
  return arguments.declarations();
}

const Factory::Product* Factory::build(const Listing& listing, const Node& spec,
                                       const AnyGame& game, Problems& problems) {
  if (depth_ > most_nested_components) {
    throw Refusal(concat("components use one another past the limit of ", most_nested_components,
                         " levels, down to ", listing.name));
  }
  const bool is_shared = listing.kind() != Kind::analyzer;
  const std::string key = is_shared ? cache_key(listing, spec, game) : std::string();
  if (const std::lock_guard lock(mutex_); by_spec_.contains(key)) return by_spec_[key];

  auto product = std::make_unique<Product>(listing, *this);
  const std::size_t earlier_problems = problems.size();
  Arguments arguments(listing.kind(), listing.name, spec.without({"type"}), product->factory,
                      problems);
  if (const Status failure = product->make(arguments, game)) {
    if (failure->kind == Failure::Kind::refusal && arguments.ok()) {
      problems.rejected(spec, std::string(failure->message.view()));
    } else if (failure->kind == Failure::Kind::interrupted || arguments.ok()) {
      check(failure);
    }
    arguments.declare_all(declarations(listing));
  }
  arguments.refuse_others();
  if (problems.size() != earlier_problems) return nullptr;

  product->spec = arguments.resolved();
  product->outputs = arguments.outputs();
  if (product->game) environment_.remember(*product->game, {&listing, product->spec});
  const std::lock_guard lock(mutex_);
  if (is_shared) {
    by_spec_.emplace(key, product.get());
    by_spec_.emplace(cache_key(listing, Node::from_value(product->spec), game), product.get());
  }
  return products_.emplace_back(std::move(product)).get();
}

std::optional<MadeGame> Factory::make_game(const Node& spec, Problems& problems) {
  const Listing* listing = look_up(environment_.catalogue, Kind::game, spec, nullptr, problems);
  const Product* product = listing != nullptr ? build(*listing, spec, {}, problems) : nullptr;
  if (product == nullptr) return std::nullopt;
  return MadeGame{product->provenance(), AnyGame(*product->game, product->spec)};
}

std::optional<MadeStrategy> Factory::make_strategy(const Node& spec, const AnyGame& game,
                                                   Problems& problems) {
  const Listing* listing = look_up(environment_.catalogue, Kind::strategy, spec,
                                   environment_.origin_of(game.boundary()).listing, problems);
  const Product* product = listing != nullptr ? build(*listing, spec, game, problems) : nullptr;
  if (product == nullptr) return std::nullopt;
  return MadeStrategy{product->provenance(), AnyStrategy(*product->strategy, product->spec)};
}

AnyStrategy Factory::make_strategy_or_entry(const Node& spec, const AnyGame& game,
                                            Problems& problems) {
  if (environment_.entry_as_strategy) {
    if (auto entry = environment_.entry_as_strategy(spec, game, problems)) return *entry;
  }
  const auto made = make_strategy(spec, game, problems);
  return made ? made->strategy : AnyStrategy();
}

std::optional<MadeAnalyzer> Factory::make_analyzer(const Node& spec, Problems& problems) {
  const Listing* listing = look_up(environment_.catalogue, Kind::analyzer, spec, nullptr, problems);
  const Product* product = listing != nullptr ? build(*listing, spec, {}, problems) : nullptr;
  if (product == nullptr) return std::nullopt;
  return MadeAnalyzer{product->provenance(), product->analyzer.get(), product->spec,
                      product->outputs};
}

Status Factory::game(const Document& spec, const Game*& out, Writer& resolved) noexcept {
  return guard([&] {
    const MadeGame made = made_or_refused(
        spec, [&](const Node& node, Problems& problems) { return make_game(node, problems); });
    out = &made.game.boundary();
    made.game.spec().write(resolved);
  });
}

Status Factory::strategy(const Document& spec, const Game& game, const Strategy*& out,
                         Writer& resolved) noexcept {
  return guard([&] {
    const AnyGame played(game, environment_.origin_of(game).spec);
    const AnyStrategy made = made_or_refused(spec, [&](const Node& node, Problems& problems) {
      // No spec at all is how the generic `best` asks for the one that it stands for.
      return std::optional(detail::value_of(spec).is_null()
                               ? strongest_strategy(*this, played).strategy
                               : make_strategy_or_entry(node, played, problems));
    });
    out = &made.boundary();
    made.spec().write(resolved);
  });
}

Status Factory::analyze(const Document& spec, Writer& findings) noexcept {
  return guard([&] {
    Factory for_now(environment_, seed_, depth_ + 1);
    const MadeAnalyzer made = made_or_refused(spec, [&](const Node& node, Problems& problems) {
      return for_now.make_analyzer(node, problems);
    });
    check(made.analyzer->run(findings));
  });
}

const KnownTournament& Factory::known_tournament(Text name) const {
  const auto found = environment_.tournaments.find(name.view());
  if (found == environment_.tournaments.end() || !found->second.game || found->second.is_swept) {
    throw Refusal(concat("there is no tournament \"", name.view(), "\" to read"));
  }
  return found->second;
}

Status Factory::tournament(Text name, Writer& out) noexcept {
  return guard([&] { detail::document_of(known_tournament(name).record).write(out); });
}

Status Factory::tournament_game(Text name, const Game*& out, Writer& resolved) noexcept {
  return guard([&] {
    const AnyGame& played = known_tournament(name).game;
    out = &played.boundary();
    played.spec().write(resolved);
  });
}

Status Factory::tournament_strategy(Text name, Text entrant, const Strategy*& out,
                                    Writer& resolved) noexcept {
  return guard([&] {
    const AnyStrategy found = known_tournament(name).strategy(entrant.view());
    out = &found.boundary();
    found.spec().write(resolved);
  });
}

Status Factory::parallel(std::int64_t count, Task& task) noexcept {
  return guard([&] {
    std::atomic<std::int64_t> done = 0;
    environment_.context.pool.for_each(count, [&](std::int64_t index) {
      check(task.run(index));
      if (!on_progress_ || tells_own_progress_) return;
      on_progress_(static_cast<double>(++done) / static_cast<double>(count));
    });
  });
}

void* Factory::extension(Text name) noexcept {
  if (name.view() == Reading::name) return &host_reading();
  return name.view() == "agon.component/1" ? const_cast<Component*>(served_) : nullptr;
}

Status Factory::progress(double share) noexcept {
  return guard([&] {
    environment_.context.stop.check();
    if (share < 0 || !on_progress_) return;
    tells_own_progress_ = true;
    on_progress_(share);
  });
}

}  // namespace agon::registry
