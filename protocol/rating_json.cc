#include "protocol/rating_json.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "api/searcher.h"
#include "base/errors.h"
#include "protocol/json.h"

namespace vierer::protocol {
namespace {

using analysis::PlayerRating;
using analysis::RatedGame;

// By analysis::RatingEvent, analysis::Stake, and the seat.
constexpr std::array kEventNames = {"none", "turn", "help", "resign"};
constexpr std::array kStakeNames = {"none", "loss", "all"};
constexpr std::array kPersonNames = {"p1", "p2"};

// The turns of the rated game lie so deep in the argument of the query.
constexpr int kRatingDepth = 4;

// Null if there is none.
Json FieldOf(const Json& object, const char* key) {
  return object.contains(key) ? object[key] : Json();
}

template <size_t kCount>
std::optional<int> IndexIn(const std::array<const char*, kCount>& names,
                           const Json& name) {
  for (size_t i = 0; i < kCount; ++i) {
    if (name == names[i]) return static_cast<int>(i);
  }
  return std::nullopt;
}

Json RatingJson(const PlayerRating& rating) {
  Json json = {
      {"elo", rating.elo}, {"games", rating.games}, {"step", rating.step}};
  if (const std::optional<RatedGame>& game = rating.game) {
    json["game"] = {{"start", game->start},
                    {"moves", game->turns},
                    {"person", kPersonNames[game->person]},
                    {"helped", game->helped}};
  }
  return json;
}

// A game that cannot be read only fails to count.
std::optional<RatedGame> RatedGameIn(const Json& json) {
  const Json start = FieldOf(json, "start");
  const Json moves = FieldOf(json, "moves");
  const auto person = IndexIn(kPersonNames, FieldOf(json, "person"));
  if (!start.is_string() || !person || !moves.is_array() ||
      !std::all_of(moves.begin(), moves.end(), std::mem_fn(&Json::is_string))) {
    return std::nullopt;
  }
  return RatedGame{.start = start,
                   .turns = moves.get<std::vector<std::string>>(),
                   .person = *person,
                   .helped = FieldOf(json, "helped") == Json(true)};
}

absl::StatusOr<PlayerRating> RatingIn(const Json& json) {
  constexpr int kLargest = 1'000'000'000;
  if (!json.contains("elo")) return base::Error("bad-rating");
  PlayerRating rating = {.game = RatedGameIn(FieldOf(json, "game"))};
  const auto read = [&](const char* key, int least, int& field) {
    const Json value = json.value(key, Json(0));
    const bool fits = value.is_number_integer() &&
                      value.get<double>() >= least &&
                      value.get<double>() <= kLargest;
    if (fits) field = value;
    return fits;
  };
  if (read("elo", 0, rating.elo) && read("games", 0, rating.games) &&
      read("step", -kLargest, rating.step)) {
    return rating;
  }
  return base::Error("bad-rating");
}

}  // namespace

std::string WriteRating(const PlayerRating& rating) {
  return Dump(RatingJson(rating)) + '\n';
}

absl::StatusOr<PlayerRating> ReadRating(absl::string_view text) {
  return RatingIn(ParseShallow(text, kRatingDepth));
}

absl::StatusOr<std::string> AnswerRating(const api::State& state,
                                         absl::string_view argument) {
  const Json fields = ParseShallow(argument, kRatingDepth);
  if (!fields.is_object()) return base::Error("bad-rating-argument");
  const Json stored = FieldOf(fields, "rating");
  const Json seat = FieldOf(fields, "person");
  const auto person = IndexIn(kPersonNames, seat);
  const auto event = IndexIn(kEventNames, fields.value("event", Json("none")));
  const int known = fields.contains("rating") + fields.contains("person") +
                    fields.contains("event");
  if (!event || (!person && !seat.is_null()) || std::ssize(fields) > known)
    return base::Error("bad-rating-argument");
  std::optional<PlayerRating> rating;
  if (!stored.is_null()) {
    VIERER_TRY_ASSIGN(rating, RatingIn(stored));
  }
  const analysis::RatingUpdate update = analysis::UpdateRating(
      rating, state, person, static_cast<analysis::RatingEvent>(*event));
  const api::EloScale scale = api::EloScaleOf(state);
  return Dump({{"rating", RatingJson(update.rating)},
               {"counts", kStakeNames[static_cast<size_t>(update.stake)]},
               {"change", update.change ? Json(*update.change) : Json()},
               {"min", api::kMinElo},
               {"max", scale.max},
               {"levels", scale.levels}});
}

}  // namespace vierer::protocol
