// What theory says of a room's game.
#pragma once

#include <agon/expression.hpp>

#include "apps/serve/classroom/showing.hpp"

namespace agon::serve {

/// The number that a text ends with: 3 for "offer 3".
std::optional<double> closing_number(std::string_view text);

/// Works out a map of `says`, and of what is known of `payoffs` by seat, `measures` by name, and
/// `shares`: for each seat, the chance of each first move.
class Theorist {
 public:
  explicit Theorist(Site& site);
  void consider(const std::shared_ptr<OpenGame>& open, const std::string& bot,
                const std::function<void(const Value& theory)>& on_found,
                std::size_t first_way = 0);

 private:
  Site& site_;
  Queue queue_;
};

/// A seat's first decision, as theory would make it.
class Prediction {
 public:
  Prediction(const OpenGame& open, const Value& theory);

  /// The chance of each of `choices`; none if theory does not say. A formula's number is rounded
  /// to the nearest move.
  std::vector<double> shares(const Showing& showing, const std::vector<std::string>& choices) const;
  /// Where a formula gives one.
  std::optional<double> number(const Showing& showing) const;

 private:
  const OpenGame& open_;
  const Value& theory_;
  mutable std::map<std::string, std::optional<Expression>> formulas_;
};

}  // namespace agon::serve
