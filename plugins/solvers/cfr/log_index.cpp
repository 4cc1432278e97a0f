#include <algorithm>

#include "tree.hpp"

namespace agon::solvers::cfr {

LogIndex::LogIndex() {
  for (const std::int8_t seat : {0, 1}) {
    const Link root{.event = {.seat = seat}};
    nodes_.insert(&root);
  }
}

LogIndex::Node LogIndex::extend(Node node, Log events) {
  static_assert(std::has_unique_object_representations_v<Link>);
  for (const Event& event : events) {
    const Link link{node, event};
    node = nodes_.insert(&link);
  }
  return node;
}

std::uint32_t LogIndex::find_set(Seat seat, Log log) const {
  auto node = static_cast<Node>(seat);
  for (const Event& event : log) {
    const Link link{node, event};
    node = nodes_.find(&link);
    if (node == none) return none;
  }
  return nodes_.note(node);
}

LogIndex::Link LogIndex::link_of(Node node) const {
  Link link;
  std::memcpy(static_cast<void*>(&link), nodes_.key(node), sizeof(link));
  return link;
}

std::vector<Event> LogIndex::log_of(Node node) const {
  std::vector<Event> log;
  for (Link link = link_of(node); link.parent != none; link = link_of(link.parent)) {
    log.push_back(link.event);
  }
  std::reverse(log.begin(), log.end());
  return log;
}

LogIndex::Since LogIndex::since_last_decision(Node node) const {
  Since since;
  for (Link link = link_of(node); link.parent != none && since.set == none;
       link = link_of(link.parent)) {
    since.events.push_back(link.event);
    since.set = nodes_.note(link.parent);
  }
  std::reverse(since.events.begin(), since.events.end());
  return since;
}

}  // namespace agon::solvers::cfr
