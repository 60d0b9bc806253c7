// One client's UCI or UGI conversation: lines go in, and lines come out.

#pragma once

#include <cstddef>
#include <memory>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "api/game.h"
#include "api/searcher.h"
#include "protocol/server/input.h"
#include "protocol/server/options.h"
#include "protocol/server/output.h"
#include "protocol/server/pictures.h"
#include "protocol/server/worker.h"

namespace vierer::protocol {

// Its end stops the searches, each of which still gets its `bestmove`.
class Session {
 public:
  explicit Session(Sink sink, const Allowance& allowance = {});

  // Takes one line, and waits for no search. False after `quit`. Not from two
  // threads at once.
  bool Hear(absl::string_view line);

  // These three may be called from any thread.
  void Stop() { worker_.Stop(); }
  // No line will come, so no search may wait for one.
  void EndInput() { worker_.StopUnbounded(); }
  // Whether all answers were given within that time.
  bool AwaitIdle(api::Clock::duration most) { return worker_.AwaitIdle(most); }

 private:
  void Obey(absl::string_view command, Words words);
  // Complains, and still gives the line that the client waits for.
  void Refuse(absl::string_view command, Words words,
              const absl::Status& error);
  void Complain(absl::string_view command, const absl::Status& error);
  void WarnOfSkipped(Words skipped);

  void Greet(absl::string_view dialect);
  absl::Status ChangeOption(Words words);
  absl::Status SetPosition(Words words);
  absl::Status StartSearch(Words words);
  absl::Status StartPerft(Words words);
  void Query(Words words);
  void Draw();

  std::shared_ptr<const api::Game> CurrentGame() const;
  absl::Status MakeSearcher(size_t megabytes);

  Output output_;
  Options options_;
  bool speaks_ugi_ = false;
  // Shared with the jobs, which keep the old ones when these are replaced.
  std::shared_ptr<const api::Game> game_;  // None before the first `position`.
  std::shared_ptr<api::Searcher> searcher_;  // None until they are needed.
  PictureUpload picture_;
  Worker worker_;  // Last, so that it ends first.
};

}  // namespace vierer::protocol
