// What theory says of a room's game.
#pragma once

#include <agon/expression.hpp>

#include "apps/serve/classroom/room.hpp"

namespace agon::serve {

/// Works out a map of `says`, and of what is known of `payoffs` by seat, `measures` by name, and
/// `shares`: for each seat, the chance of each first move.
class Theorist {
 public:
  using OnTheory = std::function<void(const Value& theory)>;

  explicit Theorist(Site& site);
  void consider(const Room& room, const OnTheory& on_found);

 private:
  void work_out(const std::shared_ptr<OpenGame>& open, const Value& bot, const OnTheory& on_found,
                std::size_t first_way);

  Site& site_;
  Queue queue_;
};

/// A seat's first decision, as theory would make it.
class Prediction {
 public:
  Prediction(const Terms& terms, const Value& theory) : terms_(terms), theory_(theory) {}

  /// The chance of each of `choices`; none if theory does not say. A formula's number is rounded
  /// to the nearest move.
  std::vector<double> shares(const Showing& showing, const std::vector<std::string>& choices) const;
  /// Where a formula gives one.
  std::optional<double> number(const Showing& showing) const;

 private:
  const Terms& terms_;
  const Value& theory_;
  mutable std::map<std::string, std::optional<Expression>> formulas_;
};

}  // namespace agon::serve
