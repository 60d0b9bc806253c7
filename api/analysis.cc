#include "api/analysis.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "absl/types/span.h"
#include "api/game.h"
#include "api/naming.h"
#include "api/tables.h"
#include "engine/game.h"
#include "engine/gipf/gipf.h"
#include "engine/gipf/position.h"
#include "engine/gipf/position_string.h"
#include "engine/ng/bits.h"
#include "engine/ng/notation.h"
#include "engine/ng/position.h"
#include "formats/gipf/problem_file.h"
#include "search/analysis.h"
#include "search/common/guide.h"
#include "search/common/root.h"
#include "search/gipf/analysis.h"
#include "search/ng/analysis.h"
#include "search/ng/hand_over.h"

namespace vierer::api {
namespace {

// The networks learn from hasty games, where a lead is often thrown away. In
// the engine's real games it is worth so many times as much, as
// `./dev bench chances` measures.
constexpr double kGipfNetworkWorth = 3.1;
constexpr double kNgNetworkWorth = 1.45;

Score Scaled(Score score, double worth) {
  score.cp = std::clamp(static_cast<int>(std::lround(score.cp * worth)),
                        -search::kMaxCp, search::kMaxCp);
  return score;
}

// These two leave out what is slow to give.
std::vector<Move> BrieflyNamed(const gipf::Position& position,
                               const std::vector<gipf::Position>& moves) {
  return Named(position, moves);
}
std::vector<Move> BrieflyNamed(const ng::Position& position,
                               const std::vector<ng::Cell>& moves) {
  std::vector<Move> named(moves.size());
  for (size_t i = 0; i < moves.size(); ++i) {
    named[i].name = named[i].compact = Name(position, moves[i]);
  }
  return named;
}

template <typename G>
void NameRest(typename G::Position& position,
              const std::vector<typename G::Move>& line,
              std::vector<Move>& named) {
  if (named.size() == line.size()) return;
  WithMove<G>(position, line[named.size() - 1], [&](G::Position& next) {
    named.push_back(BrieflyNamed(next, {line[named.size()]}).front());
    NameRest<G>(next, line, named);
    return kGoOn;
  });
}

// In a composed position one move can have hundreds of names. So only the first
// line keeps its other names, and after a limit the last lines may be left out.
template <typename G>
Analysis NamedAnalysis(typename G::Position position,
                       const search::Analysis<typename G::Move>& found,
                       double worth, const Limits& limits) {
  constexpr size_t kAtOnce = 16;
  constexpr size_t kMostNamesAfterLimit = 2000;
  Analysis analysis = {.lines = {},
                       .depth = found.depth,
                       .nodes = found.nodes,
                       .method = found.method};
  size_t names = 0;
  while (analysis.lines.size() < found.lines.size() &&
         (names < kMostNamesAfterLimit || !limits.Reached())) {
    std::vector<typename G::Move> first_moves;
    for (const auto& line :
         absl::MakeSpan(found.lines).subspan(analysis.lines.size(), kAtOnce)) {
      first_moves.push_back(line.moves.front());
    }
    for (Move& first : BrieflyNamed(position, first_moves)) {
      names += 1 + first.other_names.size();
      if (!analysis.lines.empty())
        first.other_names = std::vector<std::string>();
      const auto& line = found.lines[analysis.lines.size()];
      analysis.lines.push_back({.score = Scaled(line.score, worth),
                                .depth = line.depth,
                                .moves = {std::move(first)},
                                .proved = line.proved,
                                .exact = line.exact});
      NameRest<G>(position, line.moves, analysis.lines.back().moves);
    }
  }
  return analysis;
}

// `job` brings the past and the first moves. `worth` scales the scores.
template <typename G, typename Search>
Analysis Run(const Search& search, double worth,
             const typename G::Position& position,
             search::Job<typename G::Move> job, const Question& question,
             const Limits& limits, Tables& tables) {
  job.request = question.request;
  job.limits = limits;
  if (question.on_progress) {
    job.on_progress = [&](const auto& found) {
      question.on_progress(NamedAnalysis<G>(position, found, worth, limits));
    };
  }
  const auto found = search(position, job, tables.Store());
  Analysis analysis = NamedAnalysis<G>(position, found, worth, limits);
  if (!found.lines.empty() && analysis.lines[0].moves[0].position.empty()) {
    analysis.lines[0].moves[0] =
        Named(position, {found.lines[0].moves[0]}).front();
  }
  return analysis;
}

// The moves of `position` that `is_wanted`, each once.
template <typename G, typename IsWanted>
std::vector<typename G::Move> MovesAmong(const typename G::Position& position,
                                         const IsWanted& is_wanted) {
  std::vector<typename G::Move> moves;
  typename G::Generator().ForEachMove(position, [&](const G::Move& move) {
    if (is_wanted(move)) moves.push_back(move);
    return kGoOn;
  });
  return moves;
}

}  // namespace

Analysis Analyse(const gipf::Problem& record, const Question& question,
                 const Limits& limits, Tables& tables) {
  const gipf::Position& now = record.history.back();
  search::Job<gipf::Position> job = {.past = gipf::PastOf(record.history)};
  std::set<gipf::Position> wanted;
  for (const Move& move : question.search_moves) {
    const auto parsed = gipf::ParsePosition(move.position);
    if (parsed.ok()) wanted.insert(*parsed);
  }
  if (!wanted.empty()) {
    job.search_moves = MovesAmong<gipf::Gipf>(
        now, [&](const gipf::Position& move) { return wanted.contains(move); });
  }
  const auto search = [&](const auto& position, const auto& its_job,
                          search::TableStore& store) {
    return gipf::Analyse(position, its_job, store,
                         question.evaluation.Network());
  };
  const double worth = question.evaluation.Network() ? kGipfNetworkWorth : 1;
  return Run<gipf::Gipf>(search, worth, now, std::move(job), question, limits,
                         tables);
}

Analysis Analyse(const ng::Record& record, const Question& question,
                 const Limits& limits, Tables& tables) {
  search::Job<ng::Cell> job = {.past = ng::PastOf(record)};
  std::set<std::string> wanted;
  for (const Move& move : question.search_moves) wanted.insert(move.name);
  if (!wanted.empty()) {
    job.search_moves = MovesAmong<ng::Ng>(record.now, [&](ng::Cell move) {
      return wanted.contains(Name(record.now, move));
    });
  }
  const double worth = ng::IsRatedByNetwork(record.now) ? kNgNetworkWorth : 1;
  return Run<ng::Ng>(ng::AnalyseOrSolve, worth, record.now, std::move(job),
                     question, limits, tables);
}

Budget BudgetFor(const gipf::Problem& record, const GameClock& clock) {
  return search::BudgetFor(clock, gipf::TurnsExpected(record.history.back()));
}

Budget BudgetFor(const ng::Record& record, const GameClock& clock) {
  return search::BudgetFor(clock, ng::TurnsExpected(record.now));
}

}  // namespace vierer::api
