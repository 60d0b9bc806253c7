#include "protocol/client/client.h"

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/string_view.h"
#include "base/errors.h"
#include "base/process.h"
#include "base/words.h"
#include "protocol/client/advertised_option.h"

namespace vierer::protocol {
namespace {

constexpr absl::string_view kInfo = "info string ";
constexpr size_t kLongestComplaint = 200;
constexpr size_t kMostOffers = 10'000;

absl::string_view FirstWord(absl::string_view line) {
  return line.substr(0, line.find_first_of(" \t\n"));
}

absl::Status After(absl::string_view command, const absl::Status& error) {
  if (error.ok()) return error;
  return {error.code(), absl::StrCat("after \"", FirstWord(command), "\", ",
                                     error.message())};
}

}  // namespace

absl::Status Client::Greet(const base::Wait& wait) {
  return Ask("ugi", "ugiok", wait).status();
}

const AdvertisedOption* Client::FindOption(absl::string_view name) const {
  for (const AdvertisedOption& offer : offers_) {
    if (absl::EqualsIgnoreCase(offer.name, name)) return &offer;
  }
  return nullptr;
}

absl::Status Client::SetOption(absl::string_view name, absl::string_view value,
                               const base::Wait& wait) {
  const AdvertisedOption* offer = FindOption(name);
  if (offer == nullptr) {
    std::vector<absl::string_view> names;
    names.reserve(offers_.size());
    for (const AdvertisedOption& other : offers_)
      names.emplace_back(other.name);
    return base::Error("it has no option ", base::Quote(name), "; it has ",
                       names.empty() ? "none" : absl::StrJoin(names, ", "));
  }
  const absl::StatusOr<std::string> spelled = offer->Accept(value);
  VIERER_TRY(spelled.status());
  const absl::Status told =
      Tell(absl::StrCat("setoption name ", offer->name,
                        offer->type == "button" ? "" : " value " + *spelled),
           wait);
  return absl::IsFailedPrecondition(told)
             ? base::Error(name, "=", value, ": ", told.message())
             : told;
}

absl::Status Client::NewGame(const base::Wait& wait) {
  return Tell("uginewgame", wait);
}

absl::Status Client::SetPosition(absl::string_view start,
                                 const std::vector<std::string>& moves,
                                 const base::Wait& wait) {
  return Tell(
      absl::StrCat("position fen ", start, moves.empty() ? "" : " moves ",
                   absl::StrJoin(moves, " ")),
      wait);
}

absl::StatusOr<std::string> Client::Go(absl::string_view limits,
                                       const base::Wait& wait) {
  return AskForMove(absl::StrCat("go ", limits), wait);
}

absl::Status Client::Start(absl::string_view limits, const base::Wait& wait) {
  return After("go", engine_->Write(absl::StrCat("go ", limits), wait));
}

absl::StatusOr<std::string> Client::Stop(const base::Wait& wait) {
  return AskForMove("stop", wait);
}

absl::StatusOr<std::string> Client::AskForMove(absl::string_view command,
                                               const base::Wait& wait) {
  const absl::StatusOr<std::string> answer = Ask(command, "bestmove", wait);
  VIERER_TRY(answer.status());
  const std::vector<absl::string_view> words = base::Words(*answer);
  if (words.size() > 1 && words[1] != "(none)") return std::string(words[1]);
  return absl::FailedPreconditionError(absl::StrCat(
      "it gave no move", complaint_.empty() ? "" : ", saying ", complaint_));
}

void Client::Quit(const base::Wait& wait) {
  if (!engine_->Write("quit", wait).ok()) return;
  while (engine_->Read(wait).ok()) {
  }
}

absl::StatusOr<std::string> Client::Ask(absl::string_view command,
                                        absl::string_view answer,
                                        const base::Wait& wait) {
  complaint_.clear();
  VIERER_TRY(After(command, engine_->Write(command, wait)));
  while (true) {
    const absl::StatusOr<std::string> read = engine_->Read(wait);
    VIERER_TRY(After(command, read.status()));
    const absl::string_view line = absl::StripAsciiWhitespace(*read);
    if (FirstWord(line) == answer) return std::string(line);
    if (answer == "ugiok" && offers_.size() < kMostOffers) {
      if (auto offer = AdvertisedOption::Read(line))
        offers_.push_back(*std::move(offer));
    }
    if (complaint_.empty() && absl::StartsWith(line, kInfo) &&
        absl::StartsWithIgnoreCase(line.substr(kInfo.size()), "error")) {
      complaint_ = absl::StrCat(
          "\"", line.substr(kInfo.size(), kLongestComplaint), "\"");
    }
  }
}

absl::Status Client::Tell(absl::string_view command, const base::Wait& wait) {
  VIERER_TRY(Ask(absl::StrCat(command, "\nisready"), "readyok", wait).status());
  if (complaint_.empty()) return absl::OkStatus();
  return After(command, absl::FailedPreconditionError("it said " + complaint_));
}

}  // namespace vierer::protocol
