#include <agon/learning.hpp>

#include "support/program.hpp"
#include "support/workbench.hpp"

namespace agon::test {
namespace {

Features random_features(Rng& rng) {
  Features features;
  for (int i = 0; i < 70; ++i) features.note(i % 3 == 0 ? 0 : rng.unit() - 0.5);
  for (Move move = 0; move < 3; ++move) {
    features.offer(move);
    features.note(rng.unit(), rng.unit());
    features.note_one_of(move, 2);
  }
  return features;
}

TEST(Network, ItsGradientIsWhatSmallStepsFind) {
  Rng rng(1);
  const Features features = random_features(rng);
  Network network({"toy/1"}, features, rng);
  for (float& weight : network.weights) weight += static_cast<float>(rng.unit() - 0.5) / 4;
  const std::array slopes{1.F, -2.F, 0.5F};
  Network::Pass pass;
  const auto goal = [&] {
    network.score(features, pass);
    return slopes[0] * pass.scores[0] + slopes[1] * pass.scores[1] + slopes[2] * pass.scores[2];
  };
  const float start = goal();
  std::vector<float> gradient(network.weights.size());
  network.add_gradient(features, pass, slopes, gradient);
  constexpr float step = 0.001F;
  int apart = 0;
  for (std::size_t i = 0; i < gradient.size(); i += 7) {
    network.weights[i] += step;
    apart += std::abs((goal() - start) / step - gradient[i]) > 0.002 ? 1 : 0;
    network.weights[i] -= step;
  }
  // A step may cross the bend of a unit.
  EXPECT_LE(apart, 3);
}

TEST(Network, ReadsWhatItWroteAndNothingLess) {
  Rng rng(2);
  const std::string text = Network({"toy/1"}, random_features(rng), rng).text();
  EXPECT_EQ(Network({"toy/1"}, text).text(), text);
  for (const std::string& broken :
       {text.substr(0, text.size() / 2), text + "1", text + "x", std::string(),
        std::string("\"agon.network\" 1 toy/1 -1 -1 0")}) {
    EXPECT_TRUE(mentions(refusal_of([&] { Network({"toy/1"}, broken); }), "not a whole network"));
  }
  EXPECT_TRUE(mentions(refusal_of([&] { Network({"toy/2"}, text); }), "for toy/1, not for toy/2"));
  EXPECT_TRUE(mentions(refusal_of([] { Network({"toy/1"}, "\"agon.network\" 2 {}"); }),
                       "has format 2, and this agon reads format 1"));
}

TEST(Training, SavesANetworkThatHasLearntToBeatItsPartner) {
  const Desk desk;
  desk.write("notes", "mine");
  const std::string train =
      "agon analyze coup.train 'games={type: coup, players: 2}' "
      "against=honest sparring=1 matches=25000 save=";
  EXPECT_EQ(desk.shell(train + "notes").status, 2);
  EXPECT_EQ(desk.read("notes"), "mine");
  EXPECT_TRUE(mentions(desk.shell("agon analyze coup.train").err, "name a file"));
  ASSERT_EQ(desk.shell(train + "net").status, 0);
  const auto play = [&](const char* name) {
    return desk.run(concat("analyses: [{name: a, type: simulate, matches: 500, game: {type: ", name,
                           ", players: 2}, strategies: [{type: trained, file: net}, ",
                           name[0] == 'c' ? "honest" : "weigh", "]}]"));
  };
  ASSERT_EQ(play("coup").status, 0);
  EXPECT_GT(desk.json()["analyses"]["a"]["values"]["payoffs"].at(0).as_double(), 0.7);
  EXPECT_TRUE(mentions(play("bluff").err, "for coup/1, not for bluff/1"));
}

}  // namespace
}  // namespace agon::test
