// Judges a move that is claimed to win, as a contest's judge must.

#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "api/searcher.h"
#include "api/state.h"

namespace vierer::analysis {

enum class Ruling : uint8_t {
  kKey,
  kSlower,   // It wins, but another move wins sooner.
  kNoWin,    // Within the length that was looked at.
  kUnknown,  // A limit came first.
};

struct Judgement {
  Ruling ruling = Ruling::kUnknown;
  // The length of its win, the move included; or else the length ruled out.
  int moves = 0;
  bool never = false;  // With kNoWin: it has no win of any length.
  // After this there is no win within `moves`, or with kSlower no sooner one.
  // None if the move ends the game, or its player moves again.
  std::optional<api::Move> defence = std::nullopt;
};

// How much longer than the shortest a win is looked for, in a game that need
// not end.
inline constexpr int kLeeway = 2;

struct Submission {
  api::Move move;
  int shortest = 0;  // No move wins in fewer turns than this.
  int longest = 0;   // The longest win to look for, unless `to_the_end`.
  bool to_the_end = false;
  bool is_reached = true;  // Some move is known to win in `shortest`.
};

Judgement Judge(const api::State& state, const Submission& submission,
                const api::Limits& limits, api::Searcher& searcher);

// One line, without its end.
std::string Sentence(const std::string& move, const Judgement& judgement);

}  // namespace vierer::analysis
