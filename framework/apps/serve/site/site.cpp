#include "apps/serve/site/site.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <agon/words.hpp>
#include <ctime>

#include "base/text.hpp"

namespace agon::serve {
namespace {

constexpr int server_database_id = 0x61677376;  // "agsv"
/// Rises when an older agon could misread the tables. A new table needs no new version.
constexpr int server_database_version = 1;

// Limit (Server): milliseconds of each second for requests of visitors' own matches, on average
constexpr int most_spare_milliseconds = 400;

Settings checked(Settings settings) {
  std::string& url = settings.url;
  if (url.empty()) return settings;
  if (!url.ends_with('/')) url += '/';
  if (!(url.starts_with("http://") || url.starts_with("https://")) || split(url, '/').size() < 4 ||
      url.find_first_of("?#@ ") != std::string::npos) {
    throw Refusal("--url takes an address like https://games.example.edu/");
  }
  return settings;
}

store::Database open_database(const fs::path& folder) {
  std::error_code failure;
  // It holds the secret of every link.
  if (fs::create_directories(folder, failure)) fs::permissions(folder, fs::perms::owner_all);
  if (failure) throw Refusal(concat("cannot make ", folder.string(), ": ", failure.message()));
  const fs::path file = folder / "server.sqlite";
  store::Database database(file, "give --data another folder");
  fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write);
  database.script("PRAGMA locking_mode = EXCLUSIVE");
  const int version = std::stoi(database.run("PRAGMA user_version").at(0));
  const bool is_new = database.run("SELECT name FROM sqlite_master").empty();
  if (!is_new && std::stoi(database.run("PRAGMA application_id").at(0)) != server_database_id) {
    database.refuse_as_damaged();
  }
  if (version > server_database_version) {
    throw Refusal(concat(file.string(), " has format ", version, ", from a newer agon; this one ",
                         "reads format ", server_database_version,
                         ". Use that release, or another folder"));
  }
  database.script("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
  database.transaction([&] {
    database.script(concat("PRAGMA application_id = ", server_database_id,
                           "; PRAGMA user_version = ", server_database_version,
                           "; CREATE TABLE IF NOT EXISTS secret (secret TEXT)"));
    if (is_new) {
      database.run("INSERT INTO secret VALUES (?)",
                   {concat(secret_number(), " ", secret_number(), " ", secret_number())});
    }
  });
  return database;
}

/// The first by which others could reach this machine.
std::string network_address() {
  std::string found = "127.0.0.1";
  ifaddrs* all = nullptr;
  if (getifaddrs(&all) != 0) return found;
  for (const ifaddrs* one = all; one != nullptr; one = one->ifa_next) {
    if (one->ifa_addr == nullptr || one->ifa_addr->sa_family != AF_INET ||
        (one->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING) {
      continue;
    }
    found = inet_ntoa(reinterpret_cast<const sockaddr_in*>(one->ifa_addr)->sin_addr);
    break;
  }
  freeifaddrs(all);
  return found;
}

std::string url_of(const std::string& address, int port) {
  const bool is_v6 = address.find(':') != std::string::npos;
  return concat("http://", is_v6 ? "[" + address + "]" : address, ":", port, "/");
}

}  // namespace

Site::Site(Context& context, Settings given)
    : settings(checked(std::move(given))),
      context(context),
      visitors(context.installation, 1),
      database(open_database(settings.data)),
      keys(database.run("SELECT secret FROM secret").at(0)),
      loop(context),
      routes(keys, settings.url),
      feeds(loop),
      spare_milliseconds_(10 * most_spare_milliseconds, most_spare_milliseconds) {
  visitors.takes_paths = false;
  const int port = loop.listen(settings.listen, settings.port,
                               [this](const Request& head) { return routes.admit(head); });
  const bool is_everywhere = settings.listen == "0.0.0.0" || settings.listen == "::";
  url = url_of(is_everywhere ? network_address() : settings.listen, port);
  if (!settings.url.empty()) url = settings.url;
  // The host's secret need not cross the hall's network.
  const bool is_near = is_everywhere && settings.url.empty();
  host_link = (is_near ? url_of("127.0.0.1", port) : url) + "#/host/" + keys.host_key();
  about.set("url", url).set("version", version());
  routes.get("/api/about", Who::anyone,
             [this](const Call& call) { call.reply(Value(about).set("is_host", call.is_host)); });

  for (const auto& [path, name, type] : {std::array{"/", "index.html", "text/html"},
                                         {"/app.js", "app.js", "text/javascript"},
                                         {"/app.css", "app.css", "text/css"},
                                         {"/icon.svg", "icon.svg", "image/svg+xml"}}) {
    routes.file(path, concat(type, "; charset=utf-8"),
                read_file(context.installation.data() / "serve" / name, 10'000'000));
  }
}

void Site::in_spare_time(const Call& call, const std::function<void()>& work) {
  if (!call.is_host) spare_milliseconds_.spend("");
  const std::clock_t start = std::clock();
  call.attempt(work);
  spare_milliseconds_.charge("",
                             1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
}

Site::~Site() {
  while (!parts_.empty()) parts_.pop_back();
}

}  // namespace agon::serve
