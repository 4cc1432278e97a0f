#include "course/secret_seed.hpp"

#include <unistd.h>

#include <agon/error.hpp>
#include <agon/words.hpp>
#include <random>

#include "base/hash.hpp"

namespace agon::course {

std::string fresh_seed() {
  std::random_device device;
  std::string entropy;
  for (int i = 0; i < 8; ++i) entropy += concat(device(), " ");
  return sha256(entropy) + "\n";
}

bool make_seed_file(const fs::path& path) {
  const std::string seed = fresh_seed();
  std::string draft = path.string() + ".XXXXXX";
  const int file = mkstemp(draft.data());
  // Unlike a renaming, a link never replaces a seed that another process has begun to use.
  const bool is_made = file >= 0 && write(file, seed.data(), seed.size()) == std::ssize(seed) &&
                       fsync(file) == 0 && link(draft.c_str(), path.c_str()) == 0;
  const int cause = errno;
  if (file >= 0) {
    close(file);
    unlink(draft.c_str());
  }
  if (is_made || cause == EEXIST) return is_made;
  throw Refusal(concat("marks need a secret seed, but ", path.string(),
                       " cannot be made: ", std::generic_category().message(cause),
                       "; name a file of random text as \"seed_file\""));
}

}  // namespace agon::course
