// What the exact searches are asked, and what they answer, for any type of
// move.

#ifndef VIERER_SEARCH_SOLUTION_H_
#define VIERER_SEARCH_SOLUTION_H_

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace vierer::search {

enum class Keys : uint8_t { kAll, kOne, kNone };

// A composed position can have hundreds of thousands of keys or defences. So
// many are listed, and the others only counted.
inline constexpr size_t kMostListed = 1000;

struct Progress {
  int moves = 0;           // The length being tried.
  size_t first_moves = 0;  // Zero if they are not tried one by one.
  size_t decided = 0;      // Of those first moves.
  uint64_t nodes = 0;
  bool loss = false;  // The length is that of the opponent's win.
  bool keys = false;  // The result is known, and its keys are being sought.
};

struct Task {
  std::optional<int> max_moves = std::nullopt;
  Keys keys = Keys::kAll;
  // Called thousands of times a second, on the thread that called the solver.
  std::function<void(const Progress&)> on_progress = nullptr;
  // Only who wins is asked, not how soon. Then the keys are all moves that keep
  // the result, and there is no line. A game that may go on for ever is solved
  // no sooner for it, and gives the whole answer.
  bool weak = false;
  // What the opening book has proved is not proved again.
  bool book = false;
};

enum class Result : uint8_t {
  kWin,      // The mover forces a win.
  kNone,     // He cannot, within the length asked for.
  kUnknown,  // A limit came first.
  kOver,     // The game is over already.
  kLoss,     // These two only for two players, solved to the game's end.
  kDraw,
};

template <typename Move>
struct Solution {
  Result result = Result::kUnknown;
  // The winner's own turns. With kNone and kUnknown, the length ruled out.
  int moves = 0;
  // With kNone: there is no win of any length, for another player forces one.
  bool lost = false;
  // False if a limit came before all keys and the whole line were found.
  bool complete = true;
  std::vector<Move> keys = {};
  std::vector<Move> line = {};  // From the first key, to the game's end.
  uint64_t nodes = 0;
  // With kNone: there is no time or room for any longer win either.
  bool never = false;
  // False after a weak search: then `moves` is only an upper bound.
  bool shortest = true;
  // With kUnknown: kWin or kLoss, if all that is missing is how soon.
  Result proved = Result::kUnknown;
  // Pascal Pons' score, for two players on a plain rectangle.
  std::optional<int> score = std::nullopt;
  size_t keys_omitted = 0;  // So many more were found than `keys` lists.
};

// The attacker's quickest way on after one defence.
template <typename Move>
struct Answer {
  Move defence;
  // None if the defence ends the game, or another defender moves next.
  std::optional<Move> answer = std::nullopt;
  int moves = 0;  // The attacker's turns to the win, the answer among them.
  // In the last of a list: so many more defences are left out, none longer.
  size_t omitted = 0;
};

// Whether a defender can hold out for longer than the attacker claims.
template <typename Move>
struct Refutation {
  bool decided = false;  // If not, a limit came first.
  std::optional<Move> defence = std::nullopt;
};

struct PerftCount {
  uint64_t sequences = 0;
  bool complete = true;  // If not, a limit came first and there are more.
};

}  // namespace vierer::search

#endif  // VIERER_SEARCH_SOLUTION_H_
