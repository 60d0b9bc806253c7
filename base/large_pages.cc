#include "base/large_pages.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <sys/mman.h>
#endif

#include <algorithm>
#include <cstring>
#include <new>

#include "absl/status/status.h"
#include "base/errors.h"
#include "base/message.h"

namespace vierer::base {
namespace {

// Zeroed pages, which the system supplies at their first touch. Null if it
// refuses.
std::shared_ptr<void> MapPages(size_t bytes) {
#ifdef _WIN32
  void* const pages =
      VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
  if (pages == nullptr) return nullptr;
  return {pages, [](void* all) { VirtualFree(all, 0, MEM_RELEASE); }};
#else
  void* const pages = mmap(nullptr, bytes, PROT_READ | PROT_WRITE,
                           MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (pages == MAP_FAILED) return nullptr;
  return {pages, [bytes](void* all) { munmap(all, bytes); }};
#endif
}

}  // namespace

absl::StatusOr<LargePageMemory> LargePageMemory::Map(size_t bytes) {
#ifdef __EMSCRIPTEN__
  // There, mmap() clears all its memory at once.
  return Allocate(bytes);
#endif
  constexpr size_t kHugePage = size_t{2} << 20;
  size_t mapped = bytes + kHugePage;
  std::shared_ptr<void> mapping = MapPages(mapped);
  if (!mapping) {
    return Error(Message("out-of-memory", bytes >> 20),
                 absl::StatusCode::kResourceExhausted);
  }
  void* data = mapping.get();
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
