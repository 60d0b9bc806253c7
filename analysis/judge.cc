#include "analysis/judge.h"

#include <algorithm>
#include <cstddef>
#include <limits>
#include <memory>
#include <utility>

#include "engine/goal.h"

namespace vierer::analysis {
namespace {

using api::Conclusion;

class Referee {
 public:
  Referee(const api::State& state, const api::Move& move,
          const Standard& standard, const api::Limits& limits,
          api::Searcher& searcher)
      : state_(state),
        move_(move),
        after_(After(state, move)),
        standard_(standard),
        limits_(limits),
        searcher_(searcher) {}

  Judgement JudgeDefence() {
    const int moves = standard_.task.max_moves.value_or(1);
    Judgement judgement = {.value = ValueWithin(moves), .moves = moves};
    const Conclusion result = judgement.value.Conclude();
    if (result == Conclusion::kUnknown) return judgement;
    const bool fails = result == Conclusion::kLoss;
    judgement.ruling = fails ? Ruling::kFails : Ruling::kKey;
    judgement.refutation = {.decided = true};
    if (!fails || after_->End()) return judgement;
    judgement.defence = WinningReply(judgement.value);
    if (HasTooManyMoves(*after_)) {
      judgement.refutation.decided = false;
      return judgement;
    }
    for (const api::MoveValue& reply :
         searcher_.RateMoves(*after_, after_->Moves(), TaskFor(moves), limits_)
             .values) {
      judgement.refutation.decided &= reply.IsComplete();
      if (reply.Succeeds()) judgement.refutation.defences.push_back(reply.move);
    }
    return judgement;
  }

  Judgement JudgeAttack() {
    std::optional<int> length = standard_.task.max_moves;
    Judgement judgement = {.value = ValueWithin(length)};
    if (standard_.task.aim == Aim::kBestMove &&
        IsAsGoodAsAny(judgement.value, standard_.solution)) {
      return {judgement.value,
              {.decided = true},
              Ruling::kKey,
              judgement.value.moves};
    }
    if (judgement.value.Succeeds()) {
      judgement.refutation.decided = true;
    } else if (judgement.value.IsComplete()) {
      judgement.refutation = Refute(length, api::kMaxListed);
    }
    api::MoveValue value = judgement.value;
    while (Rule(value, length, judgement) && length &&
           length != standard_.longest) {
      length = standard_.longest ? std::optional(*length + 1) : std::nullopt;
      value = ValueWithin(length);
    }
    const bool is_open =
        standard_.solution.Conclude() == Conclusion::kUnknown &&
        judgement.value.Conclude() == Conclusion::kNone;
    if (is_open && judgement.ruling == Ruling::kFails && !judgement.never) {
      judgement.ruling = Ruling::kUnknown;
    }
    return judgement;
  }

 private:
  api::Task TaskFor(std::optional<int> length) const {
    const bool captures = standard_.task.aim == Aim::kCapture;
    return {.max_moves = length,
            .keys = api::Keys::kNone,
            .book = standard_.task.book,
            .aim = captures ? Aim::kCapture : Aim::kWin};
  }

  api::MoveValue ValueWithin(std::optional<int> length) {
    return searcher_.RateMoves(state_, {move_}, TaskFor(length), limits_)
        .values.front();
  }

  // The replies that leave the move no win of that length, or of any.
  api::Refutation Refute(std::optional<int> length, size_t max_count) {
    if (after_->End() || state_.Players() == 1 || length == 0) {
      return {.decided = true};
    }
    const api::Task task = TaskFor(length);
    const int moves = length.value_or(std::numeric_limits<int>::max()) - 1;
    return searcher_.Refute(*after_,
                            {state_.Mover(), moves, task.aim, task.book},
                            max_count, limits_);
  }

  std::optional<api::Move> DefenceAgainst(std::optional<int> length) {
    const std::vector<api::Move> defences = Refute(length, 1).defences;
    if (defences.empty()) return std::nullopt;
    return defences.front();
  }

  // The opponent's quickest. Requires a loss.
  std::optional<api::Move> WinningReply(const api::MoveValue& value) {
    api::Task task = TaskFor(value.moves);
    task.keys = api::Keys::kOne;
    const std::vector<api::Move> keys =
        searcher_.Solve(*after_, task, limits_).keys;
    if (keys.empty()) return std::nullopt;
    return keys.front();
  }

  // Rules on the move's value within `length`. True if a longer win may exist.
  bool Rule(const api::MoveValue& value, std::optional<int> length,
            Judgement& judgement) {
    if (value.Succeeds()) {
      judgement.moves = value.Length();
      judgement.ruling = Rank(judgement.moves);
      judgement.defence = judgement.ruling == Ruling::kSlower
                              ? DefenceAgainst(judgement.moves - 1)
                              : std::nullopt;
      return false;
    }
    if (!value.IsComplete()) {
      judgement.moves = std::max(judgement.moves, value.no_win_within);
      return false;
    }
    // A loss rules out every length.
    const bool loses = value.result == api::Result::kLoss;
    if (loses) length = standard_.longest;
    std::optional<api::Move> defence =
        loses ? WinningReply(value) : DefenceAgainst(length);
    if (!defence && judgement.defence) return false;  // Time has run out.
    judgement.ruling = Ruling::kFails;
    judgement.moves = length.value_or(0);
    judgement.never = !length || (after_->End() && length != 0);
    judgement.defence = std::move(defence);
    return !judgement.never && !loses;
  }

  // For a move that succeeds in `moves`, and no sooner.
  Ruling Rank(int moves) {
    const api::Solution& solution = standard_.solution;
    if (solution.Succeeds()) {
      return moves == solution.Length() ? Ruling::kKey : Ruling::kSlower;
    }
    const api::Solution sooner =
        searcher_.Solve(state_, TaskFor(moves - 1), limits_);
    if (sooner.Conclude() == Conclusion::kUnknown) return Ruling::kUnknown;
    return sooner.Succeeds() ? Ruling::kSlower : Ruling::kKey;
  }

  const api::State& state_;
  const api::Move& move_;
  std::unique_ptr<api::State> after_;
  const Standard& standard_;
  const api::Limits& limits_;
  api::Searcher& searcher_;
};

}  // namespace

bool HasTooManyMoves(const api::State& state) {
  return api::Perft(state, 1, {}).sequences > kMaxRatedMoves;
}

bool IsAsGoodAsAny(const api::MoveValue& value, const api::Solution& solution) {
  return value.HasExactLength() && solution.HasAnswer() &&
         value.result == solution.result && value.moves == solution.moves;
}

Judgement Judge(const api::State& state, const api::Move& move,
                const Standard& standard, const api::Limits& limits,
                api::Searcher& searcher) {
  Referee referee(state, move, standard, limits, searcher);
  return IsDefensive(standard.task.aim) ? referee.JudgeDefence()
                                        : referee.JudgeAttack();
}

}  // namespace vierer::analysis
