// What the parts of the server share.
#pragma once

#include "apps/serve/site/feeds.hpp"
#include "apps/serve/site/router.hpp"
#include "apps/serve/site/settings.hpp"
#include "apps/serve/site/worker.hpp"
#include "store/database.hpp"

namespace agon::serve {

class Site {
 public:
  /// The context must have one job: see worker.hpp.
  Site(Context& context, Settings settings);
  ~Site();

  /// Makes a `Part(Site&)`, which adds its routes and tables, and lasts as long as the site.
  template <class Part, class... More>
  Part& add(More&&... more) {
    const auto part = std::make_shared<Part>(*this, std::forward<More>(more)...);
    parts_.push_back(part);
    return *part;
  }

  /// For what visitors may ask at will. All of it together gets only a share of the one thread, so
  /// that a class keeps the rest; past that, it throws Denied.
  void in_spare_time(const Call& call, const std::function<void()>& work);

  const Settings settings;
  /// For what the host has named.
  Context& context;
  /// For all that a browser has sent. An engine with this context takes no paths.
  Context visitors;
  /// Each part makes its own tables, if they do not exist.
  store::Database database;
  const Keys keys;
  Loop loop;
  Router routes;
  Feeds feeds;
  /// Where visitors reach it, with a closing slash.
  std::string url;
  std::string host_link;
  /// What every page is told as it loads. Parts may add members.
  Value about = Value::map();

 private:
  Rate spare_milliseconds_;
  std::vector<std::shared_ptr<void>> parts_;
};

}  // namespace agon::serve
