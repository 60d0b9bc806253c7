// Judges a move that is sent in as an answer, as a contest's judge must.

#pragma once

#include <cstdint>
#include <optional>

#include "api/searcher.h"
#include "api/state.h"

namespace vierer::analysis {

// How much longer than the shortest a win is looked for, in a game that need
// not end.
inline constexpr int kLeeway = 2;

// A composed position can have too many moves to rate or list them all.
inline constexpr uint64_t kMaxRatedMoves = 10'000;
bool HasTooManyMoves(const api::State& state);

// Of a move that is meant to win, to capture or to survive.
enum class Ruling : uint8_t {
  kKey,
  kSlower,   // It wins or captures, but another move does so sooner.
  kFails,    // Within the length that was looked at.
  kUnknown,  // A limit came first.
};

struct Judgement {
  // What the move is worth within the problem's length, and all replies that
  // refute it there.
  api::MoveValue value;
  api::Refutation refutation = {};

  // The rest may have been found by looking further than that.
  Ruling ruling = Ruling::kUnknown;
  // The length of its win, the move included; or else the length ruled out.
  int moves = 0;
  bool never = false;  // With kFails: it has no win of any length.
  // After this there is no win within `moves`, or with kSlower no sooner one.
  // None if the move ends the game, or its player moves again.
  std::optional<api::Move> defence = std::nullopt;
};

// The problem that a move is to answer.
struct Standard {
  const api::Solution& solution;
  api::Task task;  // Its `max_moves` is the problem's length, if it has one.
  // A win is looked for up to this length, or without it to the game's end.
  std::optional<int> longest;
};

bool IsAsGoodAsAny(const api::MoveValue& value, const api::Solution& solution);

Judgement Judge(const api::State& state, const api::Move& move,
                const Standard& standard, const api::Limits& limits,
                api::Searcher& searcher);

}  // namespace vierer::analysis
