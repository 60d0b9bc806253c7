// The small parsers. Where a value has a text of its own, that reads back.

#include <optional>
#include <string>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "absl/strings/string_view.h"
#include "cli/play/seats.h"
#include "match/engine_config.h"
#include "match/outcome.h"
#include "match/time_control.h"
#include "protocol/client/client.h"
#include "protocol/http/address.h"
#include "tests/fuzz/target.h"

namespace vierer::fuzz {
namespace {

void ReadSeat(absl::string_view text) {
  const auto player = cli::play::ParsePlayer(text);
  if (!Accepted(player.status())) return;
  const auto again = cli::play::ParsePlayer(player->name);
  Require(again.ok() && again->name == player->name &&
              again->engine == player->engine,
          "a seat reads back", player->name);
}

void ReadEngineConfig(absl::string_view text) {
  const auto config = match::EngineConfig::Parse(text);
  if (!Accepted(config.status()) || config->control.IsEmpty()) return;
  const std::string control = config->control.Text();
  const auto again =
      match::EngineConfig::Parse(absl::StrReplaceAll(control, {{" ", ","}}));
  Require(again.ok() && again->control.Text() == control,
          "a time control reads back", control);
  match::Clocks clocks({config->control});
  clocks.Charge(0, clocks.Allowed(0).value_or(match::Milliseconds(1)));
  Require(!clocks.LimitsFor(0).empty(), "a time control limits a search");
}

void ReadOutcome(absl::string_view text) {
  constexpr int kSeats = 3;
  const auto outcome = match::Outcome::Parse(text, kSeats);
  if (!outcome) return;
  Require(match::Outcome::Parse(outcome->Text(), kSeats) == outcome,
          "an outcome reads back");
}

// An engine's line, and in a second one a value for its option.
void ReadOffer(absl::string_view text) {
  const std::pair<absl::string_view, absl::string_view> lines =
      absl::StrSplit(text, '\n');
  const auto offer = protocol::AdvertisedOption::Read(lines.first);
  if (!offer) return;
  const auto value = offer->Accept(lines.second);
  if (!Accepted(value.status())) return;
  Require(offer->Accept(*value) == value, "a value is taken as it is spelled");
}

void ReadRequest(absl::string_view text) {
  const protocol::http::Address address = {
      .ip = "::1", .hosts = {"localhost", "[::1]"}, .root = "/token/"};
  Require(!address.IsOwn(text) || absl::StartsWith(text, "[::1]") ||
              absl::StartsWithIgnoreCase(text, "localhost"),
          "a foreign host is refused");
  Require(
      address.Within(text).has_value() == absl::StartsWith(text, address.root),
      "a path needs the token");
}

}  // namespace

void Setting(absl::string_view bytes) {
  ReadSeat(bytes);
  ReadEngineConfig(bytes);
  ReadOutcome(bytes);
  ReadOffer(bytes);
  ReadRequest(bytes);
}

}  // namespace vierer::fuzz
