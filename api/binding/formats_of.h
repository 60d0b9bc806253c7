// The editor and the views of any binding.

#pragma once

#include <string>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "api/binding/binding.h"
#include "api/binding/parts.h"
#include "base/errors.h"

namespace vierer::api {

template <Binding B>
B::Problem ProblemOf(const typename B::History& history, const Record& record) {
  typename B::Problem problem = B::ProblemOf(history);
  static_cast<Record&>(problem) = record;
  return problem;
}

template <Binding B>
class EditorOf final : public Editor {
 public:
  explicit EditorOf(B::History& history) : history_(history) {}

  absl::Status PlayMoveList(absl::string_view list, Record& record) override {
    typename B::Problem problem = ProblemOf<B>(history_, record);
    VIERER_TRY(B::PlayMoveList(list, problem));
    Keep(std::move(problem), record);
    return absl::OkStatus();
  }
  absl::Status SetPlayers(int players, Record& record) override {
    typename B::Problem problem = ProblemOf<B>(history_, record);
    VIERER_TRY(B::SetPlayers(players, problem));
    Keep(std::move(problem), record);
    return absl::OkStatus();
  }
  void SetFirstColumn(int first_column, Record& record) override {
    typename B::Problem problem = ProblemOf<B>(history_, record);
    B::SetFirstColumn(first_column, problem);
    Keep(std::move(problem), record);
  }
  absl::Status SetGoal(absl::string_view text, Record& record) override {
    VIERER_TRY_ASSIGN(record.goal, B::ParseGoal(text, B::ProblemOf(history_)));
    return absl::OkStatus();
  }

 private:
  void Keep(B::Problem problem, Record& record) {
    history_ = std::move(B::HistoryOf(problem));
    record = std::move(problem);
  }

  B::History& history_;
};

template <Binding B>
class ViewsOf final : public Views {
 public:
  explicit ViewsOf(const B::History& history) : history_(history) {}

  Board GetBoard() const override { return B::BoardOf(B::Now(history_)); }
  Grid GetGrid() const override { return B::GridOf(B::Now(history_)); }
  std::vector<Stroke> Strokes() const override {
    return B::Strokes(B::Now(history_));
  }
  Primer GetPrimer() const override { return B::PrimerFor(B::Now(history_)); }
  std::vector<base::Message> Flaws() const override {
    return B::Flaws(B::Now(history_));
  }
  Diagram GetDiagram(const Record& record) const override {
    return B::DiagramOf(ProblemOf<B>(history_, record));
  }
  std::string ProblemFile(const Record& record) const override {
    return B::ProblemFile(ProblemOf<B>(history_, record));
  }
  std::string RecordFile(const Record& record) const override {
    return B::RecordFile(ProblemOf<B>(history_, record));
  }

 private:
  const B::History& history_;
};

}  // namespace vierer::api
