#include "protocol/server/files.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <sstream>
#include <variant>
#include <vector>

#include "absl/status/status.h"
#include "absl/strings/ascii.h"
#include "absl/strings/escaping.h"
#include "api/open.h"
#include "api/views.h"
#include "base/errors.h"
#include "base/message.h"
#include "engine/goal.h"
#include "formats/text/keys.h"
#include "formats/text/record.h"
#include "protocol/json.h"

namespace vierer::protocol {
namespace {

using base::Error;

std::optional<std::string> BytesOf(const Json& file) {
  if (file.is_string()) return file.get<std::string>();
  std::string bytes;
  const auto coded = file.find("base64");
  if (coded != file.end() && coded->is_string() &&
      absl::Base64Unescape(coded->get<std::string>(), &bytes)) {
    return bytes;
  }
  return std::nullopt;
}

// `json`, with the message's code, arguments and places added.
Json WithMessage(Json json, const base::Message& message) {
  json["code"] = std::string(message.GetCode());
  json["arguments"] = Json::array();
  for (const base::Message::Argument& argument : message.Arguments()) {
    if (const auto* text = std::get_if<std::string>(&argument)) {
      json["arguments"].push_back(*text);
    } else if (const auto* number = std::get_if<int64_t>(&argument)) {
      json["arguments"].push_back(*number);
    } else {
      json["arguments"].push_back(
          WithMessage({}, std::get<base::Message>(argument)));
    }
  }
  for (const base::Message& place : message.Places())
    json["places"].push_back(WithMessage({}, place));
  return json;
}

Json ErrorJson(const absl::Status& error, base::Language language) {
  return WithMessage({{"error", base::Text(error, language)}},
                     base::MessageOf(error));
}

Json GameJson(const api::Game& game) {
  Json json = {{"position", game.state().Position()},
               {"start", game.state().Start()}};
  if (!game.record().title.empty()) json["title"] = game.record().title;
  if (const std::optional<Goal> goal = game.record().goal) {
    json["goal"] = goal->aim == Aim::kWin && goal->moves
                       ? Json(*goal->moves)
                       : Json(GoalText(*goal));
  }
  for (int index = 0; index < game.state().Players(); ++index) {
    const api::Seat seat = game.state().SeatAt(index);
    if (seat.Named().GetCode().empty()) json["names"].push_back(seat.name);
  }
  const api::Notes notes = game.record().notes;
  if (!notes.seats.empty()) json["seats"] = notes.seats;
  if (!notes.result.empty()) json["result"] = notes.result;
  for (const auto& [key, value] : notes.tags)
    json[absl::AsciiStrToLower(key)] = value;
  const std::vector<std::string> turns = api::TurnNames(game.state());
  const std::vector<std::string> annotated = api::AnnotatedTurns(game);
  json["moves"] = turns;
  if (annotated != turns) json["annotated"] = annotated;
  return json;
}

// Into `notes` or `game`.
absl::Status SetField(const std::string& key, const Json& value,
                      api::Game& game, api::Notes& notes) {
  constexpr int kLongestGoal = 1 << 16;
  const auto tag =
      std::ranges::find(text::kTagKeys, key, [](const text::Key& each) {
        return absl::AsciiStrToLower(each.english);
      });
  if (tag != text::kTagKeys.end() && value.is_string()) {
    notes.tags[std::string(tag->english)] = value;
  } else if (key == "title" && value.is_string()) {
    game.record().title = text::SafeValue(value.get<std::string>());
  } else if (key == "moves" && value.is_string()) {
    return game.Play(value.get<std::string>());
  } else if (key == "result" && value.is_string()) {
    notes.result = value;
  } else if (key == "goal" && value.is_number_integer() && value >= 1 &&
             value <= kLongestGoal) {
    game.record().goal = {Aim::kWin, value.get<int>()};
  } else if (key == "goal" && value.is_string()) {
    return base::At(key, game.SetGoal(value.get<std::string>()));
  } else if (key == "seats" && value.is_array() &&
             std::ssize(value) == game.state().Players() &&
             std::all_of(value.begin(), value.end(),
                         std::mem_fn(&Json::is_string))) {
    notes.seats = value.get<std::vector<std::string>>();
  } else {
    return Error("bad-json-field", key, kLongestGoal);
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<std::string> ParseFile(absl::string_view argument,
                                      base::Language language) {
  constexpr size_t kMaxEntries = 10'000;
  const std::optional<std::string> file = BytesOf(ParseShallow(argument));
  if (!file) return Error("bad-parse-argument");
  std::istringstream bytes(*file);
  api::FileReader reader(bytes, {.first_column = 1});
  Json entries = Json::array();
  absl::Status last;
  while (const std::optional<api::Opened> game = reader.Next()) {
    if (entries.size() == kMaxEntries) {
      return Error("too-many-entries", kMaxEntries);
    }
    last = game->status();
    entries.push_back(game->ok() ? GameJson(***game)
                                 : ErrorJson(last, language));
  }
  if (entries.size() == 1) VIERER_TRY(last);
  return Dump(entries);
}

absl::StatusOr<std::string> WriteFile(const api::Game& game,
                                      absl::string_view argument) {
  const Json fields = ParseShallow(argument);
  if (!fields.is_object()) return Error("bad-file-argument");
  const std::unique_ptr<api::Game> copy = game.Clone();
  api::Notes notes;
  for (const auto& field : fields.items()) {
    VIERER_TRY(SetField(field.key(), field.value(), *copy, notes));
  }
  copy->record().notes = notes;
  const bool has_only_variations =
      copy->state().TurnsPlayed() == 0 && !copy->record().tree.IsEmpty();
  if (!copy->record().goal || has_only_variations)
    return Dump(api::RecordFile(*copy));
  if (notes.seats.empty() && notes.result.empty())
    return Dump(api::ProblemFile(*copy));
  return Error("problem-and-record");
}

}  // namespace vierer::protocol
