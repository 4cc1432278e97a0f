#include <cstdint>

#include "targets.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    agon::fuzz::AGON_FUZZ_TARGET({reinterpret_cast<const char*>(data), size});
  } catch (const agon::Refusal& refusal) {
    agon::fuzz::require(*refusal.what() != '\0', "a refusal says why");
  }
  return 0;
}
