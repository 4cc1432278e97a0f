// Whatever may take long runs in a process of its own, at low priority and within limits.
//
// The server has one thread, so a fork of it is a sound copy: the work sees all that the server
// had when it began, and nothing that it changes comes back but its answer. It must not use the
// database or the loop.
#pragma once

#include <agon/value.hpp>
#include <deque>

#include "apps/serve/wire/loop.hpp"

namespace agon::serve {

struct Allowance {
  /// Processor time for one answer. By the clock it may take ten times as long.
  double seconds = 10;
  /// Beyond what the server has. Programs that the work starts inherit it; 0 is no limit.
  std::size_t megabytes = 1'000;
  /// How far it stands back from the server, as for nice(1).
  int niceness = 10;
};

struct Answer {
  Value value{};
  std::string error{};   ///< What it threw, or which limit it passed. Empty if all went well.
  bool is_late = false;  ///< Whether that was the limit on time.

  /// Throws Refusal if there is an error.
  const Value& value_or_throw() const;
};
using OnAnswer = std::function<void(const Answer&)>;

/// A process that answers one question after another. Destroying it ends the process.
class Worker {
 public:
  Worker(Loop& loop, Allowance allowance, const std::function<Value(const Value&)>& work);
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker();

  /// Only while it is alive and not busy. `on_answer` may destroy the worker.
  void ask(const Value& question, OnAnswer on_answer);
  bool is_busy() const { return on_answer_ != nullptr; }
  /// False once it has crashed or passed a limit.
  bool is_alive() const { return channel_ != nullptr; }

 private:
  void hear(const std::optional<std::string>& line);

  Allowance allowance_;
  int process_ = 0;
  std::unique_ptr<Channel> channel_;
  OnAnswer on_answer_;
};

/// Pieces of work that wait their turn, each for a worker of its own.
class Queue {
 public:
  Queue(Loop& loop, Allowance allowance, std::size_t most_waiting)
      : loop_(loop), allowance_(allowance), most_waiting_(most_waiting) {}

  /// Throws Denied if too many wait. Owners, such as addresses, take turns.
  void add(const std::string& owner, std::function<Value()> work, OnAnswer on_answer);
  /// With the one that is running.
  std::size_t size() const { return waiting_.size() + (worker_ ? 1 : 0); }

 private:
  struct Piece {
    std::string owner;
    std::function<Value()> work;
    OnAnswer on_answer;
  };
  void start_next();

  Loop& loop_;
  Allowance allowance_;
  std::size_t most_waiting_;
  std::deque<Piece> waiting_;
  std::unique_ptr<Worker> worker_;
};

}  // namespace agon::serve
