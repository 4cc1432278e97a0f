#include "report/html/page.hpp"

#include <agon/words.hpp>
#include <algorithm>

#include "base/text.hpp"
#include "report/sentences.hpp"

namespace agon::report {
namespace {

constexpr Literal style_sheet =
#include "page_css.inc"
    ;

Markup match_line(const results::MatchRecord& match, const results::MatchRecord::Line& line) {
  Markup words;
  if (line.seat != no_seat) words = tag("b", actor_name(match, line)) + (line.is_move ? ": " : " ");
  words += line.is_move ? tag("code", line.text) : Markup(line.text);
  const std::string secret = secrecy(match, line);
  return secret.empty() ? tag("li", words) : tag("li.secret", words + " " + tag("small", secret));
}

}  // namespace

std::string page(std::string_view title, const Markup& body) {
  const Markup head =
      empty_tag("meta", {{"charset", "utf-8"}}) +
      empty_tag("meta",
                {{"name", "viewport"}, {"content", "width=device-width, initial-scale=1"}}) +
      empty_tag("meta", {{"http-equiv", "Content-Security-Policy"},
                         {"content", "default-src 'none'; style-src 'unsafe-inline'"}}) +
      tag("title", title) + tag("style", Markup::verbatim(style_sheet));
  const Markup html =
      tag("html", {{"lang", "en"}}, tag("head", head) + tag("body", tag("main", body)));
  return "<!DOCTYPE html>\n" + html.source() + "\n";
}

Markup paragraphs(std::string_view text) {
  Markup all;
  while (!(text = trimmed(text)).empty()) {
    const std::string_view paragraph = text.substr(0, text.find("\n\n"));
    all += tag("p", paragraph);
    text.remove_prefix(paragraph.size());
  }
  return all;
}

Markup preformatted(std::string_view text, std::size_t most_bytes) {
  return tag("pre", shortened(text, most_bytes));
}

Markup tucked_away(const Markup& summary, const Markup& content) {
  return tag("details", tag("summary", summary) + content);
}

Markup notice(Tone tone, std::string_view heading, const std::vector<std::string>& sentences) {
  constexpr std::size_t most_in_sight = 8;
  if (sentences.empty()) return {};
  Markup first, rest;
  for (std::size_t i = 0; i < sentences.size(); ++i) {
    (i < most_in_sight ? first : rest) += tag("p", sentences[i]);
  }
  if (!rest.empty()) first += tucked_away(concat(sentences.size() - most_in_sight, " more"), rest);
  const char* style = tone == Tone::failure   ? "notice failure"
                      : tone == Tone::warning ? "notice warning"
                                              : "notice";
  return tag("div", {{"class", style}}, tag("strong", heading) + first);
}

Markup match_html(const results::MatchRecord& match, std::size_t most_lines) {
  const std::size_t shown = std::min(match.lines.size(), most_lines);
  Markup lines;
  for (std::size_t i = 0; i < shown; ++i) lines += match_line(match, match.lines[i]);
  const auto left_out =
      match.lines_left_out + static_cast<std::int64_t>(match.lines.size() - shown);
  return tag(
      "div.match",
      tag("ol", lines) +
          (left_out > 0 ? tag("p.aside", "… and " + counted(left_out, "more line")) : Markup()) +
          tag("p.payoffs", payoffs_text(match)));
}

Markup fault_html(const results::EntryRecord::FaultCase& fault, std::size_t most_bytes) {
  const std::string where = concat(", ", counted(fault.times, "time"), ", first in deal ",
                                   fault.deal, ", seat ", fault.seat);
  return tag("p", tag("b", fault_name(fault.fault.kind)) + where) +
         preformatted(fault.fault.message, most_bytes);
}

}  // namespace agon::report
