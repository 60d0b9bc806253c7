#include "base/large_pages.h"

#include <sys/mman.h>

#include <algorithm>
#include <cstring>
#include <new>

#include "absl/status/status.h"
#include "base/errors.h"
#include "base/message.h"

namespace vierer::base {

absl::StatusOr<LargePageMemory> LargePageMemory::Map(size_t bytes) {
#ifdef __EMSCRIPTEN__
  // There, mmap() clears all its memory at once.
  return Allocate(bytes);
#endif
  constexpr size_t kHugePage = size_t{2} << 20;
  size_t mapped = bytes + kHugePage;
  void* data = mmap(nullptr, mapped, PROT_READ | PROT_WRITE,
                    MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (data == MAP_FAILED) {
    return Error(Message("out-of-memory", bytes >> 20),
                 absl::StatusCode::kResourceExhausted);
  }
  const auto unmap = [mapped](void* mapping) { munmap(mapping, mapped); };
  std::shared_ptr<void> mapping(data, unmap);
  std::align(kHugePage, bytes, data, mapped);
  return LargePageMemory(
      {.owner = std::move(mapping), .data = data, .bytes = bytes, .used = 0});
}

LargePageMemory LargePageMemory::Allocate(size_t bytes) {
  constexpr std::align_val_t kCacheLine{64};
  const auto release = [](void* data) { operator delete(data, kCacheLine); };
  void* const data = operator new(bytes, kCacheLine);
  return LargePageMemory(
      {.owner = {data, release}, .data = data, .bytes = bytes, .used = bytes});
}

void LargePageMemory::Zero(size_t offset, size_t bytes) const {
  if (offset < block_->used) {
    std::memset(static_cast<char*>(Data()) + offset, 0,
                std::min(bytes, block_->used - offset));
  }
  block_->used = std::max(block_->used, offset + bytes);
}

void LargePageMemory::AskForHugePages() const {
#ifdef MADV_HUGEPAGE
  madvise(Data(), Bytes(), MADV_HUGEPAGE);
#endif
}

}  // namespace vierer::base
