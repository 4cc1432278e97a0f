// The report as headless Chromium lays it out.
#include <gtest/gtest.h>
#include <unistd.h>

#include "base/text.hpp"
#include "examples.hpp"
#include "report/markup.hpp"
#include "report/report.hpp"
#include "support/program.hpp"
#include "support/workbench.hpp"

namespace agon::test {
namespace {

using report::Markup;
using report::tag;

// The report runs no script, so a page around it does the measuring.
constexpr report::Literal inspection = R"js(
onload = () => {
  const page = frames[0].document, all = selector => [...page.querySelectorAll(selector)];
  all('details').forEach(details => details.open = true);
  const found = {
    active: all('script, img, iframe, link, object, [src], [onerror]').length,
    outside: all('[href]').map(a => a.getAttribute('href')).filter(url => /^\/|:/.test(url)).length,
    malformed: all('svg').filter(svg => new DOMParser().parseFromString(
        new XMLSerializer().serializeToString(svg), 'image/svg+xml').querySelector('parsererror')).length,
    heading: page.querySelector('h1').textContent, overflows: [], collisions: [], labels: 0};
  for (const width of [320, 375, 700, 1200]) {
    document.querySelector('iframe').width = width;
    const root = page.documentElement;
    if (root.scrollWidth > root.clientWidth) found.overflows.push(width);
    for (const svg of all('svg')) {
      const frame = svg.getBoundingClientRect();
      const boxes = [...svg.querySelectorAll('text')]
          .map(text => [text.textContent, text.getBoundingClientRect()]).filter(([, box]) => box.width);
      found.labels += boxes.length;
      boxes.forEach(([text, a], i) => {
        if (a.left < frame.left - 1 || a.right > frame.right + 1) found.collisions.push([width, text]);
        for (const [other, b] of boxes.slice(0, i)) {
          const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
          const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
          if (across > 2 && down > 2) found.collisions.push([width, text, other]);
        }
      });
    }
  }
  document.body.textContent = JSON.stringify(found).replace(/[<>&]/g,
      sign => '\\u00' + sign.charCodeAt(0).toString(16));
})js";

class Browser : public ::testing::Test {
 protected:
  void SetUp() override {
    program_ = trimmed(desk_.shell("command -v chromium || command -v google-chrome").out);
    if (program_.empty()) GTEST_SKIP() << "neither chromium nor google-chrome is on the PATH";
  }

  std::string open(const std::string& file, const std::string& flags) const {
    const Finished finished = desk_.shell(
        concat("'", program_, "' --headless --disable-gpu --disable-background-networking ",
               geteuid() == 0 ? "--no-sandbox " : "", "--user-data-dir=\"$PWD/profile\" ", flags,
               " \"file://$PWD/", file, "\""));
    EXPECT_EQ(finished.status, 0) << finished.err;
    return finished.out;
  }

  Value inspect(const results::Run& run) const {
    report::write_outputs(run, desk_.path("out"));
    const Markup page = Markup::verbatim("<!DOCTYPE html><meta charset=utf-8>") +
                        tag("script", Markup::verbatim(inspection)) +
                        tag("iframe", {{"srcdoc", desk_.read("out/report.html")}}, "");
    desk_.write("inspect.html", page.source());
    const std::string dom = open("inspect.html", "--dump-dom");
    const std::size_t start = dom.find("<body>") + 6;
    return parse_json(dom.substr(start, dom.find("</body>") - start));
  }

  Desk desk_;
  std::string program_;
};

TEST_F(Browser, NamesStayTextNothingIsFetchedAndAllFitsAnyWidth) {
  const results::Run run = full_run(hostile_name + std::string(60, 'W'));
  const Value found = inspect(run);
  EXPECT_EQ(found["heading"], Value(run.title));
  EXPECT_EQ(found["active"], Value(0));
  EXPECT_EQ(found["outside"], Value(0));
  EXPECT_EQ(found["malformed"], Value(0));
  EXPECT_EQ(found["overflows"], Value::list());
  EXPECT_GT(found["labels"].as_int(), 500);
  EXPECT_EQ(found["collisions"], Value::list());
  const std::string html = desk_.read("out/report.html");
  EXPECT_EQ(html.find("@import"), std::string::npos);
  EXPECT_EQ(replace_all(html, "url(#", "").find("url("), std::string::npos);
}

TEST_F(Browser, TwoCompactGridsPrintOnOneA4Page) {
  report::write_outputs(run_of({}, {analysis_of("sheet", crib_sheet())}), desk_.path("out"));
  open("out/report.html", "--no-pdf-header-footer --print-to-pdf=sheet.pdf");
  const std::string pdf = desk_.read("sheet.pdf");
  EXPECT_NE(pdf.find("/Type /Pages\n/Count 1\n"), std::string::npos);
  EXPECT_NE(pdf.find("/MediaBox [0 0 59"), std::string::npos);  // A4 is 595 points wide.
}

}  // namespace
}  // namespace agon::test
