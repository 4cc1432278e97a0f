// Runs inside the sandbox: loads a C++ entry's library and plays its strategy. It reads
// messages.hpp's bytes, and answers as docs/protocol.md says, with a move's number for its name.
#include <dlfcn.h>
#include <fcntl.h>
#include <unistd.h>

#include <agon/any_game.hpp>
#include <agon/any_strategy.hpp>
#include <agon/boundary/plugin.hpp>
#include <agon/detail/documents.hpp>
#include <agon/words.hpp>
#include <cstdio>

#include "entries/protocol/cpp_runner/footprint.hpp"
#include "entries/protocol/cpp_runner/messages.hpp"
#include "entries/protocol/cpp_runner/options.hpp"
#include "entries/protocol/cpp_runner/stand_ins.hpp"

namespace agon::cpp_runner {
namespace {

/// Null unless every match is to find the entry as it was loaded. It is never destroyed.
Footprint* footprint = nullptr;

/// Moves the protocol off the standard streams, so that the entry may use those as it likes.
class Channel {
 public:
  Channel() {
    dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
  }

  bool receive(std::string& message) {
    std::size_t size = 0;
    if (std::fread(&size, sizeof size, 1, in_) != 1) return false;
    message.resize(size);
    return std::fread(message.data(), 1, size, in_) == size;
  }
  void answer(std::initializer_list<Value::Member> members) {
    std::fflush(stdout);
    std::fprintf(out_, "%s\n", Value::map(members).to_json().c_str());
    std::fflush(out_);
  }

 private:
  std::FILE* in_ = fdopen(dup(STDIN_FILENO), "r");
  std::FILE* out_ = fdopen(dup(STDOUT_FILENO), "w");
};

const Plugin& load_plugin(const char* path) {
  void* library = dlopen(path, RTLD_NOW);
  if (library == nullptr) throw Error(dlerror());
  void* symbol = dlsym(library, plugin_symbol);
  if (symbol == nullptr) throw Error("its main file must end with AGON_PLUGIN(YourStrategy)");
  return *reinterpret_cast<PluginEntry*>(symbol)();
}

const Component& first_fitting_strategy(const Plugin& plugin, const Value& greeting) {
  const Value& view = greeting["view"];
  for (const Component& component : plugin.components.view()) {
    const ViewSignature& wanted = component.view;
    const bool has_view = wanted.size == greeting["facts"]["view_size"].as_int() &&
                          (view.is_null() || (view["name"].as_text() == wanted.name.view() &&
                                              view["revision"].as_int() == wanted.revision));
    if (component.kind == Component::Kind::strategy && (wanted.name.size == 0 || has_view)) {
      return component;
    }
  }
  throw Error(
      concat("its AGON_PLUGIN lists no strategy for the View of ", greeting["game"]["type"]));
}

class Seated {
 public:
  Seated(const char* library, const Value& greeting)
      : game_(greeting["facts"]), view_(greeting["facts"]["view_size"].as_int()) {
    if (footprint != nullptr) footprint->begin();
    make_strategy(library, greeting);
    if (footprint != nullptr) footprint->end(library);
    player_ = AnyStrategy(*strategy_, {}).make_player();
  }

  void make_strategy(const char* library, const Value& greeting) {
    Options options(greeting["options"]);
    Strategy* made = nullptr;
    check(
        first_fitting_strategy(load_plugin(library), greeting)
            .make_strategy(options, host_, &game_, detail::ValueDocument(greeting["game"]), made));
    strategy_.reset(made);
    options.throw_if_bad();
  }

  void begin(Unpacker& in) {
    seat_ = static_cast<Seat>(in.number());
    const auto seed = static_cast<std::uint64_t>(in.number());
    log_.clear();
    std::srand(static_cast<unsigned>(seed));
    check(player_->begin(seat_, seed));
  }

  Move choose(Unpacker& in) {
    const std::string view = in.text();
    std::memcpy(view_.data(), view.data(), view.size());
    append_raw(in.text(), log_);
    moves_.clear();
    append_raw(in.text(), moves_);
    Move move = 0;
    check(player_->choose(
        {seat_, view_.data(), {log_.data(), log_.size()}, {moves_.data(), moves_.size()}}, move));
    return move;
  }

 private:
  FactsOnly game_;
  EmptyHost host_;
  std::unique_ptr<Strategy> strategy_;
  std::unique_ptr<Player> player_;
  Seat seat_ = 0;
  ViewBuffer view_;
  std::vector<Event> log_;
  std::vector<Move> moves_;
};

void serve(const char* library) {
  Channel channel;
  std::optional<Seated> seated;
  // A failure at the start of a match has to wait for a turn to answer.
  std::string failure;
  for (std::string message; channel.receive(message);) {
    Unpacker in(message);
    const auto kind = static_cast<Message>(in.number());
    const std::int64_t id = kind == Message::turn ? in.number() : 0;
    const Status status = !failure.empty() ? nullptr : guard([&] {
      if (kind == Message::greeting) {
        if (!seated) {
          seated.emplace(library, in.value());
        } else if (footprint->has_changed()) {
          std::_Exit(0);  // A library cannot be relied on to unload, so the host starts it anew.
        }
        channel.answer({{"id", id}, {"ready", true}, {"restarts", footprint != nullptr}});
      } else if (kind == Message::match) {
        seated->begin(in);
      } else {
        channel.answer({{"id", id}, {"move", std::to_string(seated->choose(in))}});
      }
    });
    if (status != nullptr) failure = status->message.size > 0 ? status->message.view() : "it threw";
    if (!failure.empty() && kind != Message::match) {
      channel.answer(
          {{"id", id}, {"error", failure}, {"out_of_memory", failure == "out of memory"}});
    }
  }
}

}  // namespace
}  // namespace agon::cpp_runner

// The library's other forms of `new` and `delete` call these, but for the over-aligned ones.
void* operator new(std::size_t size) {
  void* block = std::malloc(size);
  if (block == nullptr) throw std::bad_alloc();
  if (agon::cpp_runner::footprint != nullptr) agon::cpp_runner::footprint->note_new(block, size);
  return block;
}

[[gnu::noinline]] void operator delete(void* block) noexcept {
  if (agon::cpp_runner::footprint != nullptr) agon::cpp_runner::footprint->note_delete(block);
  std::free(block);
}

void operator delete(void* block, std::size_t) noexcept { operator delete(block); }

int main(int count, char** arguments) {
  if (count != 3) {
    std::fputs("cpp_runner: this is a part of agon, which starts it itself\n", stderr);
    return 1;
  }
  if (std::string_view(arguments[2]) == "reset") {
    agon::cpp_runner::footprint = new agon::cpp_runner::Footprint;
  }
  agon::cpp_runner::serve(arguments[1]);
}
