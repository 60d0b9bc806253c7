// Zeroed memory for a table, which costs nothing until it is touched.

#ifndef VIERER_SEARCH_TABLE_MEMORY_H_
#define VIERER_SEARCH_TABLE_MEMORY_H_

#include <cstddef>
#include <memory>
#include <utility>

#include "absl/status/statusor.h"

namespace vierer::search {

class TableMemory {
 public:
  static absl::StatusOr<TableMemory> Map(size_t bytes);

  void* Data() const { return data_; }
  size_t Bytes() const { return bytes_; }

  // Huge pages save misses in the address cache, but each is cleared whole on
  // its first touch, so only a search that has grown should ask for them.
  void AskForHugePages() const;

 private:
  struct Unmap {
    size_t bytes;
    void operator()(void* mapping) const;
  };
  using Mapping = std::unique_ptr<void, Unmap>;

  TableMemory(Mapping mapping, void* data, size_t bytes)
      : mapping_(std::move(mapping)), data_(data), bytes_(bytes) {}

  Mapping mapping_;
  void* data_;  // On a huge page's boundary, inside the mapping.
  size_t bytes_;
};

}  // namespace vierer::search

#endif  // VIERER_SEARCH_TABLE_MEMORY_H_
