#pragma once

#include "formula.hpp"

namespace agon::detail {

std::size_t characters_in(std::string_view text);

/// Turns the pieces that the grammar recognises into a tree, and words what is wrong with them.
/// Each `piece` is a view into the text, which tells where it stands.
class FormulaBuilder {
 public:
  FormulaBuilder(std::string_view text, const std::vector<std::string>& variables)
      : text_(text), variables_(variables) {}

  void number(std::string_view piece);
  void name(std::string_view piece);
  /// Replaces the last `count` terms by the operation on them.
  void combine(Operation operation, std::size_t count, std::string_view piece);

  /// Calls, `in` lists and chains of comparisons have any number of terms between these.
  void open() { openings_.push_back({stack_.size()}); }
  void open_call(std::string_view function) { openings_.push_back({stack_.size(), function}); }
  void comma(std::string_view piece);
  void close_call(std::string_view piece);
  void close_list(std::string_view piece);
  /// Adds a link to the chain of comparisons that is open.
  void compare(Operation operation);
  void close_chain();

  /// Explains why `rest` of the text cannot be read, where `expected` should have come.
  [[noreturn]] void stumble(std::string_view rest, std::string_view expected) const;
  [[noreturn]] void refuse(std::string_view piece, const std::string& why) const;

  Formula finish() && { return {std::string(text_), std::move(terms_)}; }

 private:
  struct Opening {
    std::size_t depth = 0;
    std::string_view function{};
    /// The first comma that joins the digits of two numbers, and may be meant as part of one.
    std::string_view joining_comma{};
    bool has_spaced_comma = false;
  };

  void push(Term term);
  std::size_t close();

  std::string_view text_;
  const std::vector<std::string>& variables_;
  std::vector<Term> terms_;
  std::vector<std::size_t> stack_;
  std::vector<Opening> openings_;
  std::string_view last_number_;
};

}  // namespace agon::detail
