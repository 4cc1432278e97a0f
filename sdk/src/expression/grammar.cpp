// The only file that sees PEGTL. Once a rule has told the builder anything it never backtracks.
#include <agon/error.hpp>
#include <agon/words.hpp>
#include <tao/pegtl/ascii.hpp>
#include <tao/pegtl/memory_input.hpp>
#include <tao/pegtl/parse.hpp>
#include <tao/pegtl/rules.hpp>
#include <tao/pegtl/utf8.hpp>

#include "builder.hpp"

namespace agon::detail {
namespace grammar {

using namespace tao::pegtl;

struct Gap : star<sor<space, utf8::one<0xa0, 0x202f, 0x3000>, utf8::range<0x2000, 0x200b>>> {};
template <class Rule>
struct Token : seq<Rule, Gap> {};

/// Reports that `Wanted` is missing here.
template <class Wanted>
struct Missing : success {};
template <class Rule>
struct Need : sor<Rule, Missing<Rule>> {};

struct Letter
    : sor<identifier_first, utf8::ranges<0xc0, 0xd6, 0xd8, 0xf6, 0xf8, 0x1fff, 0x3040, 0xd7ff>> {};
struct NamePart : sor<Letter, digit, one<'.'>> {};
template <char... Letters>
struct Word : seq<istring<Letters...>, not_at<NamePart>, Gap> {};
struct And : Word<'a', 'n', 'd'> {};
struct Or : Word<'o', 'r'> {};
struct Not : Word<'n', 'o', 't'> {};
struct In : Word<'i', 'n'> {};
struct Mod : Word<'m', 'o', 'd'> {};

struct Digits : list<plus<digit>, one<'_'>> {};
struct Exponent : seq<one<'e', 'E'>, opt<one<'+', '-'>>, plus<digit>> {};
struct Minus : utf8::one<'-', 0x2212, 0x2013> {};
/// After a number, % is the remainder only if something to divide by follows.
struct Divisor : seq<Gap, not_at<sor<And, Or, Not, In, Mod>>, sor<NamePart, one<'(', '"', '\''>>> {
};
struct PercentOrRemainder : seq<not_at<one<'%'>>, Gap, one<'%'>, Gap, sor<Minus, one<'+'>>> {};
struct Percent : sor<PercentOrRemainder, seq<Gap, one<'%'>, not_at<Divisor>>> {};
struct Number : seq<sor<seq<Digits, opt<one<'.'>, Digits>>, seq<one<'.'>, Digits>>,
                    opt<sor<Exponent, Percent>>> {};
/// Only in small letters are these never names: OR may be Oregon.
struct Reserved
    : seq<sor<string<'a', 'n', 'd'>, string<'o', 'r'>, string<'n', 'o', 't'>>, not_at<NamePart>> {};
struct Plain : seq<not_at<Reserved>, Letter, star<NamePart>> {};
template <char Quote>
struct Quoted : seq<one<Quote>, until<one<Quote>>> {};
struct Name : sor<Plain, Quoted<'"'>, Quoted<'\''>> {};

struct Whole;
struct Signed;
struct Opening : success {};
struct Comma : Token<one<','>> {};
struct Items : list<Need<Whole>, Comma> {};
struct CloseRound : Token<one<')'>> {
  static constexpr auto wanted = "a closing )";
};
struct CloseList : Token<one<']', '}'>> {
  static constexpr auto wanted = "a comma or the end of the list";
};
struct Callee : seq<Plain, at<Gap, one<'('>>> {};
struct Call : seq<Callee, Gap, Token<one<'('>>, Items, Need<CloseRound>> {};
struct Bracketed : seq<Token<one<'('>>, Need<Whole>, Need<CloseRound>> {};
struct Atom : sor<Token<Number>, Call, Token<Name>, Bracketed> {};

struct Operand {
  static constexpr auto wanted = "a number or a name";
};
template <Operation, std::size_t Count, class Sign, class Right>
struct Step : seq<Token<Sign>, Need<Right>> {};

struct Raised : seq<Atom, opt<Step<Operation::power, 2, sor<one<'^'>, two<'*'>>, Signed>>> {};
struct Signed : sor<Step<Operation::negate, 1, Minus, Signed>, seq<opt<Token<one<'+'>>>, Raised>>,
                Operand {};
struct Product
    : seq<Signed,
          star<sor<Step<Operation::multiply, 2, utf8::one<'*', 0xb7, 0xd7, 0x2217, 0x22c5>, Signed>,
                   Step<Operation::divide, 2, utf8::one<'/', 0xf7, 0x2044, 0x2215>, Signed>,
                   Step<Operation::remainder, 2, sor<one<'%'>, Mod>, Signed>>>>,
      Operand {};
struct Sum : seq<Product, star<sor<Step<Operation::add, 2, one<'+'>, Product>,
                                   Step<Operation::subtract, 2, Minus, Product>>>>,
             Operand {};

template <Operation, class Sign>
struct Link : seq<Token<Sign>, Need<Sum>> {};
struct AnyLink : sor<Link<Operation::equal, two<'='>>,
                     Link<Operation::unequal, sor<string<'!', '='>, utf8::one<0x2260>>>,
                     Link<Operation::at_most, sor<string<'<', '='>, utf8::one<0x2264>>>,
                     Link<Operation::at_least, sor<string<'>', '='>, utf8::one<0x2265>>>,
                     Link<Operation::less, one<'<'>>, Link<Operation::greater, one<'>'>>> {};
struct LinkStart : sor<two<'='>, string<'!', '='>, utf8::one<'<', '>', 0x2260, 0x2264, 0x2265>> {};
struct Chain : seq<at<LinkStart>, Opening, plus<AnyLink>> {};
struct List : seq<Token<one<'[', '{'>>, Opening, Items, Need<CloseList>> {
  static constexpr auto wanted = "a list such as [1, 3, 5]";
};
struct Membership : seq<opt<Not>, In, Need<List>> {};
struct Comparison : seq<Sum, opt<sor<Chain, Membership>>> {};

struct Negation : sor<Step<Operation::opposite, 1, Not, Negation>, Comparison>, Operand {};
struct Conjunction : seq<Negation, star<Step<Operation::both, 2, And, Negation>>>, Operand {};
struct Whole : seq<Conjunction, star<Step<Operation::either, 2, Or, Conjunction>>>, Operand {};
struct End : eof {
  static constexpr auto wanted = "an operator such as + or *";
};
struct Line : seq<Gap, Need<Whole>, Need<End>> {};

template <class Rule>
struct Action : nothing<Rule> {};

template <void (FormulaBuilder::*Method)(std::string_view)>
struct Hand {
  static void apply(const auto& in, FormulaBuilder& builder) {
    (builder.*Method)(in.string_view());
  }
};
template <>
struct Action<Number> : Hand<&FormulaBuilder::number> {};
template <>
struct Action<Name> : Hand<&FormulaBuilder::name> {};
template <>
struct Action<Callee> : Hand<&FormulaBuilder::open_call> {};
template <>
struct Action<Call> : Hand<&FormulaBuilder::close_call> {};
template <>
struct Action<Membership> : Hand<&FormulaBuilder::close_list> {};
template <>
struct Action<Comma> : Hand<&FormulaBuilder::comma> {};
template <>
struct Action<PercentOrRemainder> {
  static void apply(const auto& in, const FormulaBuilder& builder) {
    builder.refuse(in.string_view(),
                   "this % is ambiguous; write 50% for a share, or mod for the remainder");
  }
};
template <>
struct Action<Opening> {
  static void apply0(FormulaBuilder& builder) { builder.open(); }
};
template <>
struct Action<Chain> {
  static void apply0(FormulaBuilder& builder) { builder.close_chain(); }
};
template <Operation Kind, class Sign>
struct Action<Link<Kind, Sign>> {
  static void apply0(FormulaBuilder& builder) { builder.compare(Kind); }
};
template <Operation Kind, std::size_t Count, class Sign, class Right>
struct Action<Step<Kind, Count, Sign, Right>> {
  static void apply(const auto& in, FormulaBuilder& builder) {
    builder.combine(Kind, Count, in.string_view());
  }
};
template <class Wanted>
struct Action<Missing<Wanted>> {
  static void apply(const auto& in, const FormulaBuilder& builder) {
    builder.stumble({in.begin(), in.input().end()}, Wanted::wanted);
  }
};

}  // namespace grammar

Formula parse_formula(std::string_view text, const std::vector<std::string>& variables) {
  if (characters_in(text) > Expression::most_characters ||
      text.size() > 4 * Expression::most_characters) {
    throw Refusal(concat("an expression may have at most ", grouped(Expression::most_characters),
                         " characters"));
  }
  FormulaBuilder builder(text, variables);
  int nesting = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (std::string_view("([{").find(text[at]) != std::string_view::npos) ++nesting;
    if (std::string_view(")]}").find(text[at]) != std::string_view::npos) --nesting;
    if (nesting > Expression::most_nesting) {
      builder.refuse(text.substr(at),
                     concat("brackets may be ", Expression::most_nesting, " deep at most"));
    }
  }
  tao::pegtl::memory_input<tao::pegtl::tracking_mode::lazy> input(text.data(), text.size(), "");
  tao::pegtl::parse<grammar::Line, grammar::Action>(input, builder);
  return std::move(builder).finish();
}

}  // namespace agon::detail
