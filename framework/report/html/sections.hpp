// The parts of report.html.
#pragma once

#include "report/attachments.hpp"
#include "report/markup.hpp"

namespace agon::report {

/// What all parts of one page share.
struct PageContext {
  const Attachments& attachments;
  int halvings = 0;           ///< Of every limit, so that a page that came out too large fits.
  bool with_pictures = true;  ///< Of matches. They are the first to go.
  int charts_drawn = 0;
  int matches_shown = 0;

  std::size_t limit(std::size_t usual) const { return usual >> halvings; }
};

/// All but the heading and the verdict.
Markup tournament_html(const results::Tournament& tournament, PageContext& context);
/// The entries' problems, faults and files.
Markup entries_html(const results::Tournament& tournament, const PageContext& context);
/// Values, notes, working, tables and charts, but not the conclusion.
Markup findings_html(const Findings& findings, PageContext& context);
Markup chart_html(const Chart& chart, const Findings& findings, PageContext& context);

}  // namespace agon::report
