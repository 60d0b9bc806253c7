#include "base/descriptor.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <vector>

namespace vierer::base {
namespace {

std::optional<size_t> BytesMoved(ssize_t count, int error) {
  if (count >= 0) return count;
  if (error == EAGAIN || error == EINTR) return 0;
  return std::nullopt;
}

}  // namespace

Descriptor::~Descriptor() {
  if (IsOpen()) close(number_);
}

void Descriptor::SetNonBlocking() const { fcntl(number_, F_SETFL, O_NONBLOCK); }

std::optional<size_t> Descriptor::Read(std::string& bytes,
                                       size_t max_bytes) const {
  std::array<char, 1 << 16> chunk;
  const ssize_t count =
      read(number_, chunk.data(), std::min(max_bytes, chunk.size()));
  if (count == 0) return std::nullopt;
  if (count > 0) bytes.append(chunk.data(), count);
  return BytesMoved(count, errno);
}

std::optional<size_t> Descriptor::Write(absl::string_view bytes) const {
#ifdef F_SETNOSIGPIPE
  fcntl(number_, F_SETNOSIGPIPE, 1);
#endif
  sigset_t broken;
  sigset_t before;
  sigemptyset(&broken);
  sigaddset(&broken, SIGPIPE);
  pthread_sigmask(SIG_BLOCK, &broken, &before);
  const ssize_t count = write(number_, bytes.data(), bytes.size());
  const int error = errno;
  if (sigset_t pending;
      sigpending(&pending) == 0 && sigismember(&pending, SIGPIPE) == 1) {
    int discarded = 0;
    sigwait(&broken, &discarded);
  }
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
  return BytesMoved(count, error);
}

int Poll(std::span<PollItem> items,
         std::optional<std::chrono::milliseconds> timeout) {
  std::vector<pollfd> watched(items.size());
  for (size_t i = 0; i < items.size(); ++i) {
    watched[i].fd = items[i].descriptor;
    watched[i].events = items[i].for_writing ? POLLOUT : POLLIN;
  }
  const int ready = poll(watched.data(), watched.size(),
                         timeout ? static_cast<int>(timeout->count()) : -1);
  for (size_t i = 0; i < items.size(); ++i) {
    items[i].ready = watched[i].revents != 0;
  }
  return ready < 0 && errno == EINTR ? 0 : ready;
}

std::error_code LastSocketError() { return {errno, std::generic_category()}; }

}  // namespace vierer::base
