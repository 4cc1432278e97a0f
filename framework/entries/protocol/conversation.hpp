// Asking one process of an entry, within its limits.
#pragma once

#include "entries/protocol/imagination.hpp"
#include "entries/sandbox/process.hpp"
#include "entries/sandbox/stopwatch.hpp"
#include "entries/time_used.hpp"

namespace agon::entries {

/// An entry, built: what to start, and how to talk to it.
struct Program {
  Launch launch;
  Entry::Language language = Entry::Language::python;
  AnyGame game;
  Value options;
  Limits limits;
  bool finishes = false;  ///< Whether it asked for `finish` at its first start.
  std::unique_ptr<TimeSheet> times = std::make_unique<TimeSheet>();
};

/// Thrown where the entry, and not the machine, is at fault.
struct Misconduct : std::exception {
  Misconduct(results::Fault::Kind kind, std::string message)
      : fault{kind, std::move(message), {}} {}

  results::Fault fault;
  /// Set if something else on the machine may have ended the process.
  std::optional<Report> kill;
};

class Conversation {
 public:
  /// The start of what the process prints is appended to `log`.
  Conversation(const Program& program, std::string& log);
  ~Conversation();

  /// Each throws Misconduct, which ends the conversation unless it `will_reload`.
  void greet();
  /// `id` is that of the last message in `messages`. Returns the move as the entry named it.
  std::string ask(std::string_view messages, std::int64_t id, Imagination& imagination);
  void finish(std::string_view messages, std::int64_t id);

  bool finishes() const { return finishes_; }
  /// Whether the process lives on after its last error, and will forget the bot's globals.
  bool will_reload() const { return will_reload_; }
  /// Lets the entry forget the last match, on the clock of a start. False if it fails to.
  bool restart();
  void begin_match() { match_ = {}; }
  /// Brings the log up to date.
  void flush();

 private:
  std::optional<Reply> listen(std::int64_t id, int milliseconds);
  std::optional<Reply> listen_or_look(std::int64_t id);
  Reply await_reply(std::string_view messages, std::int64_t id, Imagination* imagination = nullptr);
  double seconds_left(std::int64_t id, const Spent& spent) const;
  void serve(const Reply& asking, std::int64_t id, const Spent& spent, Imagination* imagination);
  void note(std::string_view printed);
  std::string last_words();
  [[noreturn]] void throw_ended();
  [[noreturn]] void throw_failed(results::Fault::Kind kind, const std::string& message) const;
  [[noreturn]] void throw_late(std::int64_t id, const Spent& spent);

  const Program& program_;
  std::string& log_;
  Process process_;
  Stopwatch watch_;
  Spent match_;
  bool will_reload_ = false;
  bool restarts_ = false;
  bool finishes_ = false;
  double served_ = 0;    ///< The host's processor time for the requests of this turn.
  double heard_at_ = 0;  ///< That clock, when the last request arrived.
  std::unique_ptr<Wording> wording_;
  std::string greeting_;
  std::string out_;     ///< The unfinished line of standard output.
  std::string head_;    ///< What is still to go into the log.
  std::string recent_;  ///< The end of what it printed since the last message.
};

}  // namespace agon::entries
