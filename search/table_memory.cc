#include "search/table_memory.h"

#include <sys/mman.h>

#include <cstddef>
#include <memory>
#include <new>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"

namespace vierer::search {

absl::StatusOr<TableMemory> TableMemory::Map(size_t bytes) {
  constexpr size_t kHugePage = size_t{2} << 20;
  size_t mapped = bytes + kHugePage;
  void* data = mmap(nullptr, mapped, PROT_READ | PROT_WRITE,
                    MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (data == MAP_FAILED) {
    return absl::ResourceExhaustedError(absl::StrCat(
        "the system has no ", bytes >> 20, " MB to give; ask for less"));
  }
  const auto unmap = [mapping = data, mapped](void* /*aligned*/) {
    munmap(mapping, mapped);
  };
  std::align(kHugePage, bytes, data, mapped);
  return TableMemory({data, unmap}, bytes);
}

TableMemory TableMemory::Allocate(size_t bytes) {
  constexpr std::align_val_t kCacheLine{64};
  const auto release = [](void* data) { operator delete(data, kCacheLine); };
  return {{operator new(bytes, kCacheLine), release}, bytes};
}

void TableMemory::AskForHugePages() const {
#ifdef MADV_HUGEPAGE
  madvise(Data(), bytes_, MADV_HUGEPAGE);
#endif
}

}  // namespace vierer::search
