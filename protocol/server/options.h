// The options that a client sees and sets.

#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "api/open.h"
#include "base/language.h"
#include "base/words.h"
#include "protocol/server/input.h"

namespace vierer::protocol {

enum class Notation : uint8_t { kCompact, kContest };

// The threads, memory and files that a client may use.
struct Allowance {
  int threads = api::kMaxThreads;
  size_t hash_megabytes = size_t{1} << 20;  // Or the memory that there is.
  bool files = true;
  // For a host without threads. If it is set, Session::Hear() returns only when
  // its search has ended, and the search asks this whether to stop.
  std::function<bool()> poll_for_stop = nullptr;
};

struct Options {
  static Options Within(const Allowance& allowance);

  Allowance allowance;
  std::string variant = api::VariantNames().front();
  int threads = 1;
  size_t hash_megabytes = 256;
  bool clear_hash = false;  // Before the next search.
  int lines = 1;
  std::chrono::milliseconds overhead{20};
  int level = api::kStrongestLevel;
  bool limit_strength = false;
  int elo =
      1200;  // Only with `limit_strength`, and then in place of the level.
  api::Method method = api::Method::kAuto;
  uint64_t seed = 0;
  Notation notation = Notation::kCompact;
  api::Evaluation evaluation;
  bool book = true;
  bool details = false;
  base::Language language = base::Language::kEnglish;
};

// "option name Threads type spin ...", for each.
std::vector<std::string> OptionLines(const Allowance& allowance = {});

// Takes the words after `setoption`. A mistake changes nothing.
absl::Status SetOption(Words words, Options& options, Skipped& skipped);

std::string Spell(const api::Move& move, Notation notation);
// With blanks between them.
std::string Spell(const std::vector<api::Move>& moves, Notation notation);

}  // namespace vierer::protocol
