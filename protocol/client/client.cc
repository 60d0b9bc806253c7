#include "protocol/client/client.h"

#include <algorithm>
#include <cstddef>
#include <limits>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "base/errors.h"
#include "base/message.h"
#include "base/words.h"

namespace vierer::protocol {
namespace {

constexpr absl::string_view kInfo = "info string ";
constexpr size_t kMaxErrorBytes = 200;
constexpr size_t kMaxOptions = 10'000;

absl::string_view FirstWord(absl::string_view line) {
  return line.substr(0, line.find_first_of(" \t\n"));
}

absl::Status After(absl::string_view command, const absl::Status& error) {
  if (error.ok()) return error;
  return base::Error(base::Message("after-command", FirstWord(command),
                                   base::MessageOf(error)),
                     error.code());
}

std::optional<int64_t> Number(absl::string_view word) {
  int64_t number = 0;
  return absl::SimpleAtoi(word, &number) ? std::optional(number) : std::nullopt;
}

// Nothing unless the line gives the exact score of the best line, or a mate
// that is certain. "mate 4 lowerbound" is a win that may come sooner.
std::optional<int> ScoreIn(absl::string_view line) {
  constexpr int64_t kMate = std::numeric_limits<int>::max();
  if (FirstWord(line) != "info") return std::nullopt;
  const std::vector<absl::string_view> words = base::Words(line);
  std::optional<int> score;
  for (size_t i = 1; i < words.size() && words[i] != "string"; ++i) {
    if (words[i] == "lowerbound" && score != kMate) return std::nullopt;
    if (words[i] == "upperbound" && score != -kMate) return std::nullopt;
    const std::optional<int64_t> number = Number(words[i]);
    if (!number) continue;
    const absl::string_view key = words[i - 1];
    if (key == "multipv" && *number != 1) return std::nullopt;
    if (key == "cp") score = std::clamp(*number, -kMate, kMate);
    if (key == "mate") score = *number > 0 ? kMate : -kMate;
  }
  return score;
}

}  // namespace

std::optional<AdvertisedOption> AdvertisedOption::Read(absl::string_view line) {
  const std::vector<absl::string_view> words = base::Words(line);
  if (words.size() < 3 || words[0] != "option" || words[1] != "name") {
    return std::nullopt;
  }
  AdvertisedOption option;
  for (auto key = words.begin() + 1; key != words.end();) {
    // A name may have any word in it but "type".
    const absl::string_view next_keys =
        *key == "name" ? "type" : "default min max var";
    auto next = key + 1;
    while (next != words.end() && !base::IsOneOf(*next, next_keys)) ++next;
    const std::string value = absl::StrJoin(key + 1, next, " ");
    if (*key == "name") option.name = value;
    if (*key == "type") option.type = value;
    if (*key == "min") option.minimum = Number(value);
    if (*key == "max") option.maximum = Number(value);
    if (*key == "var") option.choices.push_back(value);
    key = next;
  }
  if (option.type == "check") option.choices = {"true", "false"};
  return option;
}

absl::StatusOr<std::string> AdvertisedOption::Accept(
    absl::string_view value) const {
  if (type == "spin") {
    const std::optional<int64_t> number = Number(value);
    if (number && *number >= minimum.value_or(*number) &&
        *number <= maximum.value_or(*number)) {
      return absl::StrCat(*number);
    }
    return base::Error("option-takes-number", name,
                       minimum ? absl::StrCat(*minimum) : "",
                       maximum ? absl::StrCat(*maximum) : "", value);
  }
  if (type != "check" && type != "combo") return std::string(value);
  for (const std::string& choice : choices) {
    if (absl::EqualsIgnoreCase(choice, value)) return choice;
  }
  return base::Error("option-takes-choice", name, absl::StrJoin(choices, ", "),
                     value);
}

absl::Status Client::Handshake(const base::Wait& wait) {
  return Ask("ugi", "ugiok", wait).status();
}

const AdvertisedOption* Client::FindOption(absl::string_view name) const {
  for (const AdvertisedOption& option : options_) {
    if (absl::EqualsIgnoreCase(option.name, name)) return &option;
  }
  return nullptr;
}

absl::Status Client::SetOption(absl::string_view name, absl::string_view value,
                               const base::Wait& wait) {
  const AdvertisedOption* option = FindOption(name);
  if (option == nullptr) {
    std::vector<absl::string_view> names;
    names.reserve(options_.size());
    for (const AdvertisedOption& other : options_)
      names.emplace_back(other.name);
    return names.empty() ? base::Error("engine-has-no-options", name)
                         : base::Error("engine-lacks-option", name,
                                       absl::StrJoin(names, ", "));
  }
  VIERER_TRY_ASSIGN(const std::string spelled, option->Accept(value));
  const absl::Status told = SendAndSync(
      absl::StrCat("setoption name ", option->name,
                   option->type == "button" ? "" : " value " + spelled),
      wait);
  return absl::IsFailedPrecondition(told)
             ? base::At(absl::StrCat(name, "=", value), told)
             : told;
}

absl::Status Client::NewGame(const base::Wait& wait) {
  return SendAndSync("uginewgame", wait);
}

absl::Status Client::SetPosition(absl::string_view start,
                                 const std::vector<std::string>& moves,
                                 const base::Wait& wait) {
  return SendAndSync(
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
  VIERER_TRY_ASSIGN(const std::string answer, Ask(command, "bestmove", wait));
  const std::vector<absl::string_view> words = base::Words(answer);
  if (words.size() > 1 && words[1] != "(none)") return std::string(words[1]);
  return base::Error(base::Message("no-move", engine_error_),
                     absl::StatusCode::kFailedPrecondition);
}

void Client::Quit(const base::Wait& wait) {
  if (!engine_->Write("quit", wait).ok()) return;
  while (engine_->Read(wait).ok()) {
  }
}

absl::StatusOr<std::string> Client::Ask(absl::string_view command,
                                        absl::string_view answer,
                                        const base::Wait& wait) {
  engine_error_.clear();
  score_.reset();
  VIERER_TRY(After(command, engine_->Write(command, wait)));
  while (true) {
    const absl::StatusOr<std::string> read = engine_->Read(wait);
    VIERER_TRY(After(command, read.status()));
    const absl::string_view line = absl::StripAsciiWhitespace(*read);
    if (FirstWord(line) == answer) return std::string(line);
    if (const std::optional<int> score = ScoreIn(line)) score_ = score;
    if (answer == "ugiok" && options_.size() < kMaxOptions) {
      if (auto option = AdvertisedOption::Read(line))
        options_.push_back(*std::move(option));
    }
    if (engine_error_.empty() && absl::StartsWith(line, kInfo) &&
        absl::StartsWithIgnoreCase(line.substr(kInfo.size()), "error")) {
      engine_error_ =
          absl::StrCat("\"", line.substr(kInfo.size(), kMaxErrorBytes), "\"");
    }
  }
}

absl::Status Client::SendAndSync(absl::string_view command,
                                 const base::Wait& wait) {
  VIERER_TRY(Ask(absl::StrCat(command, "\nisready"), "readyok", wait).status());
  if (engine_error_.empty()) return absl::OkStatus();
  return After(command, base::Error(base::Message("engine-said", engine_error_),
                                    absl::StatusCode::kFailedPrecondition));
}

}  // namespace vierer::protocol
