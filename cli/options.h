// The command line, once parsed.

#ifndef VIERER_CLI_OPTIONS_H_
#define VIERER_CLI_OPTIONS_H_

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "api/game.h"
#include "api/open.h"

namespace vierer::cli {

inline constexpr int kExitAnswered = 0;
inline constexpr int kExitCannotWrite = 1;
inline constexpr int kExitBadInput = 2;

struct Options {
  int (*command)(const Options&) = nullptr;

  // Where the positions come from.
  std::vector<std::string> files;
  std::optional<std::string> position;
  std::optional<std::string> variant;
  std::optional<std::string> size;
  std::optional<int> players;
  std::optional<std::string> moves;
  api::ReadOptions reading;

  // Shared by all commands.
  bool json = false;
  int threads = 1;
  size_t hash_megabytes = 256;
  std::optional<double> seconds;
  std::optional<uint64_t> seed;

  // solve
  std::optional<int> max_moves;
  std::optional<api::Keys> keys;
  bool weak = false;
  bool book = false;
  int tree_depth = 0;
  std::optional<std::string> check;

  // mine
  std::optional<int> length;
  std::optional<int> count;
  std::optional<int> best;
  std::optional<std::string> sheet;

  // perft
  int depth = 0;

  // analyse
  api::Request request;
  api::Evaluation evaluation;

  // play
  std::optional<std::string> seats;
  std::optional<std::string> record;

  // show
  bool svg = false;

  // serve
  std::optional<int> port;
  std::optional<std::string> listen;
  bool no_browser = false;

  // match: the flags as typed, in the order of cli/commands/match_flags.h.
  std::vector<std::pair<std::string, std::string>> match;

  bool NamesAPosition() const {
    return !files.empty() || position || variant || size || moves;
  }
};

// The options; or an exit status, once help or a usage error has been printed.
std::variant<Options, int> ParseCommandLine(std::vector<std::string> arguments);

}  // namespace vierer::cli

#endif  // VIERER_CLI_OPTIONS_H_
