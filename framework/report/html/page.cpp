#include "report/html/page.hpp"

#include <agon/words.hpp>

#include "base/text.hpp"
#include "report/picture/picture.hpp"
#include "report/sentences.hpp"

namespace agon::report {
namespace {

constexpr Literal style_sheet =
#include "page_css.inc"
    ;

}  // namespace

std::string page(std::string_view title, const Markup& body) {
  const Markup head =
      empty_tag("meta", {{"charset", "utf-8"}}) +
      empty_tag("meta",
                {{"name", "viewport"}, {"content", "width=device-width, initial-scale=1"}}) +
      empty_tag("meta", {{"http-equiv", "Content-Security-Policy"},
                         {"content", "default-src 'none'; style-src 'unsafe-inline'"}}) +
      tag("title", title) +
      tag("style", Markup::verbatim(style_sheet) + Markup::verbatim(picture_style()));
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

Markup fault_html(const results::EntryRecord::FaultCase& fault, std::size_t most_bytes) {
  const std::string where = concat(", ", counted(fault.times, "time"), ", first in deal ",
                                   fault.deal, ", seat ", fault.seat);
  return tag("p", tag("b", fault_name(fault.fault.kind)) + where) +
         preformatted(fault.fault.message, most_bytes);
}

}  // namespace agon::report
