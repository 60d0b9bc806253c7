// One thread's alpha-beta below the root: principal variation search (Marsland
// and Campbell, 1982) with a transposition table, reverse futility pruning,
// late move reductions and quiescence search.
//
// There are two sides: the root's mover, and all others together (the paranoid
// search of Sturtevant and Korf, 2000). A value is that of the side to move.
//
// A position counts as lost only if all its moves were tried, and no pruning
// returns a mate value. So a win that the search reports can be forced.

#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "base/random.h"
#include "engine/game.h"
#include "search/alpha_beta/history.h"
#include "search/alpha_beta/reductions.h"
#include "search/alpha_beta/transposition_table.h"
#include "search/alpha_beta/value.h"
#include "search/common/busy_set.h"
#include "search/common/guide.h"
#include "search/common/node_counter.h"
#include "search/common/repetition_history.h"
#include "search/common/root.h"

namespace vierer::search::alpha_beta {

struct Window {
  int alpha = -kInfinite;
  int beta = kInfinite;

  Window Negated() const { return {.alpha = -beta, .beta = -alpha}; }
  Window Null() const { return {.alpha = alpha, .beta = alpha + 1}; }
};

template <Guide K>
class Searcher {
 public:
  using G = K::Game;
  using Position = G::Position;
  using Move = G::Move;

  // `busy` is null for a single thread.
  Searcher(const K& guide, Position root, const Past<Move>& past,
           TranspositionTable& table, BusySet* busy, NodeCounter& counter)
      : guide_(guide),
        root_(std::move(root)),
        root_player_(G::Mover(root_)),
        // With more than two players, a value depends on the root's mover.
        salt_(G::Players(root_) > 2 ? base::Scramble(root_player_ + 1) : 0),
        cost_(K::Cost(root_)),
        table_(table),
        busy_(busy),
        counter_(counter),
        repetitions_(past) {
    repetitions_.Push(K::Key(root_));
  }

  // The value of a root move, which is the `index`th to be tried. It is exact
  // if it lies inside the window, and then Continuation() is the line after it.
  int TryFirstMove(const Move& move, int index, int lag, Window window,
                   int depth) {
    const int reduction = reductions_.RootReduction(depth, index, lag);
    return Try<true>(root_, move, index == 0, window, depth - 1, reduction, 0);
  }
  const std::vector<Move>& Continuation() const { return frames_[1].line; }
  // A line with a mate value can stop before the game ends: at the horizon, or
  // before a win in one that was not played. This adds the missing moves.
  // `depth` is that of the search which found the line.
  void ExtendToMate(std::vector<Move>& line, int value, int depth) {
    ExtendFrom(root_, 0, line, value, depth);
  }
  int EvaluateRoot() { return Evaluate(root_); }

 private:
  static constexpr int kMaxQuiescencePlies = 8;
  // From this depth on, threads share out the moves of a node.
  static constexpr int kMinSplitDepth = 2;

  // The buffers of one ply, so that no node allocates.
  struct Frame {
    std::vector<Candidate<Move>> moves;
    std::vector<int> deferred;  // Indices of moves that another thread had.
    std::vector<Move> line;
    int deficit = 0;       // It adds to the surprise of each move.
    uint8_t previous = 0;  // The tag of the move that led here.
  };

  struct Best {
    int value = -kInfinite;
    std::optional<uint16_t> tag = std::nullopt;  // If it beat alpha.
  };

  // Plays the line from `ply` on, and lengthens it. `value` is the root's.
  void ExtendFrom(Position& position, int ply, std::vector<Move>& line,
                  int value, int depth) {
    if (ply == std::ssize(line)) {
      const std::optional<Move> move = MoveToMate(position, ply, value, depth);
      if (!move) return;
      line.push_back(*move);
    }
    WithMove<G>(position, Move(line[ply]), [&](Position& next) {
      const uint64_t key = K::Key(next);
      if (G::OutcomeOf(next).IsOver() || repetitions_.IsDraw(key) ||
          ply + 1 >= kMaxPly) {
        return kStop;
      }
      repetitions_.Push(key);
      ExtendFrom(next, ply + 1, line, value, depth);
      repetitions_.Pop();
      return kGoOn;
    });
  }

  // A move that leads to the mate of `value`, which is the root's. The table
  // nearly always has one, so the searches begin at depth 1. If the loser has
  // none, he plays his longest defence, and `value` is updated.
  std::optional<Move> MoveToMate(Position& position, int ply, int& value,
                                 int depth) {
    const bool side = SideOf(G::Mover(position));
    const int sign = side ? 1 : -1;
    const int wanted = sign * value;
    ListMoves(position, table_.Find(K::Key(position) ^ salt_), 0, ply);
    std::vector<Candidate<Move>>& moves = frames_[ply].moves;
    std::ranges::stable_sort(moves, std::greater(), &Candidate<Move>::order);
    for (int left = 1; left <= depth + kMaxQuiescencePlies; ++left) {
      std::optional<Move> best;
      int best_value = -kInfinite;
      for (const Candidate<Move>& each : moves) {
        const int found = WithMove<G>(position, each.move, [&](Position& next) {
          return SearchFor<false>(
              side, next, {.alpha = wanted - 1, .beta = wanted}, left, ply + 1);
        });
        if (counter_.Stopped()) return std::nullopt;
        if (found >= wanted) return each.move;
        if (found > best_value) best = each.move;
        best_value = std::max(best_value, found);
      }
      if (IsLoss(wanted)) {
        value = sign * best_value;
        return best;
      }
    }
    return std::nullopt;
  }

  // `kPv` is for the nodes of the principal variation; all others have a null
  // window.
  template <bool kPv>
  int Search(Position& position, Window window, int depth, int ply) {
    if (kPv) frames_[ply].line.clear();
    counter_.CountNode(cost_);
    if (const Outcome outcome = G::OutcomeOf(position); outcome.IsOver()) {
      return ValueOf(outcome, position, ply);
    }
    const uint64_t key = K::Key(position);
    if (depth > 0) table_.Prefetch(key ^ salt_);
    if (repetitions_.IsDraw(key)) return 0;
    // PV nodes skip this shortcut, so that the line has the winning move.
    if ((!kPv || depth <= 0) && K::WinsAtOnce(position)) return WinAt(ply + 1);
    if (ply >= kMaxPly || depth <= -kMaxQuiescencePlies)
      return Evaluate(position);
    // Mate distance pruning: no mate from here is quick enough to matter.
    if (window.alpha >= WinAt(ply + 1)) return window.alpha;
    if (window.beta <= LossAt(ply + 1)) return window.beta;

    repetitions_.Push(key);
    const int value =
        depth > 0 ? Expand<kPv>(position, key ^ salt_, window, depth, ply)
                  : Quiesce(position, window, depth, ply);
    repetitions_.Pop();
    return value;
  }

  template <bool kPv>
  int Expand(Position& position, uint64_t key, Window window, int depth,
             int ply) {
    // Reverse futility pruning.
    if (!kPv && depth <= Tuned().futility_depth && !IsMate(window.beta) &&
        !K::IsThreatened(position)) {
      const int margin = Tuned().futility_margin * depth;
      const int lower_bound = Evaluate(position) - margin;
      if (lower_bound >= window.beta)
        return std::min(lower_bound + (margin * Tuned().futility_kept / 100),
                        kMaxCp);
    }
    std::optional<Entry> known = table_.Find(key);
    if (known) known->value = ShiftMate(known->value, -ply);
    if (!kPv && known && Decides(*known, window.beta, depth))
      return known->value;

    frames_[ply].deficit = DeficitOf(position, window.alpha);
    ListMoves(position, known, depth, ply);
    Best best = TryMoves<kPv>(position, key, window, depth, ply);
    if (counter_.Stopped()) return 0;
    if (MayBeTruncated(frames_[ply].moves)) {
      best.value = std::max(best.value, -kMaxCp);
    }

    Bound bound = best.tag ? Bound::kExact : Bound::kUpper;
    if (best.value >= window.beta) bound = Bound::kLower;
    table_.Store(key,
                 {.value = static_cast<int16_t>(ShiftMate(best.value, ply)),
                  .tag = best.tag.value_or(0),
                  .depth = static_cast<uint8_t>(depth),
                  .bound = bound,
                  .has_move = best.tag.has_value()});
    return best.value;
  }

  // A node that is far below alpha will hardly reach it by an unlikely move.
  int DeficitOf(const Position& position, int alpha) {
    constexpr int kMaxDeficit = 400;
    if (Tuned().deficit_weight == 0 || IsMate(alpha) ||
        K::IsThreatened(position))
      return 0;
    return std::clamp(alpha - Evaluate(position), 0, kMaxDeficit) *
           Tuned().deficit_weight / 100;
  }
  int SurpriseOf(const Candidate<Move>& candidate, int ply) const {
    return frames_[ply].deficit - candidate.order;
  }

  // True if the entry gives a cut-off. A mate value holds at any depth.
  static bool Decides(const Entry& known, int beta, int depth) {
    const bool deep = known.depth >= depth;
    return (known.Reaches(beta) && (deep || IsWin(known.value))) ||
           (known.Misses(beta) && (deep || IsLoss(known.value)));
  }

  // Move ordering: the move from the transposition table first, then the others
  // by the guide's rating and their history, and last those that lose at once.
  void ListMoves(const Position& position, const std::optional<Entry>& known,
                 int depth, int ply) {
    std::vector<Candidate<Move>>& moves = frames_[ply].moves;
    moves.clear();
    K::Candidates(position, moves);
    // A truncated list may have taken long to generate.
    counter_.Spend(
        static_cast<int>(moves.size() / (MayBeTruncated(moves) ? 1 : 16)));
    if (depth >= Tuned().rate_depth) RateAll(guide_, position, moves);
    const History::Context context = ContextOf(position, ply);
    const int tt_move = known && known->has_move ? known->tag : -1;
    for (Candidate<Move>& each : moves) {
      if (each.allows_win) {
        each.order = -kInfinite;
      } else if (each.tag == tt_move) {
        each.order = kInfinite;
      } else if (Tuned().history_weight != 0) {
        each.order += history_.Of(context, each.tag) * Tuned().history_weight /
                      History::kMax;
      }
    }
  }

  // All threads search the first move together. A later one that another thread
  // is searching waits until the end, when the table may have its value.
  template <bool kPv>
  Best TryMoves(Position& position, uint64_t key, Window window, int depth,
                int ply) {
    std::vector<Candidate<Move>>& moves = frames_[ply].moves;
    // An extension: a forced move costs no depth.
    const bool forced =
        std::ranges::count(moves, false, &Candidate<Move>::allows_win) == 1;
    Best best;
    const auto is_last = [&](int index) {
      const int value =
          TryMove<kPv>(position, index, window, depth, forced, ply);
      if (counter_.Stopped()) return true;
      best.value = std::max(best.value, value);
      if (value <= window.alpha) return false;
      window.alpha = value;
      best.tag = moves[index].tag;
      if (kPv) UpdatePv(moves[index].move, ply);
      if (value < window.beta) return false;
      UpdateHistory(position, index, depth, ply);
      return true;
    };
    std::vector<int>& deferred = frames_[ply].deferred;
    deferred.clear();
    for (int index = 0; index < std::ssize(moves); ++index) {
      const Candidate<Move>& each = PickMove(moves, index);
      if (!kPv && !each.tactical && !IsLoss(best.value) &&
          reductions_.Prunes(depth, index, SurpriseOf(each, ply))) {
        break;
      }
      BusySet* const busy =
          index > 0 && depth >= kMinSplitDepth ? busy_ : nullptr;
      const uint64_t task =
          busy != nullptr ? base::Scramble(key + each.tag) : 0;
      if (busy != nullptr && busy->Contains(task)) {
        deferred.push_back(index);
      } else if (const BusySet::Mark mark(busy, task); is_last(index)) {
        return best;
      }
    }
    std::ignore = std::ranges::any_of(deferred, is_last);
    return best;
  }

  // The value of the move at `index`, reduced if it comes late.
  template <bool kPv>
  int TryMove(Position& position, int index, Window window, int depth,
              bool forced, int ply) {
    const Candidate<Move>& each = frames_[ply].moves[index];
    frames_[ply + 1].previous = each.tag;
    if (each.allows_win && (!kPv || index > 0))
      return ValueOfAllowedWin<kPv>(position, ply);
    const int relief = (kPv ? Tuned().pv_relief : 0) +
                       (each.tactical ? Tuned().tactical_relief : 0);
    const int reduction =
        reductions_.Reduction(depth, index, SurpriseOf(each, ply), relief);
    return Try<kPv>(position, each.move, index == 0, window,
                    forced ? depth : depth - 1, reduction, ply);
  }

  // Principal variation search: a move after the first is tested with a null
  // window, at reduced depth first. It is searched again only if it beats
  // alpha.
  template <bool kPv>
  int Try(Position& position, const Move& move, bool first, Window window,
          int depth, int reduction, int ply) {
    const bool side = SideOf(G::Mover(position));
    return WithMove<G>(position, move, [&](Position& next) {
      int value = window.alpha + 1;
      if (reduction > 0 && depth > Tuned().least_depth) {
        value = SearchFor<false>(
            side, next, window.Null(),
            std::max(depth - reduction, Tuned().least_depth), ply + 1);
      }
      if (value > window.alpha && (!kPv || !first)) {
        value = SearchFor<false>(side, next, window.Null(), depth, ply + 1);
      }
      if (kPv && (first || value > window.alpha)) {
        value = SearchFor<true>(side, next, window, depth, ply + 1);
      }
      return value;
    });
  }

  // Quiescence search: only tactical moves, and the mover may stand pat. If he
  // is threatened, all moves are tried instead.
  int Quiesce(Position& position, Window window, int depth, int ply) {
    std::vector<Candidate<Move>>& moves = frames_[ply].moves;
    moves.clear();
    int best = -kInfinite;
    if (K::IsThreatened(position)) {
      K::Candidates(position, moves);
    } else {
      best = Evaluate(position);
      if (best >= window.beta || best + Tuned().delta_margin <= window.alpha)
        return best;
      K::TacticalMoves(position, moves);
    }
    counter_.Spend(static_cast<int>(moves.size() / 16));
    const bool side = SideOf(G::Mover(position));
    const auto search = [&](Position& next) {
      return SearchFor<false>(side, next, window, depth - 1, ply + 1);
    };
    for (int index = 0; index < std::ssize(moves); ++index) {
      window.alpha = std::max(window.alpha, best);
      const Candidate<Move>& each = PickMove(moves, index);
      best = std::max(best, each.allows_win
                                ? ValueOfAllowedWin<false>(position, ply)
                                : WithMove<G>(position, each.move, search));
      if (best >= window.beta || counter_.Stopped()) break;
    }
    return best;
  }

  // The window and the value are those of `side`, whoever is to move.
  template <bool kPv>
  int SearchFor(bool side, Position& position, Window window, int depth,
                int ply) {
    if (counter_.Stopped()) return 0;
    const bool same = SideOf(G::Mover(position)) == side;
    const int value =
        Search<kPv>(position, same ? window : window.Negated(), depth, ply);
    return same ? value : -value;
  }

  // Most nodes need only their first move or two, so the list is not sorted.
  const Candidate<Move>& PickMove(std::vector<Candidate<Move>>& moves,
                                  int index) {
    if (moves.size() > 64) counter_.Spend(static_cast<int>(moves.size() / 64));
    std::iter_swap(moves.begin() + index,
                   std::ranges::max_element(moves.begin() + index, moves.end(),
                                            {}, &Candidate<Move>::order));
    return moves[index];
  }

  // The move at `index` has caused a beta cut-off, and those before it have
  // not.
  void UpdateHistory(const Position& position, int index, int depth, int ply) {
    const std::vector<Candidate<Move>>& moves = frames_[ply].moves;
    if (Tuned().history_weight == 0 || moves[index].tactical) return;
    for (int i = 0; i <= index; ++i) {
      if (moves[i].tactical) continue;
      history_.Update(ContextOf(position, ply), moves[i].tag, depth,
                      i == index);
    }
  }

  void UpdatePv(const Move& move, int ply) {
    std::vector<Move>& line = frames_[ply].line;
    const std::vector<Move>& rest = frames_[ply + 1].line;
    line.assign(1, move);
    line.insert(line.end(), rest.begin(), rest.end());
  }

  // A constant that the compiler knows, unless the guide is being tuned.
  const Tuning& Tuned() const { return TuningOf(guide_); }
  bool SideOf(Player player) const { return player == root_player_; }
  History::Context ContextOf(const Position& position, int ply) const {
    return {.side = SideOf(G::Mover(position)),
            .previous = frames_[ply].previous};
  }

  int Evaluate(const Position& position) {
    const int cp =
        std::clamp(guide_.Evaluate(position, root_player_), -kMaxCp, kMaxCp);
    return SideOf(G::Mover(position)) ? cp : -cp;
  }
  int ValueOf(Outcome outcome, const Position& position, int ply) const {
    if (!outcome.HasWinner()) return 0;
    return SideOf(outcome.Winner()) == SideOf(G::Mover(position)) ? WinAt(ply)
                                                                  : LossAt(ply);
  }
  template <bool kPv>
  int ValueOfAllowedWin(const Position& position, int ply) {
    if (kPv) frames_[ply + 1].line.clear();
    return ValueOf(Outcome::WinFor(NextPlayer<G>(position)), position, ply + 2);
  }

  K guide_;
  Position root_;
  Player root_player_;
  uint64_t salt_;
  int cost_;
  TranspositionTable& table_;
  BusySet* busy_;
  NodeCounter& counter_;
  RepetitionHistory<K::kRepeats> repetitions_;
  History history_;
  std::vector<Frame> frames_{kMaxPly + 2};
  Reductions<K> reductions_{guide_};
};

}  // namespace vierer::search::alpha_beta
