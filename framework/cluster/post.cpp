#include "cluster/post.hpp"

#include <agon/error.hpp>
#include <algorithm>
#include <chrono>
#include <limits>

namespace agon::cluster {
namespace {

using std::chrono::microseconds;

/// MPI cannot wake a sleeper, so it is asked after naps that lengthen while nothing happens.
constexpr microseconds shortest_nap(50);
constexpr microseconds longest_nap(1000);
/// A long letter moves in pieces, one for each time that MPI is asked.
constexpr microseconds longest_nap_in_transfer(200);

}  // namespace

void Post::send(int rank, const Packer& letter) {
  if (letter.bytes().size() > std::numeric_limits<int>::max()) {
    throw Error("a message between ranks is past the limit of 2 GB");
  }
  const std::lock_guard lock(mutex_);
  waiting_.push_back({rank, letter.bytes()});
  posted_.notify_one();
}

bool Post::send_waiting() {
  std::vector<Letter> letters;
  {
    const std::lock_guard lock(mutex_);
    letters.swap(waiting_);
  }
  for (Letter& letter : letters) link_.send(std::move(letter));
  return !letters.empty();
}

void Post::carry(const Reader& read, const std::function<bool()>& is_over) {
  microseconds nap = shortest_nap;
  while (!stop_.is_requested()) {
    const bool was_over = is_over();
    if (send_waiting()) nap = shortest_nap;
    if (const std::optional<Letter> letter = link_.receive()) {
      Unpacker in(letter->bytes);
      const auto topic = static_cast<Topic>(in.number());
      read(letter->rank, topic, in);
      nap = shortest_nap;
      continue;
    }
    if (was_over && !link_.is_transferring()) return;
    std::unique_lock lock(mutex_);
    posted_.wait_for(lock, nap, [&] { return !waiting_.empty(); });
    nap = std::min(2 * nap, link_.is_transferring() ? longest_nap_in_transfer : longest_nap);
  }
}

}  // namespace agon::cluster
