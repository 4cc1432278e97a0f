// The practice ladder's routes, and the workers that play its queue.
#pragma once

#include "apps/serve/ladder/ladder.hpp"
#include "apps/serve/site/site.hpp"
#include "engine/practice.hpp"

namespace agon::serve {

class LadderDesk {
 public:
  /// The site's settings name the course. Throws Refusal if no entry could practise for it.
  explicit LadderDesk(Site& site);

 private:
  /// The folder outlasts the worker, and takes away what a killed one leaves.
  struct Bench {
    TemporaryFolder scratch;
    std::unique_ptr<Worker> worker;
  };

  void add_student_routes();
  void add_host_routes();
  void take_upload(const Call& call);
  void send_entries(const Call& call);
  Value state_for(const std::string& key) const;

  void play_on();
  void finish(std::int64_t student, const Answer& answer);
  void show_changes();

  Site& site_;
  const engine::Practice practice_;
  const Value outline_;
  Ladder ladder_;
  std::map<std::int64_t, Bench> benches_;  ///< By student.
  Rate uploads_;
  Queue packing_;
  std::string boards_;  ///< As JSON. A feed carries only its hash, and a page then fetches it.
  std::string boards_hash_;
};

}  // namespace agon::serve
