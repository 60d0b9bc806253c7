#include "base/descriptor.h"

#include <winsock2.h>

#include <algorithm>
#include <array>
#include <vector>

namespace vierer::base {
namespace {

constexpr size_t kChunk = 1 << 16;

std::optional<size_t> BytesMoved(int count) {
  if (count >= 0) return count;
  if (WSAGetLastError() == WSAEWOULDBLOCK) return 0;
  return std::nullopt;
}

}  // namespace

Descriptor::~Descriptor() {
  if (IsOpen()) closesocket(number_);
}

void Descriptor::SetNonBlocking() const {
  u_long on = 1;
  ioctlsocket(number_, FIONBIO, &on);
}

std::optional<size_t> Descriptor::Read(std::string& bytes,
                                       size_t max_bytes) const {
  std::array<char, kChunk> chunk;
  const int count = recv(number_, chunk.data(), std::min(max_bytes, kChunk), 0);
  if (count == 0) return std::nullopt;
  if (count > 0) bytes.append(chunk.data(), count);
  return BytesMoved(count);
}

std::optional<size_t> Descriptor::Write(absl::string_view bytes) const {
  return BytesMoved(
      send(number_, bytes.data(), std::min(bytes.size(), kChunk), 0));
}

int Poll(std::span<PollItem> items,
         std::optional<std::chrono::milliseconds> timeout) {
  std::vector<WSAPOLLFD> watched(items.size());
  for (size_t i = 0; i < items.size(); ++i) {
    watched[i].fd = items[i].descriptor;
    watched[i].events = items[i].for_writing ? POLLWRNORM : POLLRDNORM;
  }
  const int ready =
      WSAPoll(watched.data(), watched.size(), timeout ? timeout->count() : -1);
  for (size_t i = 0; i < items.size(); ++i) {
    items[i].ready = items[i].descriptor >= 0 && watched[i].revents != 0;
  }
  return ready;
}

std::error_code LastSocketError() {
  switch (const int error = WSAGetLastError()) {
    case WSAEACCES:
      return std::make_error_code(std::errc::permission_denied);
    case WSAEMFILE:
      return std::make_error_code(std::errc::too_many_files_open);
    case WSAEINVAL:
    case WSAENOTSOCK:
      return std::make_error_code(std::errc::invalid_argument);
    default:
      return {error, std::system_category()};
  }
}

}  // namespace vierer::base
