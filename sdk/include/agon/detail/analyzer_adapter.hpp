// Makes an Analyzer of an author's struct.
#pragma once

#include <agon/detail/component.hpp>
#include <agon/detail/documents.hpp>

namespace agon::detail {

template <class A>
class AnalyzerAdapter final : public Analyzer {
 public:
  AnalyzerAdapter(Params& params, Host& host) : analyzer_(construct<A>(params)), lab_(host) {
    if constexpr (requires { analyzer_.prepare(lab_); }) {
      if (params.ok()) analyzer_.prepare(lab_);
    }
    if constexpr (requires { analyzer_.gives(); }) {
      if (params.ok()) paths_ = Value(analyzer_.gives());
    }
  }

  Status run(Writer& out) const noexcept override {
    return guard([&] {
      Lab lab = lab_;
      Findings findings;
      analyzer_.run(lab, findings);
      document_of(findings).write(out);
    });
  }
  const void* extension(Text name) const noexcept override {
    const bool is_offered = name.view() == Analyzer::paths_extension && !paths_.is_null();
    return is_offered ? static_cast<const Document*>(&shown_paths_) : nullptr;
  }

 private:
  A analyzer_;
  Lab lab_;
  Value paths_;
  ValueDocument shown_paths_{paths_};
};

template <class A>
Status make_analyzer(ParamReader& reader, Host& host, Analyzer*& out) noexcept {
  return guard([&] {
    Params params(reader, host);
    auto made = std::make_unique<AnalyzerAdapter<A>>(params, host);
    if (params.ok()) out = made.release();
  });
}

}  // namespace agon::detail
