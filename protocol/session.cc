#include "protocol/session.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "api/open.h"
#include "base/errors.h"
#include "base/language.h"
#include "base/printable.h"
#include "base/words.h"
#include "protocol/server/answers.h"
#include "protocol/server/go.h"
#include "protocol/server/position.h"
#include "protocol/server/queries.h"
#include "protocol/server/search_control.h"

namespace vierer::protocol {
namespace {

using base::Error;

bool IsPerft(Words words) { return std::ranges::count(words, "perft") > 0; }

std::string ResponseLine(const absl::StatusOr<std::string>& response,
                         base::Language language) {
  return "response " + (response.ok()
                            ? *response
                            : "error " + Cause(response.status(), language));
}

}  // namespace

Session::Session(Sink sink, const Allowance& allowance)
    : output_(std::move(sink)),
      options_(Options::Within(allowance)),
      worker_(/*has_thread=*/!allowance.poll_for_stop) {}

bool Session::Hear(absl::string_view line) {
  const std::vector<absl::string_view> all = SplitLine(line);
  const Words words = FromFirstCommand(all);
  const absl::string_view command = words.empty() ? "" : words.front();
  const Words rest = words.subspan(words.empty() ? 0 : 1);
  if (command == "quit") return false;
  // First, since a long list of moves takes time to read.
  if (command == "position") worker_.Fence();
  if (line.size() > kLongestLine) {
    Refuse(command, rest, Error("command-too-long", kLongestLine >> 20));
  } else if (!command.empty()) {
    WarnOfSkipped(Words(all).first(all.size() - words.size()));
    Obey(command, rest);
  }
  return true;
}

void Session::Obey(absl::string_view command, Words words) {
  absl::Status status;
  if (command == "uci" || command == "ugi") {
    Greet(command);
  } else if (command == "isready") {
    worker_.ReplyAtOnce([this] { output_.Say("readyok"); });
  } else if (command == "ucinewgame" || command == "uginewgame") {
    options_.clear_hash = true;
  } else if (command == "setoption") {
    status = ChangeOption(words);
  } else if (command == "position") {
    status = SetPosition(words);
  } else if (command == "go") {
    status = IsPerft(words) ? StartPerft(words) : StartSearch(words);
  } else if (command == "stop") {
    worker_.Stop();
  } else if (command == "ponderhit") {
    worker_.PonderHit();
  } else if (command == "query") {
    Query(words);
  } else if (command == "picture") {
    status = picture_.Hear(words);
  } else if (command == "d") {
    Draw();
  } else if (command != "debug" && command != "register") {
    // Those two are UCI's. There is nothing more to show, and no registration.
    status = Error("unknown-command", absl::StrJoin(kCommands, ", "));
  }
  if (!status.ok()) Refuse(command, words, status);
}

void Session::Refuse(absl::string_view command, Words words,
                     const absl::Status& error) {
  if (command == "query") {
    return worker_.Reply([this, line = ResponseLine(error, options_.language)] {
      output_.Say(line);
    });
  }
  Complain(command, error);
  if (command != "go") return;
  const auto control = std::make_shared<SearchControl>();
  control->Stop();
  worker_.Search(control, [this, perft = IsPerft(words)](auto /*start*/) {
    output_.Say(perft ? kDone : kNoBestMove);
  });
}

void Session::Complain(absl::string_view command, const absl::Status& error) {
  worker_.ReplyAtOnce(
      [this, line = ErrorLine(base::At(base::Quote(command), error),
                              options_.language)] { output_.Say(line); });
}

void Session::WarnOfSkipped(Words skipped) {
  if (skipped.empty()) return;
  const std::string words =
      base::Printable(base::Quote(absl::StrJoin(skipped, " ")));
  worker_.ReplyAtOnce(
      [this, words] { output_.Say("info string warning: skipped " + words); });
}

void Session::Greet(absl::string_view dialect) {
  speaks_ugi_ = dialect == "ugi";
  worker_.Reply([this, ok = absl::StrCat(dialect, "ok"),
                 lines = OptionLines(options_.allowance)] {
    output_.Say("id name Vierer " VIERER_VERSION);
    output_.Say("id author the Vierer project");
    for (const std::string& line : lines) output_.Say(line);
    output_.Say(ok);
  });
}

absl::Status Session::ChangeOption(Words words) {
  Options changed = options_;
  Skipped skipped;
  VIERER_TRY(SetOption(words, changed, skipped));
  WarnOfSkipped(skipped);
  if (changed.hash_megabytes != options_.hash_megabytes) {
    VIERER_TRY(MakeSearcher(changed.hash_megabytes));
  }
  options_ = std::move(changed);
  return absl::OkStatus();
}

absl::Status Session::SetPosition(Words words) {
  Skipped skipped;
  VIERER_TRY_ASSIGN(game_, ParsePosition(words, options_.variant, skipped));
  WarnOfSkipped(skipped);
  return absl::OkStatus();
}

absl::Status Session::StartSearch(Words words) {
  const std::shared_ptr<const api::Game> game = CurrentGame();
  Skipped skipped;
  VIERER_TRY_ASSIGN(Go go, ParseGo(words, *game, skipped));
  WarnOfSkipped(skipped);
  if (!searcher_) VIERER_TRY(MakeSearcher(options_.hash_megabytes));
  if (go.lacks_clock) {
    Complain("go", Error("clock-missing", game->state().Mover().index + 1));
  }
  const auto control = std::make_shared<SearchControl>(
      go.infinite, go.ponder, options_.allowance.poll_for_stop);
  SearchJob job = {.go = std::move(go),
                   .game = game,
                   .options = options_,
                   .searcher = searcher_,
                   .names_ponder_move = !speaks_ugi_};
  options_.clear_hash = false;
  worker_.Search(control, [this, control, job = std::move(job)](auto start) {
    AnswerGo(job, start, *control, output_);
  });
  return absl::OkStatus();
}

absl::Status Session::StartPerft(Words words) {
  Skipped skipped;
  VIERER_TRY_ASSIGN(const int depth, ParsePerft(words, skipped));
  WarnOfSkipped(skipped);
  const auto control = std::make_shared<SearchControl>(
      /*infinite=*/false, /*ponder=*/false, options_.allowance.poll_for_stop);
  worker_.Search(control, [this, game = CurrentGame(), depth,
                           options = options_, control](auto /*start*/) {
    AnswerPerft(*game, depth, options, *control, output_);
  });
  return absl::OkStatus();
}

void Session::Query(Words words) {
  const auto picture = std::make_shared<PictureUpload>();
  if (!words.empty() && words.front() == "scan") std::swap(*picture, picture_);
  worker_.Reply([this, picture, query = std::string(AsWritten(words)),
                 game = CurrentGame(), notation = options_.notation,
                 language = options_.language] {
    output_.Say(ResponseLine(
        AnswerQuery(query, *game, notation, language, std::move(*picture)),
        language));
  });
}

void Session::Draw() {
  worker_.Reply([this, game = CurrentGame()] {
    for (const std::string& line : Drawing(*game)) output_.Say(line);
    output_.Say(kDone);
  });
}

std::shared_ptr<const api::Game> Session::CurrentGame() const {
  if (game_) return game_;
  return *api::OpenVariant(options_.variant);
}

absl::Status Session::MakeSearcher(size_t megabytes) {
  absl::StatusOr<api::Searcher> searcher = api::Searcher::Create(megabytes);
  VIERER_TRY(base::At("Hash", searcher.status()));
  searcher_ = std::make_shared<api::Searcher>(*std::move(searcher));
  return absl::OkStatus();
}

}  // namespace vierer::protocol
