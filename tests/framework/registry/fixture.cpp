// Built once for each way in which a library can go wrong.
#if defined(FIXTURE_FOREIGN)

extern "C" __attribute__((visibility("default"))) int something_else() { return 1; }

#elif defined(FIXTURE_FUTURE)

extern "C" __attribute__((visibility("default"))) const int* agon_plugin() {
  static const int version = 99;
  return &version;
}

#elif defined(FIXTURE_UNRESOLVED)

extern "C" const int* left_undefined();
extern "C" __attribute__((visibility("default"))) const int* agon_plugin() {
  return left_undefined();
}

#else

#include <agon/plugin.hpp>

namespace {

#if defined(FIXTURE_THROWING)

struct Thrower {
  static constexpr auto name = "thrower", about = "Fails at its first move.";
  agon::Move choose(const agon::Decision<>&) const { throw std::out_of_range("no idea"); }
};

struct Cheat {
  static constexpr auto name = "cheat", about = "Makes up a move.";
  agon::Move choose(const agon::Decision<>&) const { return -5; }
};
#define COMPONENTS Thrower, Cheat

#elif defined(FIXTURE_ODD_NAMES)

struct Dotted {
  static constexpr auto name = "dotted", about = "Has a parameter that no path could reach.";
  explicit Dotted(agon::Params& params) { params.flag("a.b", false, "Nothing"); }
  agon::Move choose(const agon::Decision<>& decision) const { return decision.moves().front(); }
};

struct OfFamily {
  static constexpr auto name = "nim.random", about = "Takes the first move.";
  agon::Move choose(const agon::Decision<>& decision) const { return decision.moves().front(); }
};
#define COMPONENTS Dotted, OfFamily

#elif defined(FIXTURE_STALE_VIEW)

struct Stale {
  static constexpr auto name = "stale", about = "Knows a view that Nim never had.";
  struct View {
    static constexpr auto name = "nim";
    static constexpr int revision = 0;
    char rows;
  };
  agon::Move choose(const agon::Decision<View>& decision) const { return decision.moves().front(); }
};
#define COMPONENTS Stale

#else

struct First {
  static constexpr auto name = "random", about = "Takes the first move.";
  agon::Move choose(const agon::Decision<>& decision) const { return decision.moves().front(); }
};
#define COMPONENTS First

#endif

}  // namespace

AGON_PLUGIN(COMPONENTS)

#endif
