#include "engine/gipf/parse/turn_text.h"

#include <algorithm>

#include "absl/status/status.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/strip.h"
#include "base/errors.h"
#include "base/words.h"
#include "engine/gipf/names.h"

namespace vierer::gipf {
namespace {

using base::Error;

constexpr absl::string_view kJoiners = ";,-";

// Drops what stands before a turn as its number: "12.", "12...", "12)". A
// reserve in brackets goes the same way, even with a bracket missing.
absl::string_view WithoutNumber(absl::string_view word) {
  return word.substr(
      std::min(word.find_first_not_of("0123456789.()[]"), word.size()));
}

// The spots from `a` to `b`, if they share a line.
Bits SpotsBetween(Point a, Point b) {
  const Bits ends = a.Mask() | b.Mask();
  for (const Bits line : kLinesThrough[*Each(ends)]) {
    if ((line & ends) == ends) {
      return line & ((2 * Highest(ends)) - Lowest(ends));
    }
  }
  return 0;
}

// A recursive descent over
//
//   turn    = {removal} [push {removal}]
//   removal = "x" {piece ["-" piece]}
//   piece   = ["g"] spot ["*"]
//   push    = ["g"] (spot | dot ["-"] point)
//
// where ";" and "," are optional wherever the compact form can do without.
class Parser {
 public:
  explicit Parser(absl::string_view lower_case) : rest_(lower_case) {}

  absl::StatusOr<TurnText> Turn() {
    TurnText turn;
    VIERER_TRY(ReadRemovals(turn.before));
    if (rest_.empty()) return turn;
    VIERER_TRY(ReadPush(turn.push.emplace()));
    VIERER_TRY(ReadRemovals(turn.after));
    if (!rest_.empty()) return Error("turn-left-over", rest_);
    return turn;
  }

 private:
  bool Skip(absl::string_view sign) {
    return absl::ConsumePrefix(&rest_, sign);
  }

  bool AtDot() const {
    absl::string_view ahead = rest_;
    const absl::StatusOr<MarkedPoint> next = ConsumePoint(ahead);
    return next.ok() && next->point.IsDot();
  }

  absl::Status ReadPush(PushText& push) {
    VIERER_TRY_ASSIGN(const MarkedPoint from, ConsumePoint(rest_));
    push.piece = from.gipf ? Piece::kGipf : Piece::kSingle;
    push.from = from.point;
    if (Skip("-") || (push.from.IsDot() && !rest_.empty() &&
                      absl::ascii_isalpha(rest_[0]) && rest_[0] != 'x')) {
      VIERER_TRY_ASSIGN(const MarkedPoint towards, ConsumePoint(rest_));
      if (towards.gipf) return Error("misplaced-g");
      push.towards = towards.point;
    }
    return absl::OkStatus();
  }

  absl::Status ReadRemovals(RemovalText& removal) {
    for (Skip(";"); Skip("x"); Skip(";")) {
      removal.lists.push_back(0);
      while (!rest_.empty() && rest_[0] != ';' && rest_[0] != 'x' && !AtDot()) {
        VIERER_TRY(ReadPieceOrRow(removal));
        Skip(",");
      }
    }
    return absl::OkStatus();
  }

  absl::Status ReadPieceOrRow(RemovalText& removal) {
    VIERER_TRY_ASSIGN(const Point first, ReadPiece(removal));
    if (!Skip("-")) {
      removal.listed |= first.Mask();
      removal.lists.back() |= first.Mask();
      return absl::OkStatus();
    }
    VIERER_TRY_ASSIGN(const Point last, ReadPiece(removal));
    removal.rows.push_back(SpotsBetween(first, last));
    if (Count(removal.rows.back()) < 4) {
      return Error("not-ends-of-row", first.Name(), last.Name());
    }
    return absl::OkStatus();
  }

  absl::StatusOr<Point> ReadPiece(RemovalText& removal) {
    VIERER_TRY_ASSIGN(const MarkedPoint piece, ConsumePoint(rest_));
    const Bits spot = piece.point.Mask();
    if (spot == 0) return Error("removal-names-dot", piece.point.Name());
    if (piece.gipf) removal.marked_gipf |= spot;
    if (Skip("*")) removal.marked_theirs |= spot;
    removal.listed |= removal.marked_gipf;
    return piece.point;
  }

  absl::string_view rest_;
};

}  // namespace

std::vector<std::string> SplitTurns(absl::string_view text) {
  const std::string plain = absl::StrReplaceAll(text, {{"–", "-"},
                                                       {"—", "-"},
                                                       {"−", "-"},
                                                       {"‑", "-"},
                                                       {"×", "x"},
                                                       {":", ";"},
                                                       {"…", "."},
                                                       {"!", " "},
                                                       {"?", " "},
                                                       {"(", " ("},
                                                       {"[", " ["}});
  std::vector<std::string> turns;
  bool in_other_names = false;  // As solve prints them: "(= a5-c5)".
  for (absl::string_view word : base::Words(plain, " \t\r\n/")) {
    if (in_other_names || absl::StartsWith(word, "(=")) {
      in_other_names = !absl::EndsWith(word, ")");
      continue;
    }
    if (word == "1-0" || word == "0-1") continue;
    word = WithoutNumber(word);
    if (word.empty()) continue;
    if (turns.empty() || !(absl::StrContains(kJoiners, word.front()) ||
                           absl::StrContains(kJoiners, turns.back().back()))) {
      turns.emplace_back();
    }
    absl::StrAppend(&turns.back(), word);
  }
  if (in_other_names) turns.emplace_back("(=");  // Never closed, so an error.
  return turns;
}

absl::StatusOr<TurnText> ParseTurnText(absl::string_view turn) {
  return Parser(absl::AsciiStrToLower(turn)).Turn();
}

}  // namespace vierer::gipf
