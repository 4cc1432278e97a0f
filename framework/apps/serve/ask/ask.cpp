#include "apps/serve/ask/ask.hpp"

#include <agon/words.hpp>

#include "apps/serve/site/components.hpp"
#include "engine/question.hpp"
#include "report/html/report_page.hpp"
#include "report/sentences.hpp"

namespace agon::serve {
namespace {

// Limit (Ask): bytes in a question
constexpr std::size_t most_question_bytes = 256'000;
// The server's one thread reads it and passes it on.
// Limit (Ask): bytes in an answer's report and YAML
constexpr std::size_t most_reply_bytes = 2'000'000;
// Limit (Ask): percent of `--ask-seconds` after which an analysis starts again among the slow ones
constexpr int most_quick_percent = 10;
// Limit (Ask): megabytes of memory for an analysis
constexpr std::size_t most_analysis_megabytes = 1'000;
// Limit (Ask): questions that wait
constexpr std::size_t most_questions = 300;
// Limit (Ask): unanswered questions from one address
constexpr std::size_t most_questions_by_address = 40;
// Limit (Ask): slow analyses that wait
constexpr std::size_t most_slow_questions = 8;
// Limit (Ask): unanswered slow analyses from one address
constexpr std::size_t most_slow_questions_by_address = 2;

Allowance allowance_at(const Site& site, int percent) {
  return {site.settings.ask_seconds * percent / 100.0, most_analysis_megabytes};
}

engine::Question question_in(const Call& call) {
  using Pasted = engine::Question::Pasted;
  engine::Question question{spec_of_form(call.json()["analysis"])};
  if (!call.json().has("pasted")) return question;
  const std::map<std::string, Pasted> kinds{{"pairs", Pasted::pairs},
                                            {"zero_sum", Pasted::zero_sum},
                                            {"symmetric", Pasted::symmetric},
                                            {"tree", Pasted::tree}};
  const auto kind = kinds.find(call.text("pasted", 20));
  if (kind == kinds.end()) throw Refusal("pasted: expected pairs, zero_sum, symmetric or tree");
  question.pasted = kind->second;
  question.text = call.text("text", most_question_bytes);
  return question;
}

Value answer_to(const Call& call, Site& site) {
  engine::Reply reply;
  try {
    reply = engine::Engine(site.visitors, site.settings.plugins).ask(question_in(call));
  } catch (const Error& error) {
    // From a plugin, it comes as a message.
    if (std::string_view(error.what()).ends_with(std::bad_alloc().what())) throw std::bad_alloc();
    throw;
  }
  const std::string page = report::inset_page(reply.results);
  if (page.size() + reply.scenario.size() > most_reply_bytes) {
    throw Refusal(concat("the answer is past the server's limit of ", most_reply_bytes / 1'000'000,
                         " MB; ask for less"));
  }
  return Value::map({{"verdict", report::verdict(reply.results.analyses.at(0))},
                     {"report", page},
                     {"yaml", reply.scenario}});
}

}  // namespace

Ask::Ask(Site& site)
    : site_(site),
      quick_(site.loop, allowance_at(site, most_quick_percent), most_questions),
      slow_(site.loop, allowance_at(site, 100), most_slow_questions) {
  site.about.set("ask", Value::map({{"seconds", site.settings.ask_seconds},
                                    {"megabytes", most_analysis_megabytes}}));
  site.routes.post(
      "/api/ask", Who::anyone, [this](const Call& call) { take(call); }, most_question_bytes);
}

void Ask::take(const Call& call) {
  if (quick_askers_.count(call.address) >= most_questions_by_address) {
    throw Denied(Denied::too_often,
                 concat(most_questions_by_address,
                        " questions from your address are waiting; try again in a minute"));
  }
  const auto work = [this, call] { return answer_to(call, site_); };
  quick_.add(call.address, work, [this, call, work](const Answer& answer) {
    quick_askers_.extract(call.address);
    call.attempt(
        [&] { answer.is_late ? take_slowly(call, work) : call.reply(answer.value_or_throw()); });
  });
  quick_askers_.insert(call.address);
}

void Ask::take_slowly(const Call& call, const std::function<Value()>& work) {
  if (slow_askers_.count(call.address) >= most_slow_questions_by_address) {
    throw Denied(Denied::too_often,
                 concat("this takes long, as do ", most_slow_questions_by_address,
                        " others from your address; ask for less, or try again in a minute"));
  }
  slow_.add(call.address, work, [this, call](const Answer& answer) {
    slow_askers_.extract(call.address);
    call.attempt([&] { call.reply(answer.value_or_throw()); });
  });
  slow_askers_.insert(call.address);
}

}  // namespace agon::serve
