// The grammars. No rule calls itself, so a deep tree needs no deep stack.
#include "syntax.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <tao/pegtl.hpp>

namespace agon::gambit {
namespace {

namespace peg = tao::pegtl;

// Limit (Gambit): a file: labels and numbers
constexpr std::size_t most_listed = 10'000'000;

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

struct Draft {
  const Source& source;
  Syntax syntax{};
  Clause clause{};
  Token last_text{};
  std::size_t listed = 0;

  template <class Member>
  Member& operator[](Member Syntax::* member) {
    return syntax.*member;
  }
  template <class Member>
  Member& operator[](Member Clause::* member) {
    return clause.*member;
  }

  void store(Token& place, Token token) { place = token; }
  void store(std::vector<Token>& list, Token token) {
    if (++listed > most_listed) {
      source.fail(token, concat("a file may list at most ", grouped(most_listed),
                                " labels and numbers", as_rules));
    }
    append(list, token, token);
  }
  void store(std::vector<Clause>& list, Token token) {
    append(list, std::exchange(clause, {}), token);
  }

  template <class Item>
  void append(std::vector<Item>& list, Item item, Token at) {
    if (list.size() == most_items) {
      source.fail(at, concat("a game may have at most ", grouped(most_items), " nodes or payoffs",
                             as_rules));
    }
    list.push_back(std::move(item));
  }

  [[noreturn]] void expected(std::string_view wanted, Token rest) const {
    constexpr std::size_t most_shown = 20;
    if (rest.empty()) source.fail(source.end(), concat("expected ", wanted, ", but the file ends"));
    std::size_t end = std::min({rest.find_first_of(" \t\r\n"), rest.size(), most_shown});
    while (end < rest.size() && end < 2 * most_shown && (rest[end] & 0xc0) == 0x80) ++end;
    const std::string found = label_of(concat("`", rest.substr(0, end), "`"));
    source.fail(
        rest, concat("expected ", wanted, ", but found ",
                     found.empty() ? "a control character" : concat("`", found, "`"), hint(rest)));
  }

  std::string hint(Token rest) const {
    for (const std::string_view quote : {"“", "”", "„", "«", "»", "‘", "'"}) {
      if (rest.starts_with(quote)) return "; a text needs straight double quotes: \"…\"";
    }
    const Token before(source.text().data(), rest.data());
    if (before.size() > 1 && before.back() == ',' && is_digit(before.end()[-2]) &&
        is_digit(rest.front())) {
      return decimal_advice;
    }
    // A lost quote turns all texts after it inside out, and shows only lines later.
    const bool follows_directly = last_text.data() + last_text.size() == rest.data();
    if (!follows_directly || last_text.empty()) return "";
    return concat("; is a quote missing on line ", source.line_of(last_text), "?");
  }
};

template <std::size_t size>
struct Phrase {
  constexpr Phrase(const char (&text)[size]) { std::copy_n(text, size, letters); }
  char letters[size]{};
};

template <Phrase wanted>
struct Missing : peg::success {};
/// `Rule`, or else an error that says what was wanted.
template <class Rule, Phrase wanted>
struct Need : peg::sor<Rule, Missing<wanted>> {};
/// Stores the text of `Rule` in a member of the draft, or the finished clause in a list of them.
template <class Rule, auto member>
struct Into : Rule {};

struct WideSpace {
  static bool match(auto& in) {
    const bool is_ascii = in.empty() || in.peek_uint8() < 0x80;
    const std::size_t length = is_ascii ? 0 : wide_space_length({in.current(), in.size()});
    in.bump(length);
    return length > 0;
  }
};
struct Space : peg::sor<peg::space, WideSpace> {};
struct Gap : peg::star<Space> {};
template <class Rule>
struct Spaced : peg::seq<Rule, Gap> {};
/// Refuses a `Rule` of more than `most_token_bytes`.
template <class Rule>
struct Short : peg::seq<Rule> {};
template <class Rule, auto member>
struct Keep : Spaced<Into<peg::seq<Short<Rule>>, member>> {};

struct Digits : peg::plus<peg::digit> {};
struct Sign : peg::opt<peg::one<'+', '-'>> {};
struct Boundary : peg::at<peg::sor<Space, peg::one<'{', '}', '"', ','>, peg::eof>> {};
struct Mantissa : peg::sor<peg::seq<Digits, peg::opt<peg::one<'.'>, peg::opt<Digits>>>,
                           peg::seq<peg::one<'.'>, Digits>> {};
struct Decimal : peg::seq<Mantissa, peg::opt<peg::one<'e', 'E'>, Sign, Digits>> {};
struct Fraction : peg::seq<Digits, peg::one<'/'>, Digits> {};
/// Word processors turn a minus into one of two longer dashes.
struct Number : peg::seq<peg::opt<peg::utf8::one<'+', '-', 0x2212, 0x2013>>,
                         peg::sor<Fraction, Decimal>, Boundary> {};
struct Whole : peg::seq<Digits, Boundary> {};

struct Letter : peg::sor<peg::seq<peg::one<'\\'>, peg::any>, peg::not_one<'"'>> {};
struct Unclosed : peg::one<'"'> {};
struct Closed : peg::seq<peg::one<'"'>, peg::star<Letter>, peg::one<'"'>> {};
struct Quoted : peg::sor<Closed, Unclosed> {};

struct Open : Spaced<peg::one<'{'>> {};
struct Close : Spaced<peg::one<'}'>> {};
struct Comma : peg::opt<Spaced<peg::one<','>>> {};
template <class Item, Phrase wanted>
struct Braced : peg::seq<Open, peg::star<Item, Comma>, Need<Close, wanted>> {};
template <class Rule, auto member, Phrase wanted>
struct Field : Need<Keep<Rule, member>, wanted> {};

template <class Magic, Phrase wanted>
struct Prologue
    : peg::seq<Gap, Need<Magic, wanted>, Need<Spaced<peg::one<'R', 'D', 'r', 'd'>>, "R or D">,
               Need<Spaced<Quoted>, "the game's title in quotes">,
               Need<Braced<Keep<Quoted, &Syntax::players>, "a player's name in quotes, or }">,
                    "the players' names in { }">> {};
struct Comment : peg::opt<Spaced<Quoted>> {};
struct Payoff : Keep<Number, &Clause::payoffs> {};
struct Label : Keep<Quoted, &Clause::labels> {};

template <char kind>
struct NodeStart : peg::seq<Keep<peg::istring<kind>, &Clause::start>,
                            Need<Spaced<Quoted>, "the node's name in quotes">> {};
template <class Action>
struct Set : peg::seq<Field<Whole, &Clause::set, "the number of an information set">,
                      peg::opt<Keep<Quoted, &Clause::set_name>>,
                      peg::opt<Braced<Action, "an action's name in quotes, or }">>> {};
struct Outcome : peg::seq<Field<Whole, &Clause::outcome, "the number of an outcome, or 0">,
                          peg::opt<Keep<Quoted, &Clause::outcome_name>>,
                          peg::opt<Braced<Payoff, "a payoff, or }">>> {};
struct Draw : peg::seq<Label, Field<Number, &Clause::chances, "the action's probability">> {};
struct Node
    : peg::seq<peg::sor<peg::seq<NodeStart<'c'>, Set<Draw>>,
                        peg::seq<NodeStart<'p'>, Field<Whole, &Clause::player, "a player's number">,
                                 Set<Label>>,
                        NodeStart<'t'>>,
               Outcome> {};
struct EfgFile
    : peg::seq<Prologue<peg::seq<Spaced<peg::istring<'E', 'F', 'G'>>, Spaced<peg::one<'2'>>>,
                        "`EFG 2`, which begins a Gambit game tree (for NFG, use the game matrix)">,
               Comment, peg::star<Into<Node, &Syntax::nodes>>,
               Need<peg::eof, "a node, which begins with c, p or t">> {};

using Strategies = Into<peg::seq<Into<peg::at<Open>, &Clause::start>,
                                 Braced<Label, "a strategy's name in quotes, or }">>,
                        &Syntax::strategies>;
struct Sizes : Braced<peg::sor<Strategies, Keep<Whole, &Syntax::counts>>,
                      "a player's strategies in { }, their number, or }"> {};
using ListedOutcome = Into<peg::seq<Into<Open, &Clause::start>, peg::opt<Spaced<Quoted>>,
                                    peg::star<Payoff, Comma>, Need<Close, "a payoff, or }">>,
                           &Syntax::outcomes>;
struct ByOutcome
    : peg::seq<Into<Braced<ListedOutcome, "an outcome in { }, or }">, &Syntax::outcome_list>,
               peg::star<Keep<Whole, &Syntax::cells>, Comma>,
               Need<peg::eof, "the number of an outcome">> {};
struct ByPayoff
    : peg::seq<peg::star<Keep<Number, &Syntax::cells>, Comma>, Need<peg::eof, "a payoff">> {};
struct NfgFile
    : peg::seq<Prologue<peg::seq<Spaced<peg::istring<'N', 'F', 'G'>>, Spaced<peg::one<'1'>>>,
                        "`NFG 1`, which begins a Gambit table (for EFG, use the game efg)">,
               Need<Sizes, "the players' strategies in { }">, Comment,
               peg::sor<ByOutcome, ByPayoff>> {};

template <class Rule>
struct Act : peg::nothing<Rule> {};

template <class Rule, auto member>
struct Act<Into<Rule, member>> {
  static void apply(const auto& in, Draft& draft) { draft.store(draft[member], in.string_view()); }
};

template <class Rule>
struct Act<Short<Rule>> {
  static void apply(const auto& in, Draft& draft) {
    if (in.size() <= most_token_bytes) return;
    const Token token = in.string_view();
    draft.source.fail(
        token, concat("a name or number may have at most ", grouped(most_token_bytes), " bytes",
                      token.starts_with('"') ? "; is a quote missing?" : ""));
  }
};

template <Phrase wanted>
struct Act<Missing<wanted>> {
  static void apply(const auto& in, Draft& draft) {
    draft.expected(wanted.letters, Token(in.begin(), in.input().end()));
  }
};

template <>
struct Act<Closed> {
  static void apply(const auto& in, Draft& draft) { draft.last_text = in.string_view(); }
};

template <>
struct Act<Unclosed> {
  static void apply(const auto& in, Draft& draft) {
    draft.source.fail(in.string_view(), "this quote is never closed");
  }
};

template <class File>
Syntax parse_as(const Source& source) {
  Draft draft{source};
  peg::memory_input<peg::tracking_mode::lazy> input(source.text(), "");
  peg::parse<File, Act>(input, draft);
  const std::vector<Token>& players = draft.syntax.players;
  if (players.empty()) source.fail(source.text(), "the game has no players");
  if (players.size() > max_seats) {
    source.fail(players[max_seats], concat("a game may have at most ", max_seats, " players"));
  }
  return std::move(draft.syntax);
}

}  // namespace

Syntax parse_efg(const Source& source) { return parse_as<EfgFile>(source); }
Syntax parse_nfg(const Source& source) { return parse_as<NfgFile>(source); }

}  // namespace agon::gambit
