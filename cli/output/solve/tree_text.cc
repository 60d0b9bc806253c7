#include <algorithm>
#include <cstddef>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "cli/output/move_text.h"
#include "cli/output/solve/tree_output.h"

namespace vierer::cli {
namespace {

using analysis::AnotherDefenderFollows;
using Answers = std::vector<const api::Answer*>;

// Those with the same label, in the order of their first. One without a label
// stays alone.
std::vector<Answers> Grouped(
    const Answers& answers,
    const std::function<std::string(const api::Answer&)>& label_of) {
  std::vector<std::string> labels;
  std::vector<Answers> groups;
  for (const api::Answer* each : answers) {
    const std::string label = label_of(*each);
    const auto same = std::ranges::find(labels, label);
    if (!label.empty() && same != labels.end()) {
      groups[same - labels.begin()].push_back(each);
    } else {
      labels.push_back(label);
      groups.push_back({each});
    }
  }
  return groups;
}

class TreeText {
 public:
  TreeText(analysis::ProofTree& tree, std::ostream& out)
      : tree_(tree), out_(out) {}

  void Print() {
    if (tree_.Keys().empty()) return;
    if (IsColumn(tree_.Keys().front()) && tree_.Length() > 1) {
      out_ << "\nThe answer to each defence (player:column):";
    }
    for (size_t i = 0; i < tree_.Keys().size() && !tree_.IsCutAt(i); ++i) {
      const api::Move& key = tree_.Keys()[i];
      out_ << '\n' << Attacks(1, {key}) << ThreatText(key) << '\n';
      PrintBelow(*After(tree_.Root(), key), 1, tree_.Length() - 1, 1);
    }
    PrintTries();
    PrintDualsOfLine();
    if (!tree_.IsComplete()) out_ << "Stopped before the tree was whole.\n";
  }

 private:
  const char* Verb() const { return tree_.IsCapture() ? "captures" : "wins"; }

  // "2. e1-e5 or b4", or "a:3 or a:6". Of very many, it counts the rest.
  std::string Attacks(int number, const std::vector<api::Move>& moves) const {
    constexpr size_t kMaxNamed = 4;
    std::vector<std::string> names;
    // "1 more" would be no shorter than its name.
    const size_t named =
        moves.size() > kMaxNamed + 1 ? kMaxNamed : moves.size();
    names.reserve(named + 1);
    for (size_t i = 0; i < named; ++i) {
      names.push_back(InLine(tree_.Root().Mover(), moves[i]));
    }
    if (moves.size() > named) {
      names.push_back(absl::StrCat(moves.size() - named, " more"));
    }
    return (IsColumn(moves.front()) ? "" : absl::StrCat(number, ". ")) +
           absl::StrJoin(names, " or ");
  }

  std::string ThreatText(const api::Move& key) {
    if (tree_.Length() == 1 || tree_.Root().Players() != 2) return "";
    const analysis::Threat threat = tree_.ThreatOf(key);
    if (threat.moves.empty()) return tree_.IsComplete() ? "  no threat" : "";
    return absl::StrCat("  threat: ", Attacks(2, threat.moves), " (", Verb(),
                        " on move ", 1 + threat.length, ")");
  }

  // `state` is the position after the attacker's move number `played`, and he
  // needs at most `moves` more.
  void PrintBelow(const api::State& state, int played, int moves, int level) {
    if (!out_) return;
    const std::vector<api::Answer> answers =
        tree_.Answers(state, played, moves);
    Answers listed;
    while (listed.size() < answers.size() && !tree_.IsCutAt(listed.size())) {
      listed.push_back(&answers[listed.size()]);
    }
    // Defences can share a line only if no deeper lines follow them.
    const auto goes_on = [&](const api::Answer& each) {
      return each.answer && each.moves > 1 && played < tree_.Depth();
    };
    const auto label = [&](const api::Answer& each) -> std::string {
      if (AnotherDefenderFollows(each) || goes_on(each)) return "";
      return each.answer ? each.answer->name : "lost";
    };
    const std::string indent(4 * level, ' ');
    for (const Answers& group : Grouped(listed, label)) {
      const api::Answer& first = *group.front();
      PrintGroup(state, group, played, indent);
      if (AnotherDefenderFollows(first)) {
        PrintBelow(*After(state, first.defence), played, first.moves,
                   level + 1);
      } else if (first.answer && goes_on(first)) {
        PrintBelow(*After(*After(state, first.defence), *first.answer),
                   played + 1, first.moves - 1, level + 1);
      }
    }
    if (!answers.empty() && answers.back().omitted > 0) {
      out_ << indent << answers.back().omitted
           << " more defences, none longer, are too many to list\n";
    }
  }

  // With commas between them.
  static std::vector<std::string> Defences(const api::State& state,
                                           const Answers& group) {
    std::vector<std::string> names;
    for (const api::Answer* each : group) {
      if (!names.empty()) names.back() += ",";
      names.push_back(InLine(state.Mover(), each->defence));
    }
    return names;
  }

  void PrintGroup(const api::State& state, const Answers& group, int played,
                  const std::string& indent) {
    std::vector<std::string> parts = Defences(state, group);
    parts.back() += "  " + Sequel(group, played);
    const bool has_number = !IsColumn(group.front()->defence);
    out_ << Wrapped(indent + (has_number ? absl::StrCat(played, "... ") : ""),
                    parts);
    PrintDuals(state, group, played, indent + "     ");
  }

  void PrintDuals(const api::State& state, Answers group, int played,
                  const std::string& indent) {
    constexpr size_t kMaxLines = 3;
    const size_t defences = group.size();
    std::erase_if(group, [](const auto* each) { return each->duals.empty(); });
    const auto names = [&](const api::Answer& each) {
      return absl::StrJoin(each.duals, " ", [](std::string* text, auto& move) {
        text->append(move.name);
      });
    };
    const std::vector<Answers> alike = Grouped(group, names);
    if (alike.size() > kMaxLines) return CountDuals(state, group, indent);
    for (const Answers& same : alike) {
      const std::vector<api::Move>& duals = same.front()->duals;
      const std::string head = indent + (duals.size() > 1 ? "duals" : "dual");
      if (same.size() == defences) {
        out_ << head << ": " << Attacks(played + 1, duals) << '\n';
        continue;
      }
      std::vector<std::string> parts = Defences(state, same);
      parts.back() += ":";
      parts.push_back(Attacks(played + 1, duals));
      out_ << Wrapped(head + " after ", parts);
    }
  }

  // Where so many differ that a list would hide the solution.
  void CountDuals(const api::State& state, const Answers& group,
                  const std::string& indent) {
    std::vector<std::string> parts;
    for (const api::Answer* each : group) {
      parts.push_back(
          absl::StrCat(InLine(state.Mover(), each->defence), " (",
                       each->duals.size() == 1
                           ? InLine(tree_.Root().Mover(), each->duals.front())
                           : absl::StrCat(each->duals.size(), " duals"),
                       ")"));
    }
    out_ << Wrapped(indent + "duals after ", parts, ", ");
  }

  // What follows the defences of a group, of which the first is the longest.
  std::string Sequel(const Answers& group, int played) const {
    const api::Answer& first = *group.front();
    if (first.moves == 0) return "(loses at once)";
    const std::string answer =
        first.answer ? Attacks(played + 1, {*first.answer}) + "  " : "";
    if (first.answer && first.moves == 1) {
      return absl::StrCat(answer, "(", Verb(), ")");
    }
    return absl::StrCat(
        answer, "(", first.answer ? "" : tree_.Root().Mover().name + " ",
        Verb(), first.moves == group.back()->moves ? " on" : " by", " move ",
        played + first.moves, ")");
  }

  void PrintTries() {
    const std::vector<analysis::Try> tries = tree_.Tries();
    if (!tries.empty()) out_ << "\nTries, which fail to one defence only:\n";
    const api::State& root = tree_.Root();
    const api::Seat next =
        root.SeatAt((root.Mover().index + 1) % root.Players());
    for (const auto& [move, defence] : tries) {
      out_ << "    " << Attacks(1, {move}) << "?  "
           << (IsColumn(move) ? "" : "1... ") << InLine(next, defence) << "!\n";
    }
  }

  void PrintDualsOfLine() {
    const char* heading = "\nDuals in the main line:\n";
    int ply = 0;
    for (const std::vector<api::Move>& duals : tree_.DualsOfLine()) {
      const int number = 1 + (ply++ / tree_.Root().Players());
      if (duals.empty()) continue;
      out_ << std::exchange(heading, "") << "    "
           << (IsColumn(duals.front()) ? absl::StrCat("on move ", number, ", ")
                                       : "")
           << Attacks(number, duals) << '\n';
    }
  }

  analysis::ProofTree& tree_;
  std::ostream& out_;
};

}  // namespace

void PrintTree(analysis::ProofTree& tree, std::ostream& out) {
  TreeText(tree, out).Print();
}

}  // namespace vierer::cli
