#include "registry/lookup.hpp"

#include <agon/words.hpp>

#include "base/text.hpp"

namespace agon::registry {
namespace {

std::string why_unknown(const Catalogue& catalogue, Kind kind, const config::Node& name,
                        const Listing* game) {
  const std::string missing = concat("there is no ", kind_name(kind), " ", name.described(),
                                     game != nullptr ? " for " + game->name : "");
  for (const Kind other : {Kind::game, Kind::strategy, Kind::analyzer}) {
    if (catalogue.find(other, name.text) != nullptr) {
      return concat(missing, "; it is the name of ", other == Kind::analyzer ? "an " : "a ",
                    kind_name(other));
    }
  }
  if (game != nullptr && (name.text.ends_with(".py") || name.text.ends_with(".cpp"))) {
    return concat(missing, "; in a tournament, enter a file as {file: ", name.text, "}");
  }
  if (kind == Kind::game && (name.text.ends_with(".csv") || name.text.ends_with(".nfg"))) {
    return concat(missing, "; for a table in a file, write {type: matrix, file: ", name.text, "}");
  }
  const auto known = game != nullptr ? catalogue.strategies_for(*game) : catalogue.names(kind);
  return missing + suggestion(name.text, known) +
         (nearest_name(name.text, known) ? "" : ", or load your own with --plugins");
}

std::string why_unfit(const Catalogue& catalogue, const Listing& strategy, const Listing& game) {
  if (!is_meant_for(strategy, game)) {
    const std::vector<std::string> games = catalogue.games_for(strategy);
    return concat(strategy.name, " plays ", games.empty() ? "another game" : listed(games),
                  ", not ", game.name, "; for ", game.name, " try ",
                  listed(catalogue.strategies_for(game), "or"));
  }
  const ViewSignature& wanted = strategy.component->view;
  const ViewSignature& offered = game.component->view;
  if (wanted.size == 0 || (wanted.revision == offered.revision && wanted.size == offered.size)) {
    return "";
  }
  return concat(strategy.name, " in ", strategy.library->path().string(),
                " was built for revision ", wanted.revision, " of the game's view (", wanted.size,
                " bytes), but ", game.name, " has revision ", offered.revision, " (", offered.size,
                " bytes); rebuild it against the game's present header");
}

}  // namespace

const Listing* look_up(const Catalogue& catalogue, Kind kind, const config::Node& spec,
                       const Listing* game, config::Problems& problems) {
  const config::Node* name = spec.is_map() ? spec.find("type") : &spec;
  if (name == nullptr || !name->is_scalar()) {
    problems.malformed(name != nullptr ? *name : spec,
                       concat("the ", kind_name(kind),
                              " must be a name, or a map with its name as "
                              "\"type\" beside its parameters"));
    return nullptr;
  }
  const Listing* listing = game != nullptr ? catalogue.find_strategy(name->text, *game)
                                           : catalogue.find(kind, name->text);
  if (listing == nullptr) {
    problems.malformed(*name, why_unknown(catalogue, kind, *name, game));
    return nullptr;
  }
  std::string unfit = game != nullptr ? why_unfit(catalogue, *listing, *game) : "";
  if (unfit.empty()) return listing;
  problems.malformed(*name, std::move(unfit));
  return nullptr;
}

}  // namespace agon::registry
