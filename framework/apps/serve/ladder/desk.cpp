#include "apps/serve/ladder/desk.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <charconv>

#include "apps/serve/ladder/attempt.hpp"
#include "apps/serve/ladder/views.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "engine/engine.hpp"
#include "entries/intake/archive.hpp"
#include "entries/intake/platforms/ladder.hpp"
#include "entries/intake/source.hpp"

namespace agon::serve {
namespace {

// Limit (Ladder): bytes in an upload
constexpr std::size_t most_upload_bytes = 10'000'000;
// Limit (Ladder): a student's uploads at once
constexpr int most_uploads = 10;
// Limit (Ladder): a student's uploads each minute
constexpr int most_uploads_a_minute = 6;
// Limit (Ladder): bytes in a class list
constexpr std::size_t most_list_bytes = 2'000'000;
// A student has one bench at most, so a slow bot always leaves another to the class.
// Limit (Ladder): entries that play at once, on up to five cores
constexpr int fewest_benches = 2;
// Limit (Ladder): entries that play at once, if there are twice as many cores
constexpr int most_benches = 8;

engine::Practice practice_at(const Site& site) {
  // The file may be edited while the server runs.
  engine::Source course{*site.settings.scenario};
  course.tree = course.read();
  return {course, one_way_seed(site.keys.key_for("practice deals")), {site.settings.data}};
}

std::int64_t number_in(const std::string& part) {
  std::int64_t number = -1;
  std::from_chars(part.data(), part.data() + part.size(), number);
  return number;
}

std::string entry_file_name(const std::string& part) {
  const fs::path sent = valid_utf8(intake::percent_decoded(part));
  const std::string name = safe_file_name(sent.stem().string()) + sent.extension().string();
  if (intake::is_code_name(name) || intake::is_archive_name(name)) return name;
  throw Refusal(concat(safe_file_name(sent.string()), " is no bot; send a .py, .cpp, .java or .js ",
                       "file, a notebook, or a zip"));
}

}  // namespace

LadderDesk::LadderDesk(Site& site)
    : site_(site),
      practice_(practice_at(site)),
      outline_(engine::Engine(site.context, site.settings.plugins).practice_outline(practice_)),
      ladder_(site.database, site.keys, site.settings, outline_["identity"].as_text()),
      uploads_(most_uploads, most_uploads_a_minute / 60.0),
      packing_(site.loop, {120, 0}, 2) {
  site.about.set("has_ladder", true);
  add_student_routes();
  add_host_routes();
  // The host may have these too.
  const auto for_class = [this](const char* path, const std::function<std::string()>& json) {
    site_.routes.get(path, Who::key, [this, json](const Call& call) {
      if (!call.is_host) ladder_.student_with(call.key);
      call.reply_with({200, "application/json", json()});
    });
  };
  for_class("/api/ladder/boards", [this] { return boards_; });
  for_class("/api/ladder/course", [this] {
    return Value::map({{"title", outline_["title"]},
                       {"tournaments", outline_["tournaments"]},
                       {"most_bytes", most_upload_bytes}})
        .to_json();
  });
  show_changes();
}

void LadderDesk::add_student_routes() {
  Router& routes = site_.routes;
  routes.get("/api/ladder/me", Who::key, [this](const Call& call) {
    site_.feeds.open(call, concat("ladder/", ladder_.student_with(call.key).id),
                     [this, key = call.key] { return state_for(key); });
  });
  routes.get("/api/ladder/result", Who::key, [this](const Call& call) {
    call.reply_with({200, "application/json", ladder_.details(ladder_.student_with(call.key))});
  });
  routes.get("/api/ladder/replays/*", Who::key, [this](const Call& call) {
    const Student& student = ladder_.student_with(call.key);
    call.reply(Value::map({{"page", ladder_.replay(student, number_in(call.parts[0]))}}));
  });
  routes.post(
      "/api/ladder/entry/*", Who::key, [this](const Call& call) { take_upload(call); },
      most_upload_bytes,
      [this](const std::string& key) { uploads_.spend(concat(ladder_.student_with(key).id)); });
}

void LadderDesk::add_host_routes() {
  Router& routes = site_.routes;
  routes.get("/api/ladder/class", Who::host, [this](const Call& call) {
    site_.feeds.open(call, "ladder",
                     [this] { return class_view(ladder_).set("boards", boards_hash_); });
  });
  routes.post(
      "/api/ladder/class", Who::host,
      [this](const Call& call) {
        const std::vector<course::Listed> people = course::read_class_list(call.body());
        const std::int64_t added = ladder_.enrol(people);
        show_changes();
        call.reply(Value::map({{"added", added}, {"known", std::ssize(people) - added}}));
      },
      most_list_bytes);
  for (const auto& [verb, change] :
       {std::pair("renew", &Ladder::renew), {"remove", &Ladder::remove}}) {
    routes.post(concat("/api/ladder/class/*/", verb), Who::host,
                [this, act = change](const Call& call) {
                  const Student& student = ladder_.student_numbered(number_in(call.parts[0]));
                  site_.feeds.touch(concat("ladder/", student.id));
                  (ladder_.*act)(student);
                  show_changes();
                  call.reply();
                });
  }
  routes.get("/api/ladder/links.csv", Who::host, [this](const Call& call) {
    call.reply_with({200, "text/csv; charset=utf-8", links_csv(ladder_, site_.url + "#/ladder/")});
  });
  routes.get("/api/ladder/entries.zip", Who::host,
             [this](const Call& call) { send_entries(call); });
}

Value LadderDesk::state_for(const std::string& key) const {
  return student_view(ladder_, ladder_.student_with(key)).set("boards", boards_hash_);
}

void LadderDesk::take_upload(const Call& call) {
  const std::string file = entry_file_name(call.parts[0]);
  if (trimmed(call.body()).empty()) throw Refusal(file + " is empty");
  ladder_.receive(ladder_.student_with(call.key), file, call.body());
  show_changes();
  call.reply(state_for(call.key));
}

void LadderDesk::send_entries(const Call& call) {
  auto files = latest_entries(ladder_);
  if (files.empty()) throw Denied(Denied::unknown, "nobody has sent an entry yet");
  const auto folder = std::make_shared<TemporaryFolder>();
  const fs::path zip = folder->path() / "entries.zip";
  const auto pack = [zip, files = std::move(files)] {
    write_file(zip, intake::zip_of(files));
    return Value();
  };
  packing_.add("", pack, [call, folder, zip](const Answer& answer) {
    call.attempt([&] {
      answer.value_or_throw();
      call.reply_with({200, "application/zip", read_file(zip, fs::file_size(zip))});
    });
  });
}

void LadderDesk::play_on() {
  while (std::ssize(benches_) < std::clamp(available_cores() / 2, fewest_benches, most_benches)) {
    const Student* student = ladder_.start_next();
    if (student == nullptr) return;
    const auto done = [this, id = student->id](const Answer& answer) { finish(id, answer); };
    try {
      Bench& bench = benches_[student->id];
      const std::string bytes = ladder_.latest_bytes(*student);
      // The course's own limit on memory holds for the entry.
      bench.worker = std::make_unique<Worker>(
          site_.loop, Allowance{most_attempt_seconds, 0}, [&](const Value&) {
            return attempt(site_.context.installation, site_.settings, practice_,
                           bench.scratch.path(), student->uploads.back().file, bytes);
          });
      bench.worker->ask({}, done);
    } catch (const std::exception& error) {
      site_.loop.after(1, [done, why = std::string(error.what())] { done({{}, why}); });
      return;
    }
  }
}

void LadderDesk::finish(std::int64_t student, const Answer& answer) {
  benches_.erase(student);
  site_.loop.after(0, [this] { show_changes(); });
  if (!answer.error.empty())
    site_.context.log(Level::warning, "the ladder could not play an entry: " + answer.error);
  ladder_.finish(student, answer.error.empty() ? answer.value : failed_attempt(answer.error));
}

void LadderDesk::show_changes() {
  play_on();
  boards_ = leaderboards(ladder_, outline_["tournaments"]).to_json();
  boards_hash_ = sha256(boards_).substr(0, 16);
  site_.feeds.touch("ladder", 0.3);
  // Spread over a second, so that a whole class's pages do not hold up a live room.
  for (const auto& [id, student] : ladder_.students())
    site_.feeds.touch(concat("ladder/", id), 0.05 * static_cast<double>(id % 20));
}

}  // namespace agon::serve
