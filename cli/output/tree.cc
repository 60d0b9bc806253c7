#include "cli/output/tree.h"

#include <algorithm>
#include <iostream>
#include <optional>
#include <string>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "cli/output/json.h"

namespace vierer::cli {
namespace {

// Whether another defender moves after this defence.
bool AnotherDefenderFollows(const api::Answer& each) {
  return each.moves > 0 && !each.answer;
}

// What follows a defence to the attacker's move number `played`.
std::string TextAfterDefence(const api::Answer& each, int played) {
  if (each.moves == 0) return "(loses at once)";
  const std::string answer =
      each.answer ? absl::StrCat(played + 1, ". ", each.answer->name, "  ")
                  : "";
  if (each.answer && each.moves == 1) return answer + "(wins)";
  return absl::StrCat(answer, "(wins on move ", played + each.moves, ")");
}

}  // namespace

void TreePrinter::PrintText() {
  for (const api::Move& key : Keys()) {
    if (IsCutAt(&key - Keys().data())) break;
    std::cout << "\n1. " << key.name << '\n';
    PrintTextBelow(*After(state_, key), 1, solution_.moves - 1, 1);
  }
  if (!complete_) std::cout << "Stopped before the tree was whole.\n";
}

void TreePrinter::PrintTextBelow(const api::State& state, int played, int moves,
                                 int level) {
  const std::vector<api::Answer> answers = Answers(state, played, moves);
  size_t width = 0;
  for (const api::Answer& each : answers) {
    width = std::max(width, each.defence.name.size());
  }
  for (const api::Answer& each : answers) {
    if (IsCutAt(&each - answers.data())) break;
    std::cout << absl::StrFormat("%*s%d... %-*s  %s\n", 4 * level, "", played,
                                 static_cast<int>(width), each.defence.name,
                                 TextAfterDefence(each, played));
    if (AnotherDefenderFollows(each)) {
      PrintTextBelow(*After(state, each.defence), played, each.moves,
                     level + 1);
    } else if (each.answer && played < depth_) {
      PrintTextBelow(*After(*After(state, each.defence), *each.answer),
                     played + 1, each.moves - 1, level + 1);
    }
    if (each.omitted > 0) {
      std::cout << std::string(4 * level, ' ') << each.omitted
                << " more defences, none longer, are too many to list\n";
    }
  }
}

void TreePrinter::PrintJsonFields() {
  std::cout << R"("tree":[)";
  const char* separator = "";
  for (const api::Move& key : Keys()) {
    if (IsCutAt(&key - Keys().data())) break;
    std::cout << std::exchange(separator, ",");
    PrintJsonBelow(*After(state_, key), key, 1, solution_.moves - 1);
  }
  std::cout << R"(],"tree_complete":)" << Dump(complete_);
}

void TreePrinter::PrintJsonBelow(const api::State& state, const api::Move& move,
                                 int played, int moves) {
  std::cout << DumpOpen(MoveJson(move));
  PrintJsonDefences(state, played, moves);
  std::cout << '}';
}

void TreePrinter::PrintJsonDefences(const api::State& state, int played,
                                    int moves) {
  std::cout << R"(,"defences":[)";
  const char* separator = "";
  const std::vector<api::Answer> answers = Answers(state, played, moves);
  for (const api::Answer& each : answers) {
    if (IsCutAt(&each - answers.data())) break;
    Json defence = MoveJson(each.defence);
    defence["moves"] = each.moves;
    std::cout << std::exchange(separator, ",") << DumpOpen(defence)
              << R"(,"answer":)";
    if (each.answer) {
      PrintJsonBelow(*After(*After(state, each.defence), *each.answer),
                     *each.answer, played + 1, each.moves - 1);
    } else {
      std::cout << "null";
    }
    if (AnotherDefenderFollows(each)) {
      PrintJsonDefences(*After(state, each.defence), played, each.moves);
    }
    std::cout << '}';
  }
  std::cout << ']';
  if (!answers.empty() && answers.back().omitted > 0) {
    std::cout << R"(,"defences_omitted":)" << answers.back().omitted;
  }
}

bool TreePrinter::IsCutAt(ptrdiff_t index) {
  constexpr ptrdiff_t kAlwaysPrinted = 64;
  if (index < kAlwaysPrinted || !limits_.Reached()) return false;
  complete_ = false;
  return true;
}

std::span<const api::Move> TreePrinter::Keys() const {
  if (solution_.Conclude() != api::Conclusion::kWin) return {};
  return solution_.keys;
}

std::vector<api::Answer> TreePrinter::Answers(const api::State& state,
                                              int played, int moves) {
  if (played > depth_ || moves == 0 || state.Players() == 1 || !std::cout)
    return {};
  std::optional<std::vector<api::Answer>> answers =
      searcher_.AnswerDefences(state, state_.Mover(), moves, limits_);
  if (answers) return *std::move(answers);
  complete_ = false;
  return {};
}

}  // namespace vierer::cli
