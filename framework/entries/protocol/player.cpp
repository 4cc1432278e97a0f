#include "entries/protocol/player.hpp"

#include <agon/words.hpp>
#include <ranges>

#include "base/hash.hpp"
#include "base/text.hpp"

namespace agon::entries {
namespace {

using results::Fault;

constexpr int most_restarts = 2;

/// A killed process gets a second try, since it may not be to blame. If it is killed again, the
/// entry did it, unless the sandbox went with it or the kernel owns up.
template <class Attempt>
auto with_second_try(bool& is_used, Attempt attempt) {
  std::optional<std::int64_t> kills_before;
  while (true) {
    try {
      return attempt();
    } catch (const Misconduct& misconduct) {
      if (!misconduct.kill) throw;
      if (!std::exchange(is_used, true)) {
        kills_before = kills_for_memory();
      } else if (misconduct.kill->kind == Report::Kind::vanished ||
                 (kills_before && kills_for_memory() > *kills_before)) {
        throw Error(
            "something on this machine keeps killing entries. If it is short of memory, "
            "run again with fewer --jobs");
      } else {
        throw;
      }
    }
  }
}

class ProcessPlayer final : public EntryPlayer {
 public:
  explicit ProcessPlayer(std::shared_ptr<const Program> program)
      : program_(std::move(program)), wording_(make_wording(program_->language, program_->game)) {}

  Status begin(Seat seat, std::uint64_t seed) noexcept override {
    return guard([&] {
      // `seed` leads straight back to the deal. 53 bits are what a JavaScript number holds.
      seed_ = one_way_seed(std::to_string(seed)) >> 11;
      stand_in_ = Rng(seed);
      fault_.reset();
      opening_ = wording_->match(seat, seed_);
      turns_.clear();
      turns_answered_ = 0;
      events_.clear();
      had_second_try_ = false;
    });
  }

  Status choose(const Situation& situation, Move& out) noexcept override {
    return guard([&] {
      try {
        if (!fault_) out = ask(situation);
      } catch (const Misconduct& misconduct) {
        fault_ = misconduct.fault;
        Value question = question_at(situation);
        if (imagination_ && imagination_->record().is_list())
          question.append("imagined", imagination_->record());
        fault_->question = question.to_json();
      }
      if (fault_) out = stand_in_.pick(situation.moves.view());
    });
  }

  bool wants_ending() const override { return program_->finishes; }

  void finish(const Situation& end, std::span<const Ratio> payoffs) override {
    try {
      ++last_id_;
      put(wording_->finish(last_id_, end, events_.size(), payoffs), end);
    } catch (const Misconduct& misconduct) {
      fault_ = misconduct.fault;
      fault_->question = question_at(end).append("payoffs", exact_texts(payoffs)).to_json();
    }
  }

  const std::optional<Fault>& fault() const override { return fault_; }

  std::string log() override {
    if (conversation_) conversation_->flush();
    return log_;
  }

 private:
  struct AskedTurn {
    std::int64_t id = 0;
    std::string messages;
    ViewBuffer view;
    std::size_t events = 0;
    std::vector<Move> moves;  ///< None at the finish.
  };

  Value question_at(const Situation& situation) const {
    return whole_question(program_->game, program_->options, situation, seed_);
  }

  /// Keeps all that it takes to put the message again, and returns the answer.
  std::string put(std::string message, const Situation& situation) {
    imagination_.reset();
    seat_ = situation.seat;
    const std::span<const Event> news = situation.log.view().subspan(events_.size());
    events_.insert(events_.end(), news.begin(), news.end());
    ViewBuffer view = program_->game.view_buffer();
    std::copy_n(static_cast<const char*>(situation.view), program_->game.info().view_size,
                static_cast<char*>(view.data()));
    const std::span<const Move> moves = situation.moves.view();
    turns_.push_back({last_id_,
                      std::move(message.insert(0, std::exchange(opening_, {}))),
                      std::move(view),
                      events_.size(),
                      {moves.begin(), moves.end()}});
    return with_second_try(had_second_try_, [&] { return catch_up(); });
  }

  std::string answer_to(const AskedTurn& turn) {
    if (turn.moves.empty()) {
      conversation_->finish(turn.messages, turn.id);
      return {};
    }
    const Situation known{
        seat_, turn.view.data(), {events_.data(), turn.events}, std::span(turn.moves)};
    return conversation_->ask(turn.messages, turn.id,
                              imagination_.emplace(program_->game, *wording_, known, seed_));
  }

  Move ask(const Situation& situation) {
    ++last_id_;
    const std::string answer = put(wording_->turn(last_id_, situation, events_.size()), situation);
    for (const Move move : situation.moves.view()) {
      if (wording_->answer_for(situation.seat, move) == answer) return move;
    }
    constexpr std::size_t most_named = 30;
    std::vector<std::string> offered;
    for (const Move move : situation.moves.view() | std::views::take(most_named)) {
      offered.push_back(Value(program_->game.move_name(situation.seat, move)).to_json());
    }
    if (situation.moves.size > most_named)
      offered.push_back(concat(situation.moves.size - most_named, " more"));
    throw Misconduct(Fault::Kind::illegal_move,
                     concat("it chose ", Value(shortened(printable(answer), 200)).to_json(),
                            ", which is not one of the moves it was offered: ", listed(offered)));
  }

  /// Asks the last turn; a fresh process is first taken through the match's earlier ones.
  std::string catch_up() {
    try {
      if (conversation_ && turns_answered_ == 0 && !conversation_->restart()) conversation_.reset();
      if (!conversation_) {
        conversation_.emplace(*program_, log_).greet();
        turns_answered_ = 0;
      }
      if (turns_answered_ == 0) conversation_->begin_match();
      std::string answer;
      for (; turns_answered_ < turns_.size(); ++turns_answered_) {
        answer = answer_to(turns_[turns_answered_]);
      }
      return answer;
    } catch (...) {
      // A bot that raises in every match would otherwise cost a hundred starts for one.
      const bool is_kept =
          ++crashes_ > most_restarts && conversation_ && conversation_->will_reload();
      if (!is_kept) conversation_.reset();
      throw;
    }
  }

  std::shared_ptr<const Program> program_;
  std::unique_ptr<Wording> wording_;
  std::string log_;
  std::optional<Conversation> conversation_;
  std::int64_t last_id_ = greeting_id;
  int crashes_ = 0;

  std::uint64_t seed_ = 0;
  Rng stand_in_;
  std::optional<Fault> fault_;
  std::string opening_;
  std::vector<AskedTurn> turns_;
  std::size_t turns_answered_ = 0;
  Seat seat_ = 0;
  std::vector<Event> events_;
  std::optional<Imagination> imagination_;
  bool had_second_try_ = false;
};

class AbsentPlayer final : public EntryPlayer {
 public:
  explicit AbsentPlayer(std::string problem)
      : fault_(Fault{Fault::Kind::not_played, std::move(problem), {}}) {}

  Status begin(Seat, std::uint64_t seed) noexcept override {
    stand_in_ = Rng(seed);
    return nullptr;
  }
  Status choose(const Situation& situation, Move& out) noexcept override {
    out = stand_in_.pick(situation.moves.view());
    return nullptr;
  }
  const std::optional<Fault>& fault() const override { return fault_; }
  std::string log() override { return {}; }

 private:
  std::optional<Fault> fault_;
  Rng stand_in_;
};

}  // namespace

std::unique_ptr<EntryPlayer> make_player(std::shared_ptr<const Program> program) {
  return std::make_unique<ProcessPlayer>(std::move(program));
}

std::unique_ptr<EntryPlayer> make_absent_player(std::string problem) {
  return std::make_unique<AbsentPlayer>(std::move(problem));
}

std::string try_start(Program& program) {
  try {
    std::string log;
    bool had_second_try = false;
    with_second_try(had_second_try, [&] {
      Conversation conversation(program, log);
      conversation.greet();
      program.finishes = conversation.finishes();
    });
    return {};
  } catch (const Misconduct& misconduct) {
    return misconduct.fault.message;
  }
}

}  // namespace agon::entries
