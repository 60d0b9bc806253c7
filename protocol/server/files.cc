#include "protocol/server/files.h"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/escaping.h"
#include "absl/strings/string_view.h"
#include "api/game.h"
#include "api/open.h"
#include "api/views.h"
#include "base/errors.h"
#include "base/words.h"
#include "formats/text/keys.h"
#include "formats/text/record.h"
#include "protocol/json.h"

namespace vierer::protocol {
namespace {

using base::Error;

// The library copies a value by recursion, so deeper ones are dropped.
Json ParseShallow(absl::string_view text) {
  const auto is_shallow = [](int depth, Json::parse_event_t /*event*/,
                             Json& /*value*/) { return depth <= 2; };
  return Json::parse(text, is_shallow, false);
}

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

Json GameJson(const api::Game& game) {
  Json json = {{"position", game.state().Position()},
               {"start", game.state().Start()}};
  if (!game.record().title.empty()) json["title"] = game.record().title;
  if (const std::optional<int> goal = game.record().goal) json["goal"] = *goal;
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
  } else if (key == "result" && value.is_string()) {
    notes.result = value;
  } else if (key == "goal" && value.is_number_integer() && value >= 1 &&
             value <= kLongestGoal) {
    game.record().goal = value.get<int>();
  } else if (key == "seats" && value.is_array() &&
             std::ssize(value) == game.state().Players() &&
             std::all_of(value.begin(), value.end(),
                         std::mem_fn(&Json::is_string))) {
    notes.seats = value.get<std::vector<std::string>>();
  } else {
    return Error(
        base::Quote(key),
        " does not fit; title, result, date, author, event and source are ",
        "strings, goal is a number from 1 to ", kLongestGoal,
        ", and seats has a string for each player");
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<std::string> ParseFile(absl::string_view argument) {
  constexpr size_t kMostEntries = 10'000;
  const std::optional<std::string> file = BytesOf(ParseShallow(argument));
  if (!file) {
    return Error("write the file's text as one JSON string, in quotes, or its ",
                 R"(bytes as {"base64": "..."})");
  }
  std::istringstream bytes(*file);
  api::FileReader reader(bytes, {.first_column = 1});
  Json entries = Json::array();
  while (const std::optional<api::Opened> game = reader.Next()) {
    if (entries.size() == kMostEntries) {
      return Error("there are more than ", kMostEntries,
                   " entries; send the file in parts");
    }
    entries.push_back(
        game->ok() ? GameJson(***game)
                   : Json{{"error", std::string(game->status().message())}});
  }
  if (entries.size() == 1 && entries[0].contains("error")) {
    return Error(entries[0]["error"].get<std::string>());
  }
  return Dump(entries);
}

absl::StatusOr<std::string> WriteFile(const api::Game& game,
                                      absl::string_view argument) {
  const Json fields = ParseShallow(argument);
  if (!fields.is_object()) {
    return Error(R"(write a JSON object, such as {"title": "Problem 1"})");
  }
  const std::unique_ptr<api::Game> copy = game.Clone();
  api::Notes notes;
  for (const auto& field : fields.items()) {
    VIERER_TRY(SetField(field.key(), field.value(), *copy, notes));
  }
  copy->record().notes = notes;
  if (!copy->record().goal) return Dump(api::RecordFile(*copy));
  if (notes.seats.empty() && notes.result.empty())
    return Dump(api::ProblemFile(*copy));
  return Error("a problem has a goal, and a record has seats and a result; ",
               "leave one or the other out");
}

}  // namespace vierer::protocol
