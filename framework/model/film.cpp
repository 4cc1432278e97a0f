#include "model/film.hpp"

#include <agon/random.hpp>
#include <utility>

namespace agon::results {

std::uint64_t fingerprint_of_shell(const Picture& item) {
  std::uint64_t hash =
      derive_seed(derive_seed(derive_seed(0, item.text), item.note), item.move_name);
  for (const int part :
       {int(item.kind), int(item.colour), int(item.icon), item.number, int{item.is_hidden},
        int{item.is_faded}, int{item.is_marked}, int{item.is_small}}) {
    hash = derive_seed(hash, part);
  }
  return hash;
}

std::uint64_t Film::kept(Picture picture) {
  std::uint64_t fingerprint = fingerprint_of_shell(picture);
  std::vector<std::uint64_t> items;
  for (Picture& item : std::exchange(picture.items, {})) {
    fingerprint = derive_seed(fingerprint, items.emplace_back(kept(std::move(item))));
  }
  parts_.try_emplace(fingerprint, Part{std::move(picture), std::move(items)});
  return fingerprint;
}

Picture Film::rebuilt(std::uint64_t part) const {
  const auto& [shell, items] = parts_.at(part);
  Picture picture = shell;
  for (const std::uint64_t item : items) picture.add(rebuilt(item));
  return picture;
}

}  // namespace agon::results
