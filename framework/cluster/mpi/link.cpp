// A Link over MPI. Messages never block, since MPI's blocking calls spin a core while they wait.
// MPI itself ends the job when a call fails.
#include "cluster/link.hpp"

#include <mpi.h>

#include <algorithm>
#include <list>
#include <set>
#include <vector>

namespace agon::cluster {
namespace {

constexpr int only_tag = 0;

struct Transfer {
  Letter letter;
  MPI_Request request = MPI_REQUEST_NULL;

  bool is_complete() {
    int complete = 0;
    MPI_Test(&request, &complete, MPI_STATUS_IGNORE);
    return complete != 0;
  }
};

class MpiLink final : public Link {
 public:
  MpiLink() {
    MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
    MPI_Comm_size(MPI_COMM_WORLD, &size_);
  }

  int rank() const override { return rank_; }
  int size() const override { return size_; }

  int count_alike(std::uint64_t key) override {
    std::vector<std::uint64_t> keys(size_);
    MPI_Allgather(&key, 1, MPI_UINT64_T, keys.data(), 1, MPI_UINT64_T, MPI_COMM_WORLD);
    return static_cast<int>(std::ranges::count(keys, key));
  }

  void send(Letter letter) override {
    auto& [sent, request] = outgoing_.emplace_back(Transfer{std::move(letter)});
    MPI_Isend(sent.bytes.data(), static_cast<int>(sent.bytes.size()), MPI_BYTE, sent.rank, only_tag,
              MPI_COMM_WORLD, &request);
  }

  std::optional<Letter> receive() override {
    outgoing_.remove_if([](Transfer& transfer) { return transfer.is_complete(); });
    while (start_receiving()) continue;
    std::set<int> held_up;
    for (auto transfer = incoming_.begin(); transfer != incoming_.end(); ++transfer) {
      if (!held_up.insert(transfer->letter.rank).second || !transfer->is_complete()) continue;
      Letter letter = std::move(transfer->letter);
      incoming_.erase(transfer);
      return letter;
    }
    return std::nullopt;
  }

  bool is_transferring() const override { return !outgoing_.empty() || !incoming_.empty(); }
  void close() override { MPI_Finalize(); }

 private:
  bool start_receiving() {
    int has_come = 0;
    MPI_Message message = MPI_MESSAGE_NULL;
    MPI_Status status;
    MPI_Improbe(MPI_ANY_SOURCE, only_tag, MPI_COMM_WORLD, &has_come, &message, &status);
    if (has_come == 0) return false;
    int size = 0;
    MPI_Get_count(&status, MPI_BYTE, &size);
    auto& [letter, request] =
        incoming_.emplace_back(Transfer{{status.MPI_SOURCE, std::string(size, '\0')}});
    MPI_Imrecv(letter.bytes.data(), size, MPI_BYTE, &message, &request);
    return true;
  }

  int rank_ = 0;
  int size_ = 1;
  std::list<Transfer> outgoing_;
  std::list<Transfer> incoming_;
};

}  // namespace

extern "C" [[gnu::visibility("default")]] Link* agon_open_link() {
  int threading = MPI_THREAD_SINGLE;
  MPI_Init_thread(nullptr, nullptr, MPI_THREAD_SERIALIZED, &threading);
  if (threading < MPI_THREAD_SERIALIZED) return nullptr;
  // Never destroyed: when a run is cut short, MPI may still hold its buffers.
  static auto* const link = new MpiLink;
  return link;
}

}  // namespace agon::cluster
