#include "cli/commands/batch.h"

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <optional>
#include <string>
#include <system_error>
#include <utility>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "api/open.h"
#include "base/environment.h"
#include "base/errors.h"
#include "base/printable.h"
#include "base/signals.h"
#include "cli/output/json.h"

namespace vierer::cli {
namespace {

class Batch {
 public:
  Batch(const CommonOptions& options,
        absl::FunctionRef<absl::Status(const Entry&)> answer,
        const BatchHooks& hooks)
      : options_(options),
        input_(options.input),
        answer_(answer),
        hooks_(hooks),
        signals_({.before_exit = hooks.at_interrupt}) {}

  int Run() {
    if (input_.position) {
      PlayAndAnswer("--position",
                    api::OpenPosition(*input_.position, input_.reading));
    } else if (input_.variant) {
      PlayAndAnswer("--variant",
                    api::OpenVariant(*input_.variant, input_.reading));
    } else if (input_.size) {
      PlayAndAnswer("--size", api::OpenSize(*input_.size, input_.reading));
    } else if (input_.files.empty()) {
      AnswerTurns(input_.moves.value_or(""));
    }
    for (const std::string& path : input_.files) {
      if (ShouldContinue()) ReadFile(path);
    }
    return ExitStatus(any_bad_);
  }

 private:
  bool ShouldContinue() const {
    return std::cout && !signals_.Token().stop_requested() &&
           hooks_.wants_more();
  }

  void ReadFile(const std::string& path) {
    const absl::Status opened = WithInputFile(
        path, [&](auto name, auto& bytes) { ReadStream(name, bytes); });
    if (!opened.ok()) Answer(path, opened);
  }

  void ReadStream(absl::string_view name, std::istream& bytes) {
    api::FileReader reader(bytes, input_.reading);
    while (ShouldContinue()) {
      std::optional<api::Opened> game = reader.Next();
      if (!game) break;
      is_from_picture_ = reader.IsPicture();
      PlayAndAnswer(name, *std::move(game));
    }
  }

  // Only --moves is given, so the turns determine the game.
  void AnswerTurns(absl::string_view turns) {
    const api::Opened game = api::OpenTurns(turns, input_.reading);
    if (!game.ok() || input_.players.value_or((*game)->state().Players()) ==
                          (*game)->state().Players()) {
      return SetGoalAndAnswer("--moves", game);
    }
    Answer("--players", base::Error("players-need-board"));
  }

  void PlayAndAnswer(absl::string_view source, api::Opened game) {
    if (game.ok() && input_.players) {
      const absl::Status set = (*game)->SetPlayers(*input_.players);
      if (!set.ok()) return RefuseFlag(source, "--players", set);
    }
    if (game.ok() && input_.moves) {
      const absl::Status played = (*game)->Play(*input_.moves);
      if (!played.ok()) return RefuseFlag(source, "--moves", played);
    }
    SetGoalAndAnswer(source, game);
  }

  void SetGoalAndAnswer(absl::string_view source, const api::Opened& game) {
    if (game.ok() && input_.goal) {
      const absl::Status set = (*game)->SetGoal(*input_.goal);
      if (!set.ok()) return RefuseFlag(source, "--goal", set);
    }
    for (const auto& [flag, check] : hooks_.checks) {
      const absl::Status fits = game.ok() ? check(**game) : absl::OkStatus();
      if (!fits.ok()) return RefuseFlag(source, flag, fits);
    }
    Answer(source, game);
  }

  void RefuseFlag(absl::string_view source, absl::string_view flag,
                  const absl::Status& error) {
    Answer(input_.files.empty()
               ? base::Message::Verbatim(flag)
               : base::Message("flag-on-position", source, flag, count_ + 1),
           error);
  }

  void Answer(absl::string_view source, const api::Opened& game) {
    Answer(base::Message::Verbatim(source), game);
  }

  void Answer(const base::Message& source, const api::Opened& game) {
    const auto deferred = signals_.Defer();
    ++count_;
    absl::Status status = game.status();
    if (game.ok()) {
      api::Limits limits = {.threads = options_.search.threads,
                            .stop = signals_.Token()};
      if (options_.search.seconds)
        limits.deadline = SecondsFromNow(*options_.search.seconds);
      status = answer_({.game = **game,
                        .number = count_,
                        .limits = limits,
                        .is_from_picture = is_from_picture_});
      if (!input_.files.empty()) {
        status = base::At(base::Message("position", count_), status);
      }
    }
    if (!status.ok()) {
      any_bad_ = true;
      Report(options_, base::At(source, status));
    }
    std::cout.flush();
  }

  const CommonOptions& options_;
  const InputOptions& input_;
  absl::FunctionRef<absl::Status(const Entry&)> answer_;
  const BatchHooks& hooks_;
  base::SignalHandler signals_;
  int64_t count_ = 0;
  bool any_bad_ = false;
  bool is_from_picture_ = false;
};

}  // namespace

int ForEachEntry(const CommonOptions& options,
                 absl::FunctionRef<void(const Entry&)> answer) {
  const auto answer_all = [&](const Entry& entry) {
    answer(entry);
    return absl::OkStatus();
  };
  return Batch(options, answer_all, {}).Run();
}

int SearchEachEntry(
    const CommonOptions& options,
    absl::FunctionRef<absl::Status(Entry, api::Searcher&)> answer,
    const BatchHooks& hooks) {
  absl::StatusOr<api::Searcher> searcher =
      api::Searcher::Create(options.search.hash_megabytes);
  if (!searcher.ok())
    return Refuse(options, base::At("--hash", searcher.status()));
  const auto search = [&](const Entry& entry) {
    return answer(entry, *searcher);
  };
  return Batch(options, search, hooks).Run();
}

absl::Status WithInputFile(
    const std::string& path,
    absl::FunctionRef<void(absl::string_view name, std::istream& bytes)> read) {
  if (path == "-") {
    std::cin.tie(nullptr);  // At Ctrl-C, another thread may be printing.
    read("stdin", std::cin);
    return absl::OkStatus();
  }
  if (std::error_code unknown;
      std::filesystem::is_directory(base::PathOf(path), unknown)) {
    return base::Error("input-is-folder");
  }
  std::ifstream file(base::PathOf(path), std::ios::binary);
  if (!file) {
    // Windows calls a name invalid if it has a wildcard that nothing matches.
    const int error = errno == EINVAL ? ENOENT : errno;
    return base::Error("cannot-open", std::generic_category().message(error));
  }
  read(path, file);
  return absl::OkStatus();
}

int ExitStatus(bool any_bad) {
  if (!std::cout) {
    PrintError(base::Message("cannot-write-answer"));
    return kExitCannotWrite;
  }
  return any_bad ? kExitBadInput : kExitAnswered;
}

void Report(const CommonOptions& options, const absl::Status& error) {
  PrintError(error);
  if (options.json) PrintLine({{"error", base::Printable(error.message())}});
}

int Refuse(const CommonOptions& options, const absl::Status& error) {
  Report(options, error);
  return kExitBadInput;
}

int RefusePages(const CommonOptions& options, const absl::Status& error) {
  Report(options, base::At("--svg", error));
  return absl::IsAlreadyExists(error) ? kExitBadInput : kExitCannotWrite;
}

}  // namespace vierer::cli
