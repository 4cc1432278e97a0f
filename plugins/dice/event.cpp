#include <agon/words.hpp>
#include <array>

#include "answers.hpp"
#include "notation.hpp"

namespace agon::dice {
namespace {

enum Membership : std::uint8_t { in_event, in_given, in_both };

/// The working and the picture, in which A is the event and B what is given.
class EventWorking {
 public:
  EventWorking(const Space& space, const Questions& questions, const Count& count)
      : space_(space), questions_(questions), count_(count) {
    if (count.knows_event) picture_ = space.picture();
    if (picture_) mark_picture();
  }

  std::string lines() const {
    std::vector<std::string> lines{space_.introduction(), "A: " + questions_.event->text()};
    if (questions_.given) lines.push_back("B: " + questions_.given->text());
    lines.emplace_back();
    if (count_.knows_event) lines.push_back(chance_line("A", in_event, count_.event));
    if (!questions_.given) return joined(lines, "\n");

    const Exact given = count_.given / space_.total;
    const Exact both = count_.both / space_.total;
    lines.push_back(chance_line("B", in_given, count_.given));
    lines.push_back(chance_line("A ∩ B", in_both, count_.both));
    lines.push_back(concat("\nP(A | B) = P(A ∩ B) / P(B) = ", factor(both), " / ", factor(given),
                           " ", equals(both / given)));
    if (count_.knows_event && count_.event.sign() != 0) {
      const Exact event = count_.event / space_.total;
      lines.push_back(concat("P(B | A) = P(A ∩ B) / P(A) = ", factor(both), " / ", factor(event),
                             " ", equals(both / event)));
      lines.push_back(
          concat("\nBy Bayes' theorem:\nP(A | B) = P(B | A) · P(A) / P(B) = ", factor(both / event),
                 " · ", factor(event), " / ", factor(given), " ", equals(both / given)));
      lines.emplace_back(both / given == event
                             ? "\nP(A | B) = P(A), so A and B are independent."
                             : "\nP(A | B) ≠ P(A), so A and B are not independent.");
    }
    return joined(lines, "\n");
  }

  const std::optional<Picture>& picture() const { return picture_; }

 private:
  void mark_picture() {
    Table& table = picture_->table;
    table.title = "The sample space Ω";
    table.legend = {"A: " + questions_.event->text()};
    if (questions_.given) {
      table.legend.insert(table.legend.end(), {"B: " + questions_.given->text(), "A ∩ B: both"});
    }
    for (const Picture::Place& place : picture_->places) {
      if (place.chance.sign() == 0) continue;
      const bool event = Questions::holds(questions_.event, place.values);
      const bool given = questions_.given && Questions::holds(questions_.given, place.values);
      if (event) chances_[in_event].push_back(plain(place.chance));
      if (given) chances_[in_given].push_back(plain(place.chance));
      if (event && given) chances_[in_both].push_back(plain(place.chance));
      if (!event && !given) continue;
      for (int column = place.first_column; column <= place.last_column; ++column) {
        table.marks.push_back({place.row, column, !given ? in_event : event ? in_both : in_given});
      }
    }
  }

  std::string chance_line(const char* set, Membership members, const Exact& weight) const {
    const Exact chance = weight / space_.total;
    std::string steps;
    if (space_.is_uniform) {
      const std::string share = concat(brief(weight), "/", brief(space_.total));
      steps = concat("= |", set, "| / |Ω| ", share == brief(chance) ? "" : "= " + share + " ");
    } else if (chances_[members].size() > 1) {
      steps = "= " + sum_of(chances_[members]) + " ";
    }
    const bool is_padded = questions_.given && members != in_both;
    return concat("P(", set, is_padded ? ")     " : ") ", steps, equals(chance));
  }

  const Space& space_;
  const Questions& questions_;
  const Count& count_;
  std::optional<Picture> picture_;
  std::array<std::vector<std::string>, 3> chances_;  ///< Of the outcomes drawn, by membership.
};

}  // namespace

std::string answer_event(const Space& space, const Questions& questions, const Count& count,
                         Findings& findings) {
  const Exact probability = count.both / count.given;
  findings.value("probability", probability, questions.given ? "P(event | given)" : "P(event)");
  if (questions.given) {
    const bool can_happen = count.knows_event && count.event.sign() != 0;
    findings.value("prior", count.knows_event ? Value(count.event / space.total) : Value(),
                   "P(event)");
    findings.value("evidence", count.given / space.total, "P(given)");
    findings.value("likelihood", can_happen ? Value(count.both / count.event) : Value(),
                   "P(given | event)");
  }
  const EventWorking working(space, questions, count);
  findings.working(questions.given ? "Conditional probability" : "Probability", working.lines());
  if (working.picture()) findings.table(working.picture()->table);
  return concat("The chance of ", questions.event->text(),
                questions.given ? ", given " + questions.given->text() + "," : "", " is ",
                in_full(probability), ".");
}

}  // namespace agon::dice
