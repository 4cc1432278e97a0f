#include "report/trials.hpp"

#include <agon/words.hpp>

#include "base/text.hpp"
#include "report/sentences.hpp"

namespace agon::report {

std::string roll_call_text(const results::RollCall& roll) {
  if (roll.entries == 0) return "";
  std::vector<std::string> counts;
  std::string list;
  for (const std::string_view word :
       {"missing", "late", "broken", "faulty", "erratic", "replaced", "unlisted", "ignored"}) {
    int count = 0;
    for (const auto& remark : roll.remarks) {
      if (remark.word != word) continue;
      ++count;
      list += concat("  ", word, std::string(9 - word.size(), ' '), remark.who,
                     remark.why.empty() ? "" : ": ", remark.why, "\n");
    }
    if (count > 0) counts.push_back(concat(count, " ", word));
  }
  return concat(counted(roll.entries, "entry", "entries"), " built and tried: ",
                counts.empty() ? "none is missing, late or broken" : joined(counts), "\n", list);
}

std::string set_off(std::string_view text) {
  return "    " + replace_all(trimmed(text), "\n", "\n    ") + "\n";
}

std::string trial_text(const results::Trial& trial) {
  constexpr std::size_t most_log_bytes = 1000;
  std::string text;
  if (!trial.log.empty()) text += "  it printed:\n" + set_off(shortened(trial.log, most_log_bytes));
  for (const auto& each : trial.faults) {
    text +=
        concat("  ", fault_name(each.fault.kind), " in ", counted(each.times, "match", "matches"),
               ", first in seat ", each.seat, ":\n", set_off(each.fault.message));
  }
  return text;
}

}  // namespace agon::report
