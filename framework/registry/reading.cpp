#include "registry/reading.hpp"

#include <agon/error.hpp>
#include <agon/words.hpp>

#include "base/text.hpp"
#include "config/scalars.hpp"
#include "config/sheet.hpp"

namespace agon::registry {
namespace {

class HostReading final : public Reading {
 public:
  Status csv_rows(Text file, Text content, char separator, Writer& out) const noexcept override {
    return guard([&] {
      const config::Sheet sheet(content.view(), separator, std::string(file.view()));
      Value rows = Value::list();
      for (const config::Sheet::Row& row : sheet.rows) {
        Value cells = Value::list();
        for (const config::Sheet::Cell& cell : row.cells) cells.push(cell.text);
        rows.push(Value::map({{"line", row.line}}).append("cells", std::move(cells)));
      }
      rows.write(out);
    });
  }

  Status number(Text typed, Writer& out) const noexcept override {
    return guard([&] {
      const config::TypedNumber read = config::parse_number(typed.view());
      if (!read.complaint.empty())
        throw Refusal(concat("in \"", shortened(typed.view(), 40), "\" ", read.complaint));
      Value(read.value).write(out);
    });
  }
};

}  // namespace

Reading& host_reading() {
  static HostReading reading;
  return reading;
}

}  // namespace agon::registry
