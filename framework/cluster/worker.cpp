#include "cluster/worker.hpp"

#include <unistd.h>

#include <agon/error.hpp>
#include <agon/words.hpp>

#include "cluster/lanes.hpp"
#include "cluster/launcher.hpp"
#include "cluster/post.hpp"

namespace agon::cluster {
namespace {

class Worker {
 public:
  Worker(Link& link, int threads, Stop& stop, const Service& service)
      : link_(link),
        stop_(stop),
        service_(service),
        name_(concat("rank ", link.rank(), " on ", host_name())),
        threads_(threads),
        post_(link, stop),
        lanes_(threads) {}

  bool serve() {
    reporting_failure([&] { say_hello(); });
    post_.carry([&](int, Topic topic, Unpacker& in) { read(topic, in); },
                [&] { return has_said_goodbye_; });
    if (stop_.is_requested()) return false;
    link_.close();
    abandon_work();
    return true;
  }

 private:
  void say_hello() {
    Packer hello = letter_on(Topic::hello).text(name_).number(threads_);
    hello.list(service_.prepare(),
               [&](const auto& part) { hello.text(part.first).text(part.second); });
    tell(hello);
  }

  void read(Topic topic, Unpacker& in) {
    if (topic == Topic::notice) {
      const std::string subject = in.text();
      reporting_failure([&] { service_.answer(subject, in.text()); });
    } else if (topic == Topic::batch) {
      lanes_.start(
          [this, order = read_order(in)] { reporting_failure([&] { run(order); }, order.ticket); });
    } else {
      const std::lock_guard lock(mutex_);
      post_.send(0, letter_on(Topic::goodbye));
      has_said_goodbye_ = true;
    }
  }

  struct Order {
    std::int64_t ticket = 0;
    std::string subject;
    std::vector<std::string> tasks;
  };

  static Order read_order(Unpacker& in) { return {in.number(), in.text(), in.texts()}; }

  void run(const Order& order) {
    std::vector<std::string> answers;
    work_through(std::ssize(order.tasks), stop_, [&](std::int64_t task) {
      answers.push_back(service_.answer(order.subject, order.tasks[task]));
    });
    tell(letter_on(Topic::answers).number(order.ticket).texts(answers));
  }

  void reporting_failure(const std::function<void()>& work, std::int64_t ticket = 0) {
    try {
      work();
    } catch (const std::exception& error) {
      const bool refuses = dynamic_cast<const Refusal*>(&error) != nullptr;
      const bool lacks_memory = dynamic_cast<const std::bad_alloc*>(&error) != nullptr;
      tell(letter_on(Topic::failure)
               .number(ticket)
               .number(refuses ? 1 : 0)
               .text(concat(name_, ": ", lacks_memory ? "out of memory" : error.what())));
    }
  }

  void tell(const Packer& letter) {
    const std::lock_guard lock(mutex_);
    // A stop reaches the entries' processes too, and must not be kept as their fault.
    if (!has_said_goodbye_ && !stop_.is_requested()) post_.send(0, letter);
  }

  /// After a failure elsewhere, tasks may still be running. They are stopped as by Ctrl-C, but
  /// this rank must end well, so that the launcher passes on the coordinator's exit status.
  void abandon_work() {
    using namespace std::chrono_literals;
    if (lanes_.fall_idle_within(0ms)) return;
    stop_.request();
    if (!lanes_.fall_idle_within(1s)) _exit(0);
  }

  Link& link_;
  Stop& stop_;
  const Service& service_;
  std::string name_;
  int threads_;
  Post post_;
  std::mutex mutex_;
  bool has_said_goodbye_ = false;
  Lanes lanes_;
};

}  // namespace

bool serve(Link& link, int threads, Stop& stop, const Service& service) {
  return Worker(link, threads, stop, service).serve();
}

}  // namespace agon::cluster
