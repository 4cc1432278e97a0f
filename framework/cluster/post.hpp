// Carries letters for all of a rank's threads, and sleeps while there are none.
#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <vector>

#include "base/packing.hpp"
#include "base/stop.hpp"
#include "cluster/link.hpp"

namespace agon::cluster {

/// The first number of each letter.
enum class Topic : std::uint8_t {
  hello,    ///< From a worker: its host, its threads and its manifest.
  notice,   ///< To a worker: a subject and a task that it does before any later one.
  batch,    ///< To a worker: a ticket, a subject and tasks.
  answers,  ///< From a worker: the ticket, and answers to the first of those tasks.
  failure,  ///< From a worker: the batch's ticket or 0, whether it refuses, and why.
  goodbye,  ///< The last letter each way. The coordinator says it first.
};

inline Packer letter_on(Topic topic) { return Packer().number(static_cast<int>(topic)); }

class Post {
 public:
  Post(Link& link, const Stop& stop) : link_(link), stop_(stop) {}

  /// Safe on any thread.
  void send(int rank, const Packer& letter);

  using Reader = std::function<void(int rank, Topic topic, Unpacker& rest)>;
  /// Returns once `is_over` and all is sent, or at once when the user stops.
  void carry(const Reader& read, const std::function<bool()>& is_over);

 private:
  bool send_waiting();

  Link& link_;
  const Stop& stop_;
  std::mutex mutex_;
  std::condition_variable posted_;
  std::vector<Letter> waiting_;
};

}  // namespace agon::cluster
