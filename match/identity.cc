#include "match/identity.h"

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <memory>
#include <optional>
#include <sstream>
#include <string>

#include "absl/strings/ascii.h"
#include "absl/strings/escaping.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/string_view.h"
#include "api/game.h"
#include "base/environment.h"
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
  std::ostringstream bytes;
  bytes << std::ifstream(base::FindProgram(program), std::ios::binary).rdbuf();
  return bytes.str();
}

std::string EngineLines(const Plan& plan, int index) {
  const EngineConfig& config = plan.engines[index];
  std::string lines;
  const auto add = [&](absl::string_view key, const auto&... value) {
    absl::StrAppend(&lines, "Engine ", index + 1, key, ":", value..., "\n");
  };
  std::string command;
  for (const std::string& word : config.command) {
    absl::StrAppend(&command, " \"", absl::Utf8SafeCEscape(word), "\"");
  }
  std::string options;
  for (const Setting& option : config.options) {
    absl::StrAppend(&options, " \"", option.name, "=", option.value, "\"");
  }
  add("", " ", plan.NameOf(index));
  add(" command", command.empty() ? " this program" : command);
  add(" program's checksum", " ",
      Checksum(ProgramBytes(config.FullCommand().front())));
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
    absl::StrAppend(&positions, start->state().Start(), "\n",
                    start->state().TurnsPlayed(), "\n",
                    start->state().Position(), "\n");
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
  constexpr int kMaxNameLength = 60;
  std::string names = plan.NameOf(0) + " " + plan.NameOf(1);
  std::ranges::replace_if(
      names, [](char c) { return !absl::ascii_isalnum(c); }, ' ');
  names =
      absl::StrCat(names.substr(0, kMaxNameLength), " ", Checksum(settings));
  return "matches/" + absl::StrJoin(base::Words(names), "-");
}

}  // namespace vierer::match
