// A target gives any bytes to one parser, and lets its Refusal pass. All else that it throws is a
// finding. Each has a file of its name here, a folder in seeds/ and a dictionary in words/.
#pragma once

#include <agon/error.hpp>
#include <stdexcept>
#include <string_view>

namespace agon::fuzz {

void yaml(std::string_view bytes);
void number(std::string_view bytes);
void expression(std::string_view bytes);
void efg(std::string_view bytes);
void nfg(std::string_view bytes);
void reply(std::string_view bytes);
void worksheet(std::string_view bytes);
void policy(std::string_view bytes);
void network(std::string_view bytes);
void pasted_table(std::string_view bytes);
void class_list(std::string_view bytes);
void message(std::string_view bytes);
void form(std::string_view bytes);

inline void require(bool holds, const char* rule) {
  if (!holds) throw std::logic_error(rule);
}

/// For another form of input that has been accepted, where a refusal is a finding.
template <class Read>
auto read_again(Read read) {
  try {
    return read();
  } catch (const Refusal& refusal) {
    throw std::logic_error(std::string("refused the second time: ") + refusal.what());
  }
}

}  // namespace agon::fuzz
