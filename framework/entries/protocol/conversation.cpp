#include "entries/protocol/conversation.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <array>
#include <csignal>
#include <ctime>

#include "base/text.hpp"
#include "entries/build/languages.hpp"

namespace agon::entries {
namespace {

using FaultKind = results::Fault::Kind;

constexpr std::size_t most_log_bytes = 16 << 10;
constexpr std::size_t most_message_bytes = 4 << 10;
constexpr std::size_t most_line_bytes = 1 << 20;

/// How C++, Java, Node and others say it as they die.
bool speaks_of_memory(std::string_view words) {
  constexpr std::array signs{"MemoryError",       "bad_alloc",
                             "out of memory",     "Cannot allocate memory",
                             "allocation failed", "insufficient memory"};
  return std::ranges::any_of(signs, [&](auto sign) { return words.find(sign) != words.npos; });
}

double seconds_of_this_thread() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
}

std::string above(const std::string& headline, std::string_view detail) {
  return detail.empty() ? headline : concat(headline, "\n", detail);
}

}  // namespace

Conversation::Conversation(const Program& program, std::string& log)
    : program_(program),
      log_(log),
      process_(program.launch),
      watch_(process_.id(), Stopwatch::Of::process),
      wording_(make_wording(program.language, program.game)),
      greeting_(wording_->greeting(program.options)) {}

void Conversation::greet() {
  const Reply reply = await_reply(greeting_, greeting_id);
  finishes_ = reply.finishes;
  restarts_ = reply.restarts && program_.language != Entry::Language::command;
  if (reply.kind != Reply::Kind::ready) {
    throw Misconduct(FaultKind::protocol,
                     R"(it must answer the start message with {"id": 0, "ready": true})");
  }
}

bool Conversation::restart() {
  if (!restarts_) return true;
  watch_.start_lap();
  try {
    greet();
    return true;
  } catch (const Misconduct&) {
    return false;
  }
}

std::string Conversation::ask(std::string_view messages, std::int64_t id,
                              Imagination& imagination) {
  recent_.clear();
  watch_.start_lap();
  Reply reply = await_reply(messages, id, &imagination);
  if (reply.kind != Reply::Kind::move) {
    throw Misconduct(FaultKind::protocol, R"(its answer to a turn has no "move")");
  }
  return std::move(reply.text);
}

void Conversation::finish(std::string_view messages, std::int64_t id) {
  recent_.clear();
  watch_.start_lap();
  if (await_reply(messages, id).kind != Reply::Kind::ready) {
    throw Misconduct(FaultKind::protocol, R"(its answer to a finish has no "ready")");
  }
}

Reply Conversation::await_reply(std::string_view messages, std::int64_t id,
                                Imagination* imagination) {
  const Limits& limits = program_.limits;
  served_ = 0;
  process_.send(messages);
  while (true) {
    program_.launch.context.stop.check();
    std::optional<Reply> reply = listen_or_look(id);
    const Spent spent = watch_.read() + Spent{served_};
    // An offer that comes too late would be a way round the clock.
    will_reload_ = reply && reply->will_reload && program_.language == Entry::Language::python &&
                   !spent.exceeds(limits.move_seconds);
    if (reply && reply->kind == Reply::Kind::error) throw_failed(FaultKind::crash, reply->text);
    if (reply && reply->kind == Reply::Kind::out_of_memory) {
      throw_failed(FaultKind::memory, reply->text);
    }
    if (!reply && process_.ending()) throw_ended();
    const bool is_late = id == greeting_id ? spent.exceeds(limits.start_seconds)
                                           : spent.exceeds(limits.move_seconds) ||
                                                 (match_ + spent).exceeds(limits.match_seconds);
    if (is_late) throw_late(id, spent);
    if (!reply) continue;
    if (reply->is_request()) {
      serve(*reply, id, spent, imagination);
      continue;
    }
    if (id != greeting_id) {
      program_.times->note(
          {spent.total(), (match_ + spent).total(), served_ > 0 ? match_.total() : 0});
      match_ = match_ + spent;
    }
    return std::move(*reply);
  }
}

double Conversation::seconds_left(std::int64_t id, const Spent& spent) const {
  const Limits& limits = program_.limits;
  // If a move were offered all that it may take, a few would leave the rest of the match nothing.
  const double unused = 1 - match_.total() / limits.match_seconds;
  const double allowed = id == greeting_id
                             ? limits.start_seconds
                             : unused * std::min(limits.move_seconds, limits.match_seconds);
  return std::max(0.0, allowed - spent.total());
}

void Conversation::serve(const Reply& asking, std::int64_t id, const Spent& spent,
                         Imagination* imagination) {
  // Unread answers would pile up in the host's memory.
  if (process_.has_unsent()) {
    throw Misconduct(FaultKind::protocol, "it asked again before it had read the last answer");
  }
  Value answer = Value::map();
  if (asking.kind == Reply::Kind::imagine) {
    answer = imagination != nullptr
                 ? imagination->answer(asking.request)
                 : Value::map({{"error", "a match can be imagined only at a turn"}});
  }
  const Spent serving{seconds_of_this_thread() - heard_at_};
  process_.send(wording_->answer(answer.append("seconds_left", seconds_left(id, spent + serving))));
  served_ += seconds_of_this_thread() - heard_at_;
}

std::optional<Reply> Conversation::listen_or_look(std::int64_t id) {
  // An entry that asks may sleep in the short gaps between its requests.
  const bool has_asked = served_ > 0;
  std::optional<Reply> reply = listen(id, has_asked ? 1 : 10);
  if (reply) return reply;
  const Stopwatch before = watch_;
  watch_.look();
  // If a request has come meanwhile, it was seen waiting for the host, which is no sleep.
  if (has_asked) reply = listen(id, 0);
  if (reply) watch_ = before;
  return reply;
}

std::optional<Reply> Conversation::listen(std::int64_t id, int milliseconds) {
  const std::size_t searched = out_.size();
  std::string err;
  process_.exchange(out_, err, milliseconds);
  note(err);
  std::optional<Reply> reply;
  std::size_t begin = 0;
  for (std::size_t end = out_.find('\n', searched); end != out_.npos;
       end = out_.find('\n', begin)) {
    const std::string_view line = std::string_view(out_).substr(begin, end + 1 - begin);
    // Reading a request is the entry's time too. Any key in it may be written with escapes.
    if (!reply && (line.find("ask") != line.npos || line.find('\\') != line.npos))
      heard_at_ = seconds_of_this_thread();
    const bool is_reply = !reply && (reply = find_reply(line, id));
    note(is_reply ? line.substr(0, reply->position) : line);
    begin = end + 1;
  }
  // An endless line goes to the log, but for its end, where an answer may have begun.
  if (out_.size() - begin > most_line_bytes) {
    note(std::string_view(out_).substr(begin, most_line_bytes / 2));
    begin += most_line_bytes / 2;
  }
  out_.erase(0, begin);
  return reply;
}

void Conversation::note(std::string_view printed) {
  head_ += printed.substr(0, most_log_bytes + 1 - head_.size());
  recent_ += printed;
  if (recent_.size() > 2 * most_message_bytes)
    recent_.erase(0, recent_.size() - most_message_bytes);
}

void Conversation::flush() {
  if (log_.size() < most_log_bytes) {
    log_ = shortened(log_ + without_java_notice(process_.cleaned(head_)), most_log_bytes);
  }
  head_.clear();
}

Conversation::~Conversation() { flush(); }

std::string Conversation::last_words() {
  note(std::exchange(out_, {}));
  return std::string(trimmed(without_java_notice(process_.cleaned(recent_))));
}

void Conversation::throw_failed(FaultKind kind, const std::string& message) const {
  const std::string words = shortened(trimmed(process_.cleaned(message)), 2 * most_message_bytes);
  if (kind != FaultKind::memory) throw Misconduct(kind, words);
  throw Misconduct(
      kind,
      above(concat("it needed more than ", program_.limits.memory_mb, " MB of memory"), words));
}

void Conversation::throw_ended() {
  const Report ending = *process_.ending();
  const std::string words = last_words();
  if (ending.kind == Report::Kind::not_executable &&
      (ending.number == ENOMEM || ending.number == EAGAIN || ending.number == ENFILE)) {
    throw Error("the machine is overloaded: an entry " + describe_ending(ending));
  }
  if (ending.kind == Report::Kind::over_memory || speaks_of_memory(words)) {
    throw_failed(FaultKind::memory, words);
  }
  Misconduct crash(FaultKind::crash, above("it " + describe_ending(ending), words));
  if (may_be_outside_kill(ending)) crash.kill = ending;
  throw crash;
}

void Conversation::throw_late(std::int64_t id, const Spent& spent) {
  will_reload_ = false;
  const Limits& limits = program_.limits;
  std::string headline =
      id == greeting_id ? concat("it took more than ", limits.start_seconds, " s to start")
      : spent.exceeds(limits.move_seconds)
          ? concat("it took more than ", limits.move_seconds, " s for one move")
          : concat("it took more than ", limits.match_seconds, " s in one match");
  std::string detail;
  if (program_.language == Entry::Language::python) {
    // The runner answers this signal with the line that it has reached.
    constexpr double grace_seconds = 0.02;
    kill(process_.id(), SIGXCPU);
    watch_.start_lap();
    std::optional<Reply> reply;
    while ((!reply || reply->is_request()) && !process_.ending() &&
           !watch_.read().exceeds(grace_seconds))
      reply = listen_or_look(id);
    if (reply && reply->kind == Reply::Kind::error) detail = reply->text;
  } else if (program_.language == Entry::Language::command && spent.asleep > spent.working) {
    headline +=
        R"(, mostly waiting. Does each answer repeat the "id", end its line, and get flushed?)";
    detail = last_words();
  }
  throw_failed(FaultKind::timeout, above(headline, detail));
}

}  // namespace agon::entries
