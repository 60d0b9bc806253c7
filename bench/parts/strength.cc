// Playing strength, by vierer match: against baselines, peers and other builds,
// and one setting against another.

#include <stdexcept>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/string_view.h"
#include "bench/parts/match_table.h"
#include "bench/parts/parts.h"

namespace vierer::bench {
namespace {

MatchSetting Plain(const std::string& size, int players) {
  return {absl::StrCat(size, " for ", players), {"--size", size}, players};
}

MatchSetting Variant(const std::string& name) {
  return {name, {"--variant", name}};
}

// More than half of a game of GIPF is played after it is decided.
MatchSetting Adjudicated(MatchSetting setting) {
  setting.input.emplace_back("--adjudicate=800");
  return setting;
}

// For the `cmd` of an engine.
std::string Quoted(absl::string_view program) {
  return absl::StrCat(
      "'", absl::StrReplaceAll(program, {{",", "\\,"}, {"'", "'\\''"}}), "'");
}

std::string FrontOf(absl::string_view program) {
  return absl::StrCat("name=baseline,cmd=", Quoted(program), " 100");
}

void Searches(int games) {
  MatchTable table("searches", 20, games);
  for (const MatchSetting& setting :
       {Gipf(), ConnectFour(), Boards(2), Boards(3), Boards(4),
        Plain("20x20", 2), Plain("20x20", 3), Plain("100x100", 2)}) {
    table.Add(setting, "alphabeta : mcts", "Search=alphabeta", "Search=mcts");
  }
}

// The baseline has 100 ms a move.
void GipfAgainstBaseline(int games) {
  MatchTable table("strength-gipf", 100, games);
  const std::string baseline = FrontOf(VIERER_GIPF_FRONT);
  table.Add(Gipf(), "10 ms (target: 90%)", "movetime=10", baseline);
  for (const char* variant : {"gipf-basic", "gipf-tournament"}) {
    table.Add(Variant(variant), "10 ms (target: 80%)", "movetime=10", baseline);
  }
}

void NgAgainstBaseline(int games) {
  MatchTable table("strength-ng", 100, games);
  const std::string baseline = FrontOf(VIERER_NG_FRONT);
  table.Add(Boards(2), "10 ms (target: 80%)", "movetime=10", baseline);
  table.Add(Boards(2), "100 ms (target: 85%)", "name=vierer", baseline);
}

void NgAmongThree(int games) {
  MatchTable("strength-ng3", 100, games)
      .Add(Boards(3), "target: 50% won", "name=vierer",
           FrontOf(VIERER_NG_FRONT));
}

// A peer uses its own limits, and may take ten minutes for a move.
void GipfAgainstPeers(int games, const std::vector<std::string>& peers) {
  if (peers.empty()) {
    throw std::invalid_argument("gipf-peers needs --peer COMMAND");
  }
  MatchTable table("gipf-peers", 100, games);
  for (const std::string& peer : peers) {
    table.Add(Gipf(), peer, "name=vierer",
              "name=peer,movetime=600000,cmd=" +
                  absl::StrReplaceAll(peer, {{",", "\\,"}}));
  }
}

// `program` is another build of Vierer.
void AgainstBuild(const std::string& part, const std::string& program,
                  const MatchSetting& setting, int movetime, int games) {
  if (program.empty()) {
    throw std::invalid_argument(part + " needs --beside BUILD");
  }
  MatchTable(part, movetime, games)
      .Add(setting, "ours : the other build", "name=ours",
           "name=other,cmd=" + Quoted(program));
}

void NetworkAgainstHand(int games) {
  MatchTable("network", 20, games)
      .Add(Gipf(), "network : handwritten", "name=network",
           "EvalFile=handwritten");
}

void TwoThreadsAgainstOne(int games) {
  MatchTable("strength-threads", 100, games, /*threads=*/2)
      .Add(Adjudicated(Gipf()), "two threads : one", "Threads=2", "Threads=1");
}

}  // namespace

std::vector<Part> StrengthParts(int games,
                                const std::vector<std::string>& peers,
                                const std::string& other) {
  const auto beside = [=](const std::string& name, const MatchSetting& setting,
                          int movetime) {
    return Part{name,
                [=] { AgainstBuild(name, other, setting, movetime, games); },
                false};
  };
  const auto part = [games](const char* name, void (*run)(int)) {
    return Part{name, [=] { run(games); }, false};
  };
  return {
      part("strength-gipf", GipfAgainstBaseline),
      part("strength-ng", NgAgainstBaseline),
      part("strength-ng3", NgAmongThree),
      part("strength-threads", TwoThreadsAgainstOne),
      beside("games-gipf", Adjudicated(Gipf()), 50),
      beside("games-basic", Adjudicated(Variant("gipf-basic")), 50),
      beside("games-tournament", Adjudicated(Variant("gipf-tournament")), 50),
      beside("games-ng", Boards(2), 20),
      part("network", NetworkAgainstHand),
      part("searches", Searches),
      {"gipf-peers", [=] { GipfAgainstPeers(games, peers); }, false}};
}

}  // namespace vierer::bench
