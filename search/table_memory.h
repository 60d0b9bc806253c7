// Memory for a table, which costs nothing until it is touched.

#ifndef VIERER_SEARCH_TABLE_MEMORY_H_
#define VIERER_SEARCH_TABLE_MEMORY_H_

#include <cstddef>
#include <memory>
#include <utility>

#include "absl/status/statusor.h"

namespace vierer::search {

// Copies share the memory, so that tables of different kinds can take turns in
// it.
class TableMemory {
 public:
  static absl::StatusOr<TableMemory> Map(size_t bytes);

  // From the heap, which is quicker for a small table.
  static TableMemory Allocate(size_t bytes);

  void* Data() const { return data_.get(); }
  size_t Bytes() const { return bytes_; }

  // Huge pages save misses in the address cache, but each is cleared whole on
  // its first touch, so only a search that has grown should ask for them.
  void AskForHugePages() const;

 private:
  TableMemory(std::shared_ptr<void> data, size_t bytes)
      : data_(std::move(data)), bytes_(bytes) {}

  std::shared_ptr<void> data_;
  size_t bytes_;
};

}  // namespace vierer::search

#endif  // VIERER_SEARCH_TABLE_MEMORY_H_
