// What is known of components, as documents.
#pragma once

#include "registry/factory.hpp"

namespace agon::engine {

Value public_facts(const GameInfo& game);
Value catalogue_document(const registry::Catalogue& catalogue);
/// A name may belong to a game and an analyzer at once, and a bare one to several strategies.
std::vector<const registry::Listing*> listings_called(const registry::Catalogue& catalogue,
                                                      const std::string& name);
/// `parameters` is a map of a game's.
Value description_of(const registry::Listing& listing, config::Node parameters,
                     registry::Factory& factory);

}  // namespace agon::engine
