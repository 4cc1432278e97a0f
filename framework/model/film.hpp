// A match in pictures.
#pragma once

#include <agon/picture.hpp>
#include <unordered_map>

namespace agon::results {

/// A hash of an item without those inside it.
std::uint64_t fingerprint_of_shell(const Picture& item);

/// Frames differ little, and a class has a thousand films, so each item is kept once.
class Film {
 public:
  explicit Film(Seat viewer) : viewer_(viewer) {}

  /// Whose pictures they are; `no_seat` if they show all secrets.
  Seat viewer() const { return viewer_; }
  std::size_t size() const { return frames_.size(); }
  Picture picture(std::size_t frame) const { return rebuilt(frames_.at(frame).part); }
  /// How many of the match's lines have happened by then.
  std::size_t lines_before(std::size_t frame) const { return frames_.at(frame).lines; }

  void add(Picture picture, std::size_t lines) {
    frames_.push_back({kept(std::move(picture)), lines});
  }

 private:
  struct Frame {
    std::uint64_t part;
    std::size_t lines;
  };
  struct Part {
    Picture shell;
    std::vector<std::uint64_t> items;
  };

  std::uint64_t kept(Picture picture);
  Picture rebuilt(std::uint64_t part) const;

  Seat viewer_;
  std::vector<Frame> frames_;
  std::unordered_map<std::uint64_t, Part> parts_;  ///< By fingerprint.
};

}  // namespace agon::results
