// A tiny game with three players, draws and undo shows that the searches need
// only the concepts.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <cstdint>
#include <set>
#include <span>
#include <vector>

#include "base/large_pages.h"
#include "engine/game.h"
#include "search/common/estimates.h"
#include "search/common/guide.h"
#include "search/common/perft.h"
#include "search/play/analyser.h"
#include "search/play/levels.h"
#include "search/solution.h"
#include "search/solver/prover.h"
#include "search/solver/solver.h"
#include "search/table/proof_table.h"
#include "tests/support/minimax.h"

namespace vierer::search {
namespace {

// Players take free cells of a strip; two adjacent ones win. With a handicap,
// the others may take only the lowest free cell.
struct Strip {
  static constexpr int kCells = 9;
  static constexpr int kFree = -1;

  struct Position {
    std::array<int, kCells> owners = {kFree, kFree, kFree, kFree, kFree,
                                      kFree, kFree, kFree, kFree};
    int ply = 0;
    bool handicap = false;
  };
  using Move = int;

  struct Generator {
    template <typename Visit>
    bool ForEachMove(const Position& position, const Visit& visit) {
      if (OutcomeOf(position).IsOver()) return kGoOn;
      for (int cell = 0; cell < kCells; ++cell) {
        if (position.owners[cell] != kFree) continue;
        if (visit(cell)) return kStop;
        if (position.handicap && Mover(position) != 0) break;
      }
      return kGoOn;
    }
  };

  static int Players(const Position& /*position*/) { return 3; }
  static Player Mover(const Position& position) { return position.ply % 3; }
  static Outcome OutcomeOf(const Position& position) {
    for (int cell = 1; cell < kCells; ++cell) {
      const int owner = position.owners[cell];
      if (owner != kFree && owner == position.owners[cell - 1]) {
        return Outcome::WinFor(owner);
      }
    }
    return position.ply == kCells ? Outcome::Draw() : Outcome::Undecided();
  }
  static void Play(Position& position, Move cell) {
    position.owners[cell] = position.ply++ % 3;
  }
  static void Undo(Position& position, Move cell) {
    position.owners[cell] = kFree;
    --position.ply;
  }
};
static_assert(UndoingGame<Strip>);

struct StripProver {
  using Game = Strip;
  struct Cutoffs {};
  static constexpr int kMaxTurns = 3;

  StripProver(ProverContext /*context*/, Cutoffs /*cutoffs*/) {}
  static bool Wins(const Strip::Position& p, Player attacker, int turns) {
    return MinimaxWins<Strip>(p, attacker, turns);
  }
  static int RatePosition(const Strip::Position& /*p*/, Player /*attacker*/,
                          int /*turns*/) {
    return 0;
  }
};

// It knows nothing beyond the rules.
struct StripGuide {
  using Game = Strip;
  using Position = Strip::Position;
  using List = std::vector<Candidate<int>>;
  static constexpr Tuning kTuning = {};
  static constexpr bool kRepeats = false;

  static uint64_t Key(const Position& p) {
    uint64_t key = 0;
    for (const int owner : p.owners) key = (4 * key) + (owner + 1);
    return base::Scramble(key);
  }
  static int Evaluate(const Position& /*p*/, Player /*player*/) { return 0; }
  static bool WinsAtOnce(const Position& /*p*/) { return false; }
  static bool IsThreatened(const Position& /*p*/) { return false; }
  static void Candidates(const Position& p, List& list) {
    for (const int cell : MovesOf<Strip>(p)) {
      list.push_back({.move = cell, .tag = static_cast<uint16_t>(cell)});
    }
  }
  static void TacticalMoves(const Position& /*p*/, List& /*list*/) {}
  static int Rate(const Position& /*p*/, int /*move*/) { return 0; }
  static void Estimate(Position& p, base::Random& /*random*/,
                       std::span<float> chances) {
    StripGuide guide;
    ChancesByEvaluation(guide, p, chances);
  }
  static int Cost(const Position& /*p*/) { return 1; }
};

Solution<int> Solve(const Strip::Position& position) {
  ProofTable table(
      base::LargePageMemory::Map(ProofTable::kBucketBytes).value());
  return Solver<StripProver>(table, {}).Solve(position, {.max_moves = 3});
}

TEST(ThreePlayers, PerftUndoesItsMoves) {
  // Nobody can have won before the fourth ply; 16 * 7 * 6 games end on it.
  EXPECT_EQ(Perft<Strip>({}, 4).sequences, 9 * 8 * 7 * 6);
  EXPECT_EQ(Perft<Strip>({}, 5, {.threads = 2}).sequences,
            ((9 * 8 * 7 * 6) - (16 * 7 * 6)) * 5);
}

TEST(ThreePlayers, TwoDefendersTogetherStopTwoThreats) {
  EXPECT_EQ(Solve({}).Conclude(), Conclusion::kNone);
}

TEST(ThreePlayers, TheMainLineGivesEveryDefenderHisTurn) {
  const Solution<int> solution = Solve({.handicap = true});
  EXPECT_EQ(solution.moves, 2);
  EXPECT_THAT(solution.keys, testing::ElementsAre(2, 3, 4, 5, 6, 7, 8));
  EXPECT_THAT(solution.line, testing::ElementsAre(2, 0, 1, 3));
}

TEST(ThreePlayers, TheSolverClaimsNoMoreThanItsDeepestSearchProved) {
  ProofTable table(
      base::LargePageMemory::Map(ProofTable::kBucketBytes).value());
  const Solution<int> solution = Solver<StripProver>(table, {}).Solve({}, {});
  EXPECT_EQ(solution.Conclude(), Conclusion::kUnknown);
  EXPECT_EQ(solution.no_win_within, StripProver::kMaxTurns);
}

TEST(ThreePlayers, BothSearchesFindTheWinAgainstAllOthersAndNoOther) {
  for (const Method method : {Method::kAlphaBeta, Method::kMcts}) {
    const Levels unused = {};
    const GameDefaults defaults = {method, unused};
    TableStore store(base::LargePageMemory::Map(1 << 20).value());
    const Job<int> job = {.request = {.nodes = 20'000, .lines = Strip::kCells}};
    std::set<int> keys;
    for (const auto& line :
         Analyse<StripGuide>({.handicap = true}, job, defaults, store).lines) {
      if (line.score.mate == 2) keys.insert(line.moves.front());
    }
    // MCTS stops at any proof of a move, even if it is not the shortest.
    EXPECT_THAT(keys, testing::IsSubsetOf({2, 3, 4, 5, 6, 7, 8}));
    EXPECT_GE(keys.size(), method == Method::kMcts ? 1 : 7);
    store.Forget();
    EXPECT_LE(Analyse<StripGuide>({}, job, defaults, store).lines[0].score.mate,
              0);
  }
}

}  // namespace
}  // namespace vierer::search
