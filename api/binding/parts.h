// The parts of a game beside its rules. Each State has one of each, and
// api/game.h, api/views.h and api/searcher.h describe what the methods do.

#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "api/game.h"
#include "api/searcher.h"
#include "api/views.h"
#include "base/message.h"

namespace vierer::api {

// The changes that concern both the state and the record.
class Editor {
 public:
  virtual ~Editor() = default;
  virtual absl::Status PlayMoveList(absl::string_view list, Record& record) = 0;
  virtual absl::Status SetPlayers(int players, Record& record) = 0;
  virtual void SetFirstColumn(int first_column, Record& record) = 0;
  virtual absl::Status SetGoal(absl::string_view text, Record& record) = 0;
};

class Views {
 public:
  virtual ~Views() = default;
  virtual Board GetBoard() const = 0;
  virtual Grid GetGrid() const = 0;
  virtual std::vector<Stroke> Strokes() const = 0;
  virtual Primer GetPrimer() const = 0;
  virtual std::vector<base::Message> Flaws() const = 0;
  virtual Diagram GetDiagram(const Record& record) const = 0;
  virtual std::string ProblemFile(const Record& record) const = 0;
  virtual std::string RecordFile(const Record& record) const = 0;
};

class Searches {
 public:
  virtual ~Searches() = default;
  virtual PerftCount Perft(int depth, const Limits& limits) const = 0;
  virtual Solution Solve(const Task& task, const Limits& limits,
                         search::TableStore& store) const = 0;
  virtual Solution SolveAfterPass(const Task& task, const Limits& limits,
                                  search::TableStore& store) const = 0;
  virtual MoveValues RateMoves(const std::vector<Move>& moves, const Task& task,
                               const Limits& limits,
                               search::TableStore& store) const = 0;
  virtual Refutation Refute(const Attack& attack, size_t max_count,
                            const Limits& limits,
                            search::TableStore& store) const = 0;
  virtual std::optional<std::vector<Answer>> AnswerDefences(
      const Attack& attack, Keys keys, const Limits& limits,
      search::TableStore& store) const = 0;
  virtual Analysis Analyse(const Question& question,
                           const Evaluation& evaluation, const Limits& limits,
                           search::TableStore& store) const = 0;
  virtual int TurnsExpected() const = 0;
  virtual EloScale Scale() const = 0;
};

}  // namespace vierer::api
