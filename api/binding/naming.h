// Gives names to the moves that a search returns.
//
// A composed position can have hundreds of thousands of moves, and one move
// hundreds of names. So these functions bound their time and memory.

#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/string_view.h"
#include "api/binding/binding.h"
#include "base/words.h"
#include "engine/game.h"

namespace vierer::api {

// Numbers go by their value.
inline bool ByName(const Move& a, const Move& b) {
  return std::pair(base::ParseCount(a.name), absl::string_view(a.name)) <
         std::pair(base::ParseCount(b.name), absl::string_view(b.name));
}

// Names `moves` a few at a time with `name`, and hands each to `take`. It stops
// early if `has_room` refuses the number of names so far.
template <typename OwnMove>
void NameWhile(const std::vector<OwnMove>& moves, const auto& name,
               const auto& has_room, const auto& take) {
  constexpr size_t kAtOnce = 16;
  size_t names = 0;
  for (size_t done = 0; done < moves.size() && has_room(names);
       done += kAtOnce) {
    const auto first = moves.begin() + done;
    const auto end = first + std::min(kAtOnce, moves.size() - done);
    for (Move& move : name(std::vector(first, end))) {
      names += 1 + move.other_names.size();
      take(std::move(move));
    }
  }
}

// Keys or defences. The last are left out once there are thousands of names, or
// after a limit once there are more than any ordinary position has.
template <Binding B, typename G = B::Game>
std::vector<Move> NamedList(const typename G::Position& position,
                            const std::vector<typename G::Move>& moves,
                            const Limits& limits) {
  constexpr size_t kMaxNames = 4000;
  constexpr size_t kMaxNamesAfterLimit = 300;
  std::vector<Move> named;
  NameWhile(
      moves, [&](const auto& some) { return B::Named(position, some); },
      [&](size_t names) {
        return names < (limits.Reached() ? kMaxNamesAfterLimit : kMaxNames);
      },
      [&](Move move) { named.push_back(std::move(move)); });
  return named;
}

// The solver's main line.
template <Binding B, typename G = B::Game>
std::vector<Move> NamedLine(typename G::Position position,
                            const std::vector<typename G::Move>& line) {
  constexpr size_t kMaxPositionBytes = 8 << 20;
  size_t bytes = 0;
  std::vector<Move> named;
  for (const typename G::Move& move : line) {
    named.push_back(bytes > kMaxPositionBytes
                        ? B::BrieflyNamed(position, {move}).front()
                        : B::Named(position, {move}).front());
    bytes += named.back().position.size();
    G::Play(position, move);
  }
  return named;
}

// Adds the names of all but the first move of `line`. It plays the line on
// `position` and takes it back, since a large position is slow to copy.
template <Binding B, typename G = B::Game>
void NameRest(typename G::Position& position,
              std::span<const typename G::Move> line,
              std::vector<Move>& named) {
  if (line.size() < 2) return;
  WithMove<G>(position, line[0], [&](G::Position& next) {
    named.push_back(B::BrieflyNamed(next, {line[1]}).front());
    NameRest<B>(next, line.subspan(1), named);
    return kGoOn;
  });
}

// Only the first line keeps its other names. After a limit, the last lines may
// be left out.
template <Binding B, typename G = B::Game>
Analysis NamedAnalysis(typename G::Position position,
                       const search::Analysis<typename G::Move>& found,
                       const Limits& limits) {
  constexpr size_t kMaxNamesAfterLimit = 2000;
  Analysis analysis = {.lines = {},
                       .depth = found.depth,
                       .nodes = found.nodes,
                       .method = found.method};
  std::vector<typename G::Move> first_moves;
  first_moves.reserve(found.lines.size());
  for (const auto& line : found.lines) first_moves.push_back(line.moves[0]);
  const auto name = [&](const auto& some) {
    return B::BrieflyNamed(position, some);
  };
  const auto has_room = [&](size_t names) {
    return names < kMaxNamesAfterLimit || !limits.Reached();
  };
  NameWhile(first_moves, name, has_room, [&](Move first) {
    if (!analysis.lines.empty()) first.other_names = std::vector<std::string>();
    const auto& line = found.lines[analysis.lines.size()];
    analysis.lines.push_back({.score = line.score,
                              .depth = line.depth,
                              .moves = {std::move(first)},
                              .proved = line.proved,
                              .exact = line.exact});
    NameRest<B>(position, std::span(line.moves), analysis.lines.back().moves);
  });
  return analysis;
}

}  // namespace vierer::api
