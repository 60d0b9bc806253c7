// One protocol session in a web worker. worker.js calls the exported functions.

#include <cstddef>
#include <cstdio>
#include <mutex>
#include <string>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/string_view.h"
#include "base/errors.h"
#include "formats/picture/decode.h"
#include "formats/picture/file_type.h"
#include "protocol/session.h"

extern "C" {
// These two are in imports.js. The first may be called from any thread.
void NotifyHost();
bool HostAsksToStop();
}

namespace {

namespace protocol = vierer::protocol;

struct Engine {
  explicit Engine(const protocol::Allowance& allowance)
      : session([this](absl::string_view line) { Queue(line); }, allowance) {}

  // Lines of all threads pass through one queue, which keeps their order.
  void Queue(absl::string_view line) {
    {
      const std::scoped_lock lock(mutex);
      absl::StrAppend(&queued, line, "\n");
    }
    NotifyHost();
  }

  std::mutex mutex;
  std::string queued;
  std::string taken;
  protocol::Session session;
};

// worker.js writes these files before a search needs them. They are not in the
// program, so that the page can start without them.
std::string ReadAsset(const char* path) {
  std::string bytes;
  std::FILE* const file = std::fopen(path, "rb");
  if (file == nullptr) return bytes;
  std::fseek(file, 0, SEEK_END);
  bytes.resize(std::ftell(file));
  std::fseek(file, 0, SEEK_SET);
  bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file));
  std::fclose(file);
  return bytes;
}

}  // namespace

absl::string_view EmbeddedGipfNetwork() {
  static const std::string bytes = ReadAsset("gipf.nnue");
  return bytes;
}
absl::string_view EmbeddedGipfCostNetwork() {
  static const std::string bytes = ReadAsset("gipf-cost.nnue");
  return bytes;
}
absl::string_view EmbeddedNgNetwork() {
  static const std::string bytes = ReadAsset("ng.nnue");
  return bytes;
}
absl::string_view EmbeddedConnectFourBook() {
  static const std::string bytes = ReadAsset("connect4.book");
  return bytes;
}
absl::string_view EmbeddedReaderNetworks() {
  static const std::string bytes = ReadAsset("reader.nnue");
  return bytes;
}

// The page gives a picture's pixels to the command `picture`. Only a file that
// the browser could not decode comes here.
absl::StatusOr<vierer::picture::Image> vierer::picture::Decode(
    absl::string_view file) {
  return base::Error("picture-damaged", FileType(file).value_or(""));
}

extern "C" {

// With 0 threads, the session starts none.
void* OpenSession(int threads, size_t hash_megabytes) {
  protocol::Allowance allowance = {
      .threads = threads, .hash_megabytes = hash_megabytes, .files = false};
  if (threads == 0) {
    allowance.threads = 1;
    allowance.poll_for_stop = HostAsksToStop;
  }
  return new Engine(allowance);
}

void Hear(void* engine, const char* line) {
  static_cast<Engine*>(engine)->session.Hear(line);
}

// The lines since the last call. They are valid until the next.
const char* TakeOutput(void* handle) {
  Engine& engine = *static_cast<Engine*>(handle);
  const std::scoped_lock lock(engine.mutex);
  engine.taken = std::exchange(engine.queued, "");
  return engine.taken.c_str();
}

}  // extern "C"
