#pragma once

#include <agon/agon.hpp>

#include "common/key_table.hpp"

namespace agon::solvers::cfr {

/// The logs at which seats decide, and their beginnings, as a trie of events for each seat.
/// Two threads may work at once on the nodes of different seats.
class LogIndex {
 public:
  /// Its lowest bit is its seat. Node 0 is seat 0's empty log, and node 1 is seat 1's.
  using Node = std::uint32_t;

  LogIndex();
  Node extend(Node node, Log events);
  /// The information set whose log this is, or `none`.
  std::uint32_t find_set(Seat seat, Log log) const;
  std::uint32_t set_at(Node node) const { return tries_[node % 2].links.note(node / 2); }
  void place_set(Node node, std::uint32_t set) {
    tries_[node % 2].links.note(node / 2).store(set, std::memory_order_relaxed);
  }

  std::vector<Event> log_of(Node node) const;
  struct Since {
    std::uint32_t set = none;  ///< The seat's decision before this one, if it had one.
    std::vector<Event> events;
  };
  Since since_last_decision(Node node) const;
  std::size_t bytes() const;

 private:
  struct Link {
    Node parent = none;
    Event event;
  };
  struct Trie {
    KeyTable links{sizeof(Link)};
    std::uint32_t last_used = 0;
  };
  Link link_of(Node node) const;
  bool leads_to(Node from, Log events, Node to) const;

  std::array<Trie, 2> tries_;
};

}  // namespace agon::solvers::cfr
