// Whether mpirun or srun started this process as one of several.
#pragma once

#include "base/installation.hpp"
#include "cluster/link.hpp"

namespace agon::cluster {

/// Null for a process that is alone. Throws Refusal if there are others and it cannot reach them.
Link* join_ranks(const Installation& installation);

/// This rank's part of the cores that it may use. All ranks must call it.
int share_of_cores(Link& link);

std::string host_name();

}  // namespace agon::cluster
