// The shell and small parts of any page that agon writes. Their styles are in page.css.
#pragma once

#include <string>
#include <vector>

#include "model/entry_record.hpp"
#include "report/markup.hpp"

namespace agon::report {

/// A whole offline document, which its own policy bars from running or fetching anything.
std::string page(std::string_view title, const Markup& body);

/// A user's prose, in which a blank line starts a paragraph.
Markup paragraphs(std::string_view text);
/// Lines as typed, in a fixed-width font, cut at a limit.
Markup preformatted(std::string_view text, std::size_t most_bytes = 100'000);
/// Closed until the reader opens it.
Markup tucked_away(const Markup& summary, const Markup& content);

enum class Tone : std::uint8_t { information, warning, failure };
/// A box that draws the eye. Nothing if there are no sentences.
Markup notice(Tone tone, std::string_view heading, const std::vector<std::string>& sentences);

struct MatchOptions {
  std::string id = "m";  ///< A word that is unique on the page.
  std::size_t most_lines = 1000;
  bool with_pictures = true;
};
/// Move by move, with the lines that not all seats saw marked as such. Its pictures are stepped
/// through without a script.
Markup match_html(const results::MatchRecord& match, const MatchOptions& options = {});
/// "deal 3, seat 0, timeout, 12 times", and the message.
Markup fault_html(const results::EntryRecord::FaultCase& fault, std::size_t most_bytes = 4000);

}  // namespace agon::report
