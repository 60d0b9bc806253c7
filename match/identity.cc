#include "match/identity.h"

#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <memory>
#include <optional>
#include <sstream>
#include <string>
#include <system_error>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/escaping.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/string_view.h"
#include "api/game.h"
#include "base/words.h"
#include "match/engine_config.h"
#include "match/openings.h"
#include "match/plan.h"

namespace vierer::match {
namespace {

// FNV-1a. The libraries' hashes may differ from run to run.
std::string Checksum(absl::string_view bytes) {
  uint32_t hash = 2166136261U;
  for (const unsigned char byte : bytes) hash = (hash ^ byte) * 16777619U;
  return absl::StrFormat("%08x", hash);
}

// The bytes of the file that would be run. None if there is none.
std::string ProgramBytes(const std::string& program) {
  std::vector<std::string> candidates;
  const char* search_path = std::getenv("PATH");
  if (program.find('/') != std::string::npos || search_path == nullptr) {
    candidates.push_back(program);
  } else {
    for (const absl::string_view folder : base::Words(search_path, ":")) {
      candidates.push_back(absl::StrCat(folder, "/", program));
    }
  }
  std::ostringstream bytes;
  for (const std::string& path : candidates) {
    if (std::error_code none; std::filesystem::is_regular_file(path, none) &&
                              access(path.c_str(), X_OK) == 0) {
      bytes << std::ifstream(path, std::ios::binary).rdbuf();
      break;
    }
  }
  return bytes.str();
}

std::string EngineLines(const Plan& plan, int index) {
  const EngineConfig& entrant = plan.entrants[index];
  std::string lines;
  const auto add = [&](absl::string_view key, const auto&... value) {
    absl::StrAppend(&lines, "Engine ", index + 1, key, ":", value..., "\n");
  };
  std::string command;
  for (const std::string& word : entrant.command) {
    absl::StrAppend(&command, " \"", absl::Utf8SafeCEscape(word), "\"");
  }
  std::string options;
  for (const Setting& option : entrant.options) {
    absl::StrAppend(&options, " \"", option.name, "=", option.value, "\"");
  }
  add("", " ", plan.NameOf(index));
  add(" command", command.empty() ? " this program" : command);
  add(" program's checksum", " ",
      Checksum(ProgramBytes(entrant.FullCommand().front())));
  add(" options", options.empty() ? " none" : options);
  add(" limits", " ", plan.ControlOf(index).Text());
  add(" timeout", " ", plan.TimeoutOf(index).count(), " ms");
  return lines;
}

std::string OrDefault(const std::optional<int>& value) {
  return value ? absl::StrCat(*value) : "default";
}

}  // namespace

std::string SettingsOf(const Plan& plan, const Starts& starts) {
  std::string settings = absl::StrCat("Format: 1\nSeats: ", plan.Seats(), "\n");
  for (int i = 0; i < plan.Seats(); ++i) settings += EngineLines(plan, i);
  std::string positions;
  for (const std::unique_ptr<api::Game>& start : starts) {
    absl::StrAppend(&positions, start->Start(), "\n", start->TurnsPlayed(),
                    "\n", start->Position(), "\n");
  }
  absl::StrAppend(&settings, "Positions: ", starts.size(), ", checksum ",
                  Checksum(positions),
                  "\nRandom turns: ", OrDefault(plan.random_turns),
                  "\nSeed: ", plan.seed, "\nThreads: ", plan.threads,
                  "\nHash: ", OrDefault(plan.hash_megabytes),
                  "\nMargin: ", plan.margin.count(), " ms\n");
  return settings;
}

std::string DefaultFolder(const Plan& plan, const std::string& settings) {
  constexpr int kLongestName = 60;
  std::string names = plan.NameOf(0) + " " + plan.NameOf(1);
  std::ranges::replace_if(
      names, [](char c) { return !absl::ascii_isalnum(c); }, ' ');
  names = absl::StrCat(names.substr(0, kLongestName), " ", Checksum(settings));
  return "matches/" + absl::StrJoin(base::Words(names), "-");
}

}  // namespace vierer::match
