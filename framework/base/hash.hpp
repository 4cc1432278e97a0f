#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace agon {

/// 64 hexadecimal digits.
std::string sha256(std::string_view bytes);
/// Throws Refusal if it cannot be read.
std::string hash_of_file(const std::filesystem::path& path);
/// The first 64 bits of that: a seed from which the bytes cannot be worked out.
std::uint64_t one_way_seed(std::string_view bytes);

}  // namespace agon
