#include <cstddef>
#include <vector>

#include "cli/output/json.h"
#include "cli/output/solve/tree_output.h"

namespace vierer::cli {
namespace {

using analysis::ProofTree;
using protocol::MovesJson;

// `state` is the position after the attacker's move number `played`, and he
// needs at most `moves` more.
void PrintDefences(ProofTree& tree, const api::State& state, int played,
                   int moves, std::ostream& out) {
  out << R"(,"defences":[)";
  const std::vector<api::Answer> answers =
      out ? tree.Answers(state, played, moves) : std::vector<api::Answer>();
  for (size_t i = 0; i < answers.size() && !tree.IsCutAt(i); ++i) {
    const api::Answer& each = answers[i];
    Json defence = MoveJson(each.defence);
    defence["moves"] = each.moves;
    out << (i > 0 ? "," : "") << DumpOpen(defence) << R"(,"answer":)";
    if (each.answer) {
      Json answer = MoveJson(*each.answer);
      answer["duals"] = MovesJson(each.duals);
      out << DumpOpen(answer);
      PrintDefences(tree, *After(*After(state, each.defence), *each.answer),
                    played + 1, each.moves - 1, out);
      out << '}';
    } else {
      out << "null";
    }
    if (analysis::AnotherDefenderFollows(each)) {
      PrintDefences(tree, *After(state, each.defence), played, each.moves, out);
    }
    out << '}';
  }
  out << ']';
  if (!answers.empty() && answers.back().omitted > 0) {
    out << R"(,"defences_omitted":)" << answers.back().omitted;
  }
}

Json ThreatJson(const analysis::Threat& threat) {
  if (threat.moves.empty()) return {};
  return {{"moves", threat.length}, {"keys", MovesJson(threat.moves)}};
}

}  // namespace

void PrintTreeFields(ProofTree& tree, std::ostream& out) {
  out << R"("tree":[)";
  for (size_t i = 0; i < tree.Keys().size() && !tree.IsCutAt(i); ++i) {
    const api::Move& key = tree.Keys()[i];
    out << (i > 0 ? "," : "") << DumpOpen(MoveJson(key));
    PrintDefences(tree, *After(tree.Root(), key), 1, tree.Length() - 1, out);
    out << R"(,"threat":)" << Dump(ThreatJson(tree.ThreatOf(key))) << '}';
  }
  Json tries = Json::array();
  for (const analysis::Try& each : tree.Tries()) {
    tries.push_back(MoveJson(each.move));
    tries.back()["defence"] = MoveJson(each.defence);
  }
  Json duals = Json::array();
  for (const std::vector<api::Move>& moves : tree.DualsOfLine()) {
    duals.push_back(MovesJson(moves));
  }
  out << R"(],"line_duals":)" << Dump(duals) << R"(,"tries":)" << Dump(tries)
      << R"(,"tree_complete":)" << Dump(tree.IsComplete());
}

}  // namespace vierer::cli
