#include "cluster/launcher.hpp"

#include <dlfcn.h>
#include <sched.h>
#include <unistd.h>

#include <agon/error.hpp>
#include <agon/words.hpp>
#include <algorithm>
#include <array>
#include <charconv>
#include <cstdlib>

#include "base/hash.hpp"
#include "base/pool.hpp"

namespace agon::cluster {
namespace {

std::optional<int> first_number_among(std::initializer_list<const char*> variables) {
  for (const char* variable : variables) {
    const char* const found = std::getenv(variable);
    const std::string_view text = found != nullptr ? found : "";
    int number = 0;
    if (std::from_chars(text.begin(), text.end(), number).ec == std::errc()) return number;
  }
  return std::nullopt;
}

[[noreturn]] void refuse_to_join(std::string_view why) {
  throw Refusal(concat("agon was started as one of several ranks, but ", why,
                       "; without mpirun it runs on this machine's cores"));
}

Link& open_link(const fs::path& module) {
  // Global, since MPI's own plugins look for its symbols there.
  void* const library = dlopen(module.c_str(), RTLD_NOW | RTLD_GLOBAL);
  void* const entry = library != nullptr ? dlsym(library, "agon_open_link") : nullptr;
  if (entry == nullptr) refuse_to_join(concat("it cannot load MPI: ", std::string(dlerror())));
  Link* const link = reinterpret_cast<Link* (*)()>(entry)();
  if (link == nullptr) refuse_to_join("this MPI was built without support for threads");
  return *link;
}

}  // namespace

Link* join_ranks(const Installation& installation) {
  const auto rank = first_number_among({"OMPI_COMM_WORLD_RANK", "PMIX_RANK", "PMI_RANK"});
  // Slurm's count alone shows no launcher: srun sets it also for tasks that know nothing of MPI.
  if (!rank && !first_number_among({"OMPI_COMM_WORLD_SIZE"})) return nullptr;
  const auto size =
      first_number_among({"OMPI_COMM_WORLD_SIZE", "PMI_SIZE", "SLURM_STEP_NUM_TASKS"});
  if (size == 1) return nullptr;

  const bool has_company = size > 1 || rank > 0;
  const fs::path module = installation.prefix() / "lib/agon/libagon_mpi.so";
  if (!fs::exists(module)) {
    if (!has_company) return nullptr;
    refuse_to_join(concat("it lacks MPI: there is no ", module.string(),
                          ". Build it with Open MPI present, and install it with `cmake --install "
                          "build --component mpi`"));
  }
  Link& link = open_link(module);
  if (link.size() > 1) return &link;
  link.close();
  if (has_company) refuse_to_join("the launcher is not that of the MPI which agon was built with");
  return nullptr;
}

int share_of_cores(Link& link) {
  cpu_set_t cores{};
  sched_getaffinity(0, sizeof cores, &cores);
  const std::string place = host_name().append(reinterpret_cast<const char*>(&cores), sizeof cores);
  return std::max(1, available_cores() / link.count_alike(one_way_seed(place)));
}

std::string host_name() {
  std::array<char, 256> name{};
  gethostname(name.data(), name.size() - 1);
  return name.data();
}

}  // namespace agon::cluster
