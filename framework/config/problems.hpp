// All that is wrong with a user's input, so that it can be told at once.
#pragma once

#include <agon/error.hpp>
#include <string>
#include <vector>

#include "config/node.hpp"

namespace agon::config {

/// A refusal whose every line starts with its own `file:line:column:`.
class BadInput : public Refusal {
 public:
  using Refusal::Refusal;
};

struct Problem {
  Place place;
  std::string message;
  /// The input was understood, but makes no sense. A sweep leaves such a cell undefined.
  bool is_rejection = false;
};

class Problems {
 public:
  /// With no file, messages carry no place.
  explicit Problems(std::string file = {}) : file_(std::move(file)) {}

  void add(Problem problem) { problems_.push_back(std::move(problem)); }
  void malformed(const Node& at, std::string message) { add({at.place, std::move(message)}); }
  void rejected(const Node& at, std::string message) { add({at.place, std::move(message), true}); }
  void add_all(const Problems& others);

  bool empty() const { return problems_.empty(); }
  std::size_t size() const { return problems_.size(); }
  /// Whether there are more than are shown, so that looking for others is a waste of time.
  bool are_plenty() const { return size() > most_shown; }
  const std::vector<Problem>& all() const { return problems_; }
  bool are_all_rejections() const;

  /// Throws all of them, in the file's order, if there are any.
  void throw_if_any() const;

 private:
  // Limit (Commands): errors listed at once
  static constexpr std::size_t most_shown = 100;

  std::string file_;
  std::vector<Problem> problems_;
};

}  // namespace agon::config
