#pragma once

#include <agon/agon.hpp>

#include "common/key_table.hpp"

namespace agon::solvers::cfr {

/// The logs at which one seat decides, and their beginnings, as a trie of events.
class LogIndex {
 public:
  /// Node 0 is the empty log.
  using Node = std::uint32_t;

  LogIndex();
  Node extend(Node node, Log events);
  /// The information set whose log this is, or `none`.
  std::uint32_t find_set(Log log) const;
  std::uint32_t set_at(Node node) const { return links_.note(node); }
  void place_set(Node node, std::uint32_t set) {
    links_.note(node).store(set, std::memory_order_relaxed);
  }

  std::vector<Event> log_of(Node node) const;
  struct Since {
    std::uint32_t set = none;  ///< The seat's decision before this one, if it had one.
    std::vector<Event> events;
  };
  Since since_last_decision(Node node) const;
  std::size_t bytes() const { return links_.bytes_for(links_.size()); }

 private:
  struct Link {
    Node parent = none;
    Event event;
  };
  Link link_of(Node node) const;
  bool leads_to(Node from, Log events, Node to) const;

  KeyTable links_{sizeof(Link)};
  Node last_used_ = 0;
};

}  // namespace agon::solvers::cfr
