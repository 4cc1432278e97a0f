// Runs inside the sandbox: loads a C++ entry's library and plays its strategy. It reads
// messages.hpp's bytes, and answers as docs/protocol.md says, with a move's number for its name.
#include <dlfcn.h>

#include <agon/any_game.hpp>
#include <agon/any_strategy.hpp>
#include <agon/boundary/plugin.hpp>
#include <agon/detail/documents.hpp>
#include <agon/words.hpp>
#include <cstdio>

#include "entries/protocol/cpp_runner/channel.hpp"
#include "entries/protocol/cpp_runner/footprint.hpp"
#include "entries/protocol/cpp_runner/messages.hpp"
#include "entries/protocol/cpp_runner/options.hpp"
#include "entries/protocol/cpp_runner/stand_ins.hpp"

namespace agon::cpp_runner {
namespace {

/// Null unless every match is to find the entry as it was loaded. It is never destroyed.
Footprint* footprint = nullptr;

const Plugin& plugin_in(void* library) {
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
  Seated(const char* path, const Value& greeting, Channel& channel)
      : game_(greeting["facts"]), view_(greeting["facts"]["view_size"].as_int()) {
    if (footprint != nullptr) footprint->begin();
    void* library = dlopen(path, RTLD_NOW);
    if (library == nullptr) throw Error(dlerror());
    // An entry has these if it uses agon/bot.hpp.
    if (void* line = dlsym(library, "agon_bot_line"))
      *static_cast<detail::BotLine**>(line) = &channel;
    finish_ = reinterpret_cast<detail::BotFinish*>(dlsym(library, "agon_bot_finish"));
    channel.set_view(view_.data());
    make_strategy(library, greeting);
    if (footprint != nullptr) footprint->end(path);
    player_ = AnyStrategy(*strategy_, {}).make_player();
  }

  void make_strategy(void* library, const Value& greeting) {
    Options options(greeting["options"]);
    Strategy* made = nullptr;
    check(
        first_fitting_strategy(plugin_in(library), greeting)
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
    hear(in);
    moves_.clear();
    append_raw(in.text(), moves_);
    Move move = 0;
    check(player_->choose(
        {seat_, view_.data(), {log_.data(), log_.size()}, {moves_.data(), moves_.size()}}, move));
    return move;
  }

  bool finishes() const { return finish_ != nullptr; }
  void finish(Unpacker& in) {
    hear(in);
    const std::vector<Ratio> payoffs = detail::ratios_in(in.value());
    check(finish_({seat_, view_.data(), {log_.data(), log_.size()}, {}}, std::span(payoffs)));
  }

 private:
  void hear(Unpacker& in) {
    const std::string view = in.text();
    std::memcpy(view_.data(), view.data(), view.size());
    append_raw(in.text(), log_);
  }

  detail::BotFinish* finish_ = nullptr;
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
    channel.begin(kind == Message::turn || kind == Message::finish ? in.number() : 0);
    const Status status = !failure.empty() ? nullptr : guard([&] {
      if (kind == Message::greeting) {
        if (!seated) {
          seated.emplace(library, in.value(), channel);
        } else if (footprint->has_changed()) {
          std::_Exit(0);  // A library cannot be relied on to unload, so the host starts it anew.
        }
        channel.answer(Value::map(
            {{"ready", true}, {"restarts", footprint != nullptr}, {"finish", seated->finishes()}}));
      } else if (kind == Message::match) {
        seated->begin(in);
      } else if (kind == Message::finish) {
        seated->finish(in);
        channel.answer(Value::map({{"ready", true}}));
      } else {
        channel.answer(Value::map({{"move", std::to_string(seated->choose(in))}}));
      }
    });
    if (status != nullptr) failure = status->message.size > 0 ? status->message.view() : "it threw";
    if (!failure.empty() && kind != Message::match) {
      channel.answer(
          Value::map({{"error", failure}, {"out_of_memory", failure == "out of memory"}}));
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
