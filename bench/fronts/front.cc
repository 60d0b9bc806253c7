#include "bench/fronts/front.h"

#include <chrono>
#include <iostream>
#include <memory>
#include <optional>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "api/open.h"
#include "base/child_process.h"
#include "base/errors.h"
#include "base/language.h"
#include "base/words.h"
#include "protocol/server/go.h"
#include "protocol/server/input.h"
#include "protocol/server/options.h"
#include "protocol/server/position.h"
#include "protocol/server/queries.h"

namespace vierer::bench {
namespace {

using protocol::Words;
using std::chrono::milliseconds;

void Say(absl::string_view line) { std::cout << line << '\n' << std::flush; }

void ReportError(const absl::Status& error) {
  if (!error.ok()) Say(absl::StrCat("info string error: ", error.message()));
}

class Front {
 public:
  explicit Front(const Baseline& baseline)
      : baseline_(baseline), game_(*api::OpenVariant(baseline.variant)) {}

  absl::Status WarmUp(milliseconds movetime) {
    return Ask(baseline_.probe, movetime).status();
  }

  // The baseline cannot be stopped, and keeps its table from game to game.
  void Obey(absl::string_view command, Words rest) {
    if (command == "ugi") {
      Say(absl::StrCat("id name ", baseline_.name, "\nugiok"));
    } else if (command == "isready") {
      Say("readyok");
    } else if (command == "position") {
      ReportError(SetPosition(rest));
    } else if (command == "go") {
      const absl::StatusOr<std::string> move = Go(rest);
      ReportError(move.status());
      Say("bestmove " + move.value_or("(none)"));
    } else if (command == "query") {
      const absl::StatusOr<std::string> answer = protocol::AnswerQuery(
          protocol::AsWritten(rest), *game_, protocol::Notation::kCompact,
          base::Language::kEnglish);
      Say(absl::StrCat("response ", answer.value_or("error "),
                       answer.status().message()));
    } else if (command != "uginewgame" && command != "stop") {
      ReportError(base::Error("baseline-unknown-command", command));
    }
  }

 private:
  absl::Status SetPosition(Words words) {
    protocol::Skipped skipped;
    api::Opened game =
        protocol::ParsePosition(words, baseline_.variant, skipped);
    VIERER_TRY(game.status());
    if (!baseline_.can_play(**game)) {
      return base::Error("baseline-other-game", baseline_.name);
    }
    game_ = *std::move(game);
    return absl::OkStatus();
  }

  absl::StatusOr<std::string> Go(Words words) {
    protocol::Skipped skipped;
    VIERER_TRY_ASSIGN(const protocol::Go go,
                      protocol::ParseGo(words, *game_, skipped));
    if (words.size() != 2 || go.movetime < milliseconds(1)) {
      return base::Error("baseline-bad-limit", baseline_.name);
    }
    if (game_->state().End()) return "(none)";
    VIERER_TRY_ASSIGN(
        const std::string answer,
        Ask(game_->state().Position(), go.movetime.value_or(movetime_)));
    for (const api::Move& move : game_->state().Inputs()) {
      if (baseline_.is_same_move(answer, move)) return move.compact;
    }
    return base::Error("baseline-bad-answer", answer);
  }

  absl::StatusOr<std::string> Ask(const std::string& position,
                                  milliseconds movetime) {
    if (child_ == nullptr || movetime != movetime_) {
      VIERER_TRY_ASSIGN(auto started, base::ChildProcess::Start(
                                          {baseline_.program, "play",
                                           absl::StrCat(movetime.count())}));
      child_ = std::move(started);
      movetime_ = movetime;
    }
    const base::Wait wait = {.deadline = api::Clock::now() + movetime +
                                         std::chrono::minutes(1)};
    const absl::Status written = child_->Write(position, wait);
    absl::StatusOr<std::string> answer =
        written.ok() ? child_->Read(wait) : written;
    if (!answer.ok()) child_ = nullptr;
    return answer;
  }

  const Baseline& baseline_;
  std::unique_ptr<api::Game> game_;
  std::unique_ptr<base::ChildProcess> child_;
  milliseconds movetime_{};
};

}  // namespace

int Serve(const Baseline& baseline, const std::vector<std::string>& arguments) {
  const int movetime =
      arguments.empty() ? 100 : base::ParseCount(arguments[0]).value_or(0);
  if (arguments.size() > 1 || movetime < 1) {
    std::cerr << "the one argument is the time for a move, in ms\n";
    return 2;
  }
  Front front(baseline);
  if (const absl::Status warm = front.WarmUp(milliseconds(movetime));
      !warm.ok()) {
    std::cerr << baseline.name << ": " << warm.message() << '\n';
    return 1;
  }
  while (const std::optional<std::string> line = protocol::ReadLine(std::cin)) {
    const std::vector<absl::string_view> words = protocol::SplitLine(*line);
    if (words.empty()) continue;
    if (words.front() == "quit") break;
    front.Obey(words.front(), Words(words).subspan(1));
  }
  return 0;
}

}  // namespace vierer::bench
