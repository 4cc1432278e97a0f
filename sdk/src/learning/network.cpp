#include <agon/learning.hpp>
#include <iterator>
#include <numeric>
#include <sstream>

#include "odds.hpp"

namespace agon {
namespace {

constexpr std::size_t wide = Network::wide;
constexpr std::size_t narrow = Network::narrow;
constexpr auto first_word = "\"agon.network\"";
/// The sizes of the layers are part of it.
constexpr int network_format = 1;
/// A file holds whole numbers, in this many to the unit.
constexpr float steps_per_unit = 256;

/// Where each layer's rows begin. A layer's first row is its bias, and the others are by input.
template <class Number>
struct Layers {
  Layers(Number* all, std::size_t of_situation, std::size_t of_each_move)
      : first(all),
        second(first + (1 + of_situation) * wide),
        of_moves(second + (1 + wide) * narrow),
        last(of_moves + of_each_move * narrow) {}
  Number* first;
  Number* second;
  Number* of_moves;
  Number* last;
};

template <std::size_t count>
void add_scaled(float* __restrict to, const float* __restrict row, float factor) {
  for (std::size_t i = 0; i < count; ++i) to[i] += factor * row[i];
}

/// Most inputs are 0, and a processor cannot guess which, so they are sifted without a branch.
template <class Use>
void for_each_lit(std::span<const float> inputs, Use use) {
  for (std::size_t start = 0; start < inputs.size(); start += 64) {
    const std::size_t count = std::min<std::size_t>(64, inputs.size() - start);
    std::uint64_t lit = 0;
    for (std::size_t i = 0; i < count; ++i) lit |= std::uint64_t{inputs[start + i] != 0} << i;
    for (; lit != 0; lit &= lit - 1) use(start + std::countr_zero(lit));
  }
}

template <std::size_t count>
void add_rows(std::array<float, count>& to, const float* rows, std::span<const float> inputs) {
  std::array<float, count> sum = to;
  for_each_lit(inputs,
               [&](std::size_t i) { add_scaled<count>(sum.data(), rows + i * count, inputs[i]); });
  to = sum;
}

template <std::size_t count>
void add_to_rows(float* rows, const std::array<float, count> slopes,
                 std::span<const float> inputs) {
  for_each_lit(inputs, [&](std::size_t i) {
    add_scaled<count>(rows + i * count, slopes.data(), inputs[i]);
  });
}

/// In eight lanes, so that the sum is the same with and without vector instructions.
float dot(const float* row, const std::array<float, narrow>& values) {
  std::array<float, 8> lanes{};
  for (std::size_t start = 0; start < narrow; start += lanes.size()) {
    for (std::size_t i = 0; i < lanes.size(); ++i) lanes[i] += row[start + i] * values[start + i];
  }
  return std::accumulate(lanes.begin(), lanes.end(), 0.F);
}

void rectify(std::span<float> values) {
  for (float& value : values) value = std::max(value, 0.F);
}

}  // namespace

Network::Network(Senses senses, const Features& like, Rng rng)
    : senses_(senses), of_situation_(like.of_situation), of_each_move_(like.of_each_move()) {
  weights.resize(size());
  for (float& weight : weights) weight = static_cast<float>(rng.unit() - 0.5) * 0.4F;
  std::fill(weights.end() - narrow, weights.end(), 0.F);
}

Network::Network(Senses senses, std::string_view text) : senses_(senses) {
  std::istringstream in{std::string(text)};
  std::string word;
  int version = 0;
  std::string trained_for;
  in >> word >> version;
  if (word == first_word && version > network_format) {
    throw Refusal(concat("this network has format ", version, ", and this agon reads format ",
                         network_format, "; update agon"));
  }
  in >> trained_for >> of_situation_ >> of_each_move_;
  for (int steps = 0; in >> steps;) weights.push_back(static_cast<float>(steps) / steps_per_unit);
  const bool fits = std::max(of_situation_, of_each_move_) < weights.size();
  if (word != first_word || version != network_format || !in.eof() || !fits ||
      weights.size() != size()) {
    throw Refusal("this is not a whole network, as training saves one; train it again");
  }
  if (trained_for != senses.name) {
    throw Refusal(concat("this network was trained for ", trained_for, ", not for ", senses.name));
  }
}

Network::Network(Params& params, Senses senses, std::string_view bundled) {
  const auto file = params.file("file", "A network that training saved, in place of agon's own");
  try {
    *this = Network(senses, file ? std::string_view(file->content) : bundled);
  } catch (const Refusal& refusal) {
    params.reject("file", refusal.what());
  }
}

std::size_t Network::size() const {
  return (1 + of_situation_) * wide + (1 + wide + of_each_move_ + 1) * narrow;
}

std::string Network::text() const {
  std::string text = concat(first_word, " ", network_format, " ", senses_.name, " ", of_situation_,
                            " ", of_each_move_);
  for (std::size_t i = 0; i < weights.size(); ++i) {
    text += concat(i % narrow == 0 ? "\n" : " ", std::lround(weights[i] * steps_per_unit));
  }
  return text + "\n";
}

void Network::score(const Features& features, Pass& pass) const {
  if (features.numbers.size() != of_situation_ + features.moves.size() * of_each_move_) {
    throw Refusal("this network was trained for other features of this name; train it again");
  }
  const Layers at(weights.data(), of_situation_, of_each_move_);
  const std::span numbers(features.numbers);
  std::copy_n(at.first, wide, pass.first.begin());
  add_rows(pass.first, at.first + wide, numbers.first(of_situation_));
  rectify(pass.first);
  std::array<float, narrow> shared{};
  std::copy_n(at.second, narrow, shared.begin());
  add_rows(shared, at.second + narrow, pass.first);

  pass.second.assign(features.moves.size(), shared);
  pass.scores.resize(features.moves.size());
  for (std::size_t move = 0; move < features.moves.size(); ++move) {
    add_rows(pass.second[move], at.of_moves,
             numbers.subspan(of_situation_ + move * of_each_move_, of_each_move_));
    rectify(pass.second[move]);
    pass.scores[move] = dot(at.last, pass.second[move]);
  }
}

void Network::add_gradient(const Features& features, const Pass& pass,
                           std::span<const float> slopes, std::span<float> gradient) const {
  const Layers at(weights.data(), of_situation_, of_each_move_);
  constexpr float negligible = 1e-5F;
  const Layers to(gradient.data(), of_situation_, of_each_move_);
  const std::span numbers(features.numbers);
  std::array<float, narrow> shared{};
  for (std::size_t move = 0; move < slopes.size(); ++move) {
    if (std::abs(slopes[move]) < negligible) continue;
    add_scaled<narrow>(to.last, pass.second[move].data(), slopes[move]);
    std::array<float, narrow> second{};
    add_scaled<narrow>(second.data(), at.last, slopes[move]);
    for (std::size_t i = 0; i < narrow; ++i) {
      second[i] = pass.second[move][i] > 0 ? second[i] : 0;
      shared[i] += second[i];
    }
    add_to_rows(to.of_moves, second,
                numbers.subspan(of_situation_ + move * of_each_move_, of_each_move_));
  }
  add_scaled<narrow>(to.second, shared.data(), 1);
  add_to_rows(to.second + narrow, shared, pass.first);
  std::array<float, wide> first{};
  for_each_lit(pass.first,
               [&](std::size_t i) { first[i] = dot(at.second + (1 + i) * narrow, shared); });
  add_scaled<wide>(to.first, first.data(), 1);
  add_to_rows(to.first + wide, first, numbers.first(of_situation_));
}

void Network::policy(const Situation& situation, Weights& out) const {
  constexpr float faint = 0.03F;
  constexpr float whole = 1000;
  thread_local Features features;
  thread_local Pass pass;
  features.clear();
  senses_.look(situation, features);
  if (features.moves.size() == 1) return out.add(features.moves.front());
  score(features, pass);
  detail::turn_into_odds(pass.scores);
  const float likeliest = std::ranges::max(pass.scores);
  for (std::size_t move = 0; move < features.moves.size(); ++move) {
    const float share = pass.scores[move] / likeliest;
    if (share > faint) out.add(features.moves[move], std::lround(share * whole));
  }
}

}  // namespace agon
