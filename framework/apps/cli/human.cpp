#include "apps/cli/human.hpp"

#include <unistd.h>

#include <agon/words.hpp>
#include <algorithm>
#include <array>
#include <cstdio>
#include <iostream>
#include <map>
#include <set>

#include "apps/cli/common.hpp"
#include "base/text.hpp"

namespace agon::cli {
namespace {

using Words = std::vector<std::string>;

/// Runs of letters, runs of digits, and single signs: "Bid 9 × 5" is bid, 9, x, 5.
Words words_of(std::string_view text) {
  Words words;
  char kind_before = ' ';
  for (const char letter : lower_case(replace_all(text, "×", "x"))) {
    const bool is_letter =
        (letter >= 'a' && letter <= 'z') || static_cast<unsigned char>(letter) >= 0x80;
    const char kind = is_letter ? 'a' : (letter >= '0' && letter <= '9' ? '0' : letter);
    if (std::string_view(" \t\r,_").find(letter) == std::string_view::npos) {
      if (kind != kind_before || (kind != 'a' && kind != '0')) words.emplace_back();
      words.back() += letter;
    }
    kind_before = kind;
  }
  return words;
}

/// Whether the typed words stand in the name in order. Letters may be only a word's beginning.
bool is_part_of(const Words& typed, const Words& name) {
  auto next = name.begin();
  for (const std::string& word : typed) {
    next = std::find_if(next, name.end(), [&](const std::string& whole) {
      return whole == word || (word.front() > '9' && whole.starts_with(word));
    });
    if (next == name.end()) return false;
    ++next;
  }
  return true;
}

/// Counts from 1. But where all moves, or all but one, have a number of their own, as in `bid 2`,
/// that is the label, so that typing it cannot mean two things.
Words labels_of(const Words& names) {
  Words counted;
  Words own(names.size());
  std::set<std::string> taken;
  bool are_distinct = true;
  for (std::size_t i = 0; i < names.size(); ++i) {
    counted.push_back(std::to_string(i + 1));
    for (const std::string& word : words_of(names[i])) {
      if (word.front() < '0' || word.front() > '9') continue;
      are_distinct = are_distinct && own[i].empty() && taken.insert(word).second;
      own[i] = word;
    }
  }
  if (!are_distinct || taken.size() + 1 < names.size()) return counted;
  for (int next = 1; std::string & label : own) {
    while (label.empty() && taken.contains(std::to_string(next))) ++next;
    if (label.empty()) taken.insert(label = std::to_string(next));
  }
  return taken.contains("1") ? own : counted;
}

std::string in_columns(const Words& names, const std::vector<std::size_t>& shown) {
  constexpr std::size_t line_width = 96;
  const Words labels = labels_of(names);
  const std::size_t number_width = std::ranges::max(labels, {}, &std::string::size).size();
  std::size_t width = 0;
  for (const std::size_t i : shown)
    width = std::max(width, number_width + display_width(names[i]) + 5);
  const std::size_t columns = std::max<std::size_t>(1, line_width / width);
  std::string text;
  for (std::size_t at = 0; at < shown.size(); ++at) {
    const std::string& number = labels[shown[at]];
    const std::string item =
        concat(std::string(2 + number_width - number.size(), ' '), number, ". ", names[shown[at]]);
    const bool ends_line = (at + 1) % columns == 0 || at + 1 == shown.size();
    text += item + (ends_line ? "\n" : std::string(width - display_width(item), ' '));
  }
  return text;
}

/// A long menu keeps the first few of each kind of move, such as bids, and names the last.
std::string menu_of(const Words& names, bool is_whole) {
  constexpr std::size_t most_listed = 24, few_of_a_kind = 6;
  // Moves are of a kind if they begin with the same word, or all with a number.
  std::map<std::string, std::vector<std::size_t>> kinds;
  for (std::size_t i = 0; i < names.size(); ++i) {
    kinds[names[i].substr(0, names[i].find_first_of(" -0123456789"))].push_back(i);
  }
  std::vector<std::size_t> shown;
  std::string rest;
  for (auto& [word, members] : kinds) {
    if (!is_whole && names.size() > most_listed && members.size() > few_of_a_kind + 2) {
      rest += concat("  … and ", members.size() - few_of_a_kind, " more, from ",
                     names[members[few_of_a_kind]], " to ", names[members.back()], "\n");
      members.resize(few_of_a_kind);
    }
    shown.insert(shown.end(), members.begin(), members.end());
  }
  std::ranges::sort(shown);
  if (constexpr std::size_t most_kept = 60; !is_whole && shown.size() > most_kept) {
    shown.erase(shown.begin() + most_kept - 1, shown.end() - 1);
    rest.clear();
  }
  if (shown.size() < names.size()) {
    rest += concat("  (type any move's name, or moves to see all ", names.size(), ")\n");
  }
  return in_columns(names, shown) + rest;
}

/// For words that mean no move: the moves of their kind, or the nearest in spelling.
std::string help_with(const std::string& typed, const Words& names) {
  std::string usage = "Type a move or its number, or moves, hint or quit.\n";
  const Words words = words_of(typed);
  if (words.empty() || typed == "help" || typed == "h") return usage;
  const std::string refusal = "That is no legal move. ";
  Words known = names;
  known.insert(known.end(), {"moves", "hint", "quit"});
  constexpr std::size_t most_offered = 12;
  const std::vector<std::size_t> alike = moves_meant(words.front(), names);
  if (words.front().front() > '9' && !alike.empty() && alike.size() <= most_offered) {
    return concat(refusal, "Did you mean one of these?\n", in_columns(names, alike));
  }
  if (const auto nearest = nearest_name(typed, known); nearest && typed.front() > '9') {
    return concat(refusal, "Did you mean \"", *nearest, "\"?\n");
  }
  return refusal + usage;
}

}  // namespace

std::vector<std::size_t> moves_meant(std::string_view typed, const Words& names) {
  const Words words = words_of(typed);
  const Words labels = labels_of(names);
  std::vector<std::size_t> by_number;
  std::vector<std::size_t> by_name;
  std::vector<std::size_t> by_part;
  for (std::size_t i = 0; i < names.size() && !words.empty(); ++i) {
    const Words name = words_of(names[i]);
    if (trimmed(typed) == names[i]) return {i};
    if (words == Words{labels[i]} || words == Words{labels[i], "."}) by_number.push_back(i);
    if (words == name) by_name.push_back(i);
    if (is_part_of(words, name)) by_part.push_back(i);
  }
  if (!by_name.empty()) return by_name;
  return by_number.empty() ? by_part : by_number;
}

std::size_t Terminal::tell(std::size_t first, Seats seats) const {
  std::string text;
  for (const auto& [event, audience] : std::span(session.transcript()).subspan(first)) {
    if ((audience & seats) != seats) continue;
    if (event.seat != no_seat)
      text += seat_names[static_cast<std::size_t>(event.seat)] + (event.is<Moved>() ? ": " : " ");
    text += session.game().narrate_event(event) + "\n";
  }
  print(text);
  return session.transcript().size();
}

void Terminal::show(const Situation& situation) const {
  const std::string picture = session.game().draw_view(situation.view);
  print(concat("\n", picture, picture.ends_with('\n') ? "\n" : "\n\n"));
}

Status Human::choose(const Situation& situation, Move& out) noexcept {
  return guard([&] { out = situation.moves.size == 1 ? situation.moves.data[0] : ask(situation); });
}

std::string Human::read_line() {
  // Limit (Commands): bytes in a line typed in `play`
  constexpr std::size_t most_line_bytes = 10'000;
  std::array<char, most_line_bytes + 1> typed{};
  const bool has_line = static_cast<bool>(std::cin.getline(typed.data(), typed.size()));
  if (!has_line && !std::cin.eof() && std::cin.gcount() == most_line_bytes) {
    throw Refusal(concat("a line is past the limit of ", grouped(most_line_bytes), " bytes"));
  }
  std::string line = typed.data();
  if (isatty(STDIN_FILENO) == 0 || !has_line) print("\n");
  const std::string word = lower_case(trimmed(line));
  terminal_.has_quit = !has_line || word == "quit" || word == "q" || word == "exit";
  if (terminal_.has_quit) throw Interrupted();
  return line;
}

Move Human::ask(const Situation& situation) {
  const AnyGame& game = terminal_.session.game();
  const std::string& who = terminal_.seat_names[static_cast<std::size_t>(situation.seat)];
  if (terminal_.is_shared && std::exchange(terminal_.last_seat, situation.seat) != situation.seat &&
      isatty(STDIN_FILENO) != 0) {
    std::fputs("\x1b[H\x1b[2J\x1b[3J", stdout);
    print(concat("Hand the keyboard to ", who, ", and press Enter. "));
    read_line();
  }
  lines_told_ = terminal_.tell(lines_told_, only(situation.seat));
  Words names;
  for (const Move move : situation.moves.view())
    names.push_back(game.move_name(situation.seat, move));
  terminal_.show(situation);
  print(menu_of(names, false));
  while (true) {
    print(who + "> ");
    const std::string line = read_line();
    const std::string word = lower_case(trimmed(line));
    const std::vector<std::size_t> meant = moves_meant(line, names);
    if (word == "hint" || word == "?") {
      print(terminal_.hint(situation) + "\n");
    } else if (word == "moves") {
      print(menu_of(names, true));
    } else if (meant.size() == 1) {
      return situation.moves.data[meant.front()];
    } else if (!meant.empty()) {
      print("Which of these?\n" + in_columns(names, meant));
    } else {
      print(help_with(word, names));
    }
  }
}

}  // namespace agon::cli
