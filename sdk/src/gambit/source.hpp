// A Gambit file's text, and the meaning of single tokens in it.
#pragma once

#include <agon/params.hpp>
#include <agon/payoffs.hpp>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace agon::gambit {

/// How the refusal of a file that is too large ends.
inline constexpr auto as_rules = "; state the game as a formula, or by its rules: `agon new game`";

// Limit (Gambit): a file: bytes
inline constexpr std::size_t most_file_bytes = std::size_t{64} << 20;
/// Nodes of a tree, payoffs of a table, and the items of any other list.
// Limit (Gambit): nodes of a tree, or payoffs of a table
inline constexpr std::size_t most_items = std::size_t{1} << 20;
/// Of a number, or of a text that names a move, an information set or an outcome.
// Limit (Gambit): a file: bytes in a label or number
inline constexpr std::size_t most_token_bytes = 1000;
inline constexpr auto decimal_advice =
    "; a comma separates numbers, so write 0.5 and 1000, not 0,5 and 1,000";

/// A piece of the file as written. It points into the text, which gives its line.
using Token = std::string_view;

class Source {
 public:
  /// The file must outlive this and its tokens.
  explicit Source(const InputFile& file);

  std::string_view text() const { return file_.content; }
  /// Just past the last thing written.
  Token end() const { return text().substr(text().find_last_not_of(" \t\r\n") + 1); }
  std::size_t line_of(Token token) const;
  /// Throws a Refusal that starts `name:line:column:`.
  [[noreturn]] void fail(Token at, const std::string& cause) const;

  /// Of a token that is all digits.
  std::size_t index(Token token) const;
  /// Exact, except that a decimal of more than 18 digits or places is rounded to that many.
  Ratio number(Token token) const;
  Ratio payoff(Token token) const;
  /// One for each seat.
  std::vector<Ratio> payoffs(Token outcome, std::span<const Token> numbers,
                             std::size_t seats) const;

 private:
  const InputFile& file_;
};

/// `decimal_advice` if there are too many numbers and two are joined by a bare comma, or else "".
std::string_view advice_on_count(std::span<const Token> numbers, std::size_t needed);

/// The bytes of the no-break or other unusual space with which a text starts, or 0.
std::size_t wide_space_length(std::string_view text);

/// A quoted text without its quotes and escapes, on one line and with plain spaces.
std::string label_of(Token quoted);
/// Labels fit to name moves: an empty one becomes its number, and a repeat gets " (2)".
std::vector<std::string> distinct_labels(std::span<const Token> quoted);

}  // namespace agon::gambit
