#include "archive.hpp"

#include <filesystem>
#include <fstream>

#include "common/hash.hpp"

namespace agon::solvers::cfr {
namespace {

constexpr auto damaged = "is damaged, or the game's rules have changed";

std::string first_line(const Value& subject) {
  return Value::map({{"type", checkpoint_kind.type}, {"format", 1}, {"of", subject}}).to_json();
}

}  // namespace

void Archive::write(const std::string& path, const Value& subject, const Keep& keep) {
  replace_file(path, checkpoint_kind, [&](std::ostream& out) {
    out << first_line(subject) << '\n';
    Archive archive(path);
    archive.out_ = &out;
    keep(archive);
    archive.fixed(archive.hash_);
  });
}

void Archive::read(const std::string& path, const Value& subject, const Keep& keep) {
  require_place_for(path, checkpoint_kind);
  std::ifstream in(path, std::ios::binary);
  std::string line;
  if (!std::getline(in, line)) return;
  Archive archive(path);
  if (line != first_line(subject)) archive.fail("is of another game, method or release");
  archive.in_ = &in;
  archive.bytes_left_ = std::filesystem::file_size(path);
  keep(archive);
  archive.fixed(archive.hash_);
}

std::size_t Archive::count(std::size_t count, std::size_t each) {
  item(count);
  if (is_reading() && count > bytes_left_ / each) fail(damaged);
  return count;
}

void Archive::fixed(std::uint64_t number) {
  std::uint64_t found = number;
  item(found);
  if (found != number) fail(damaged);
}

void Archive::bytes(std::span<std::byte> bytes) {
  char* const data = reinterpret_cast<char*>(bytes.data());
  if (is_reading()) {
    if (!in_->read(data, std::ssize(bytes))) fail(damaged);
    bytes_left_ -= bytes.size();
  } else {
    out_->write(data, std::ssize(bytes));
  }
  hash_ = mix(hash_ + hash_bytes(1, bytes));
}

void Archive::fail(std::string_view cause) const {
  throw Refusal(concat("the checkpoint ", path_, " ", cause,
                       "; remove it to start anew, or choose another name"));
}

}  // namespace agon::solvers::cfr
