// Memory for a hash table, with large pages where the system has them. It costs
// nothing until it is touched.

#pragma once

#include <cstddef>
#include <memory>
#include <utility>

#include "absl/status/statusor.h"

namespace vierer::base {

// Copies share the memory, so that one kind of table can reuse it after
// another.
class LargePageMemory {
 public:
  static absl::StatusOr<LargePageMemory> Map(size_t bytes);

  // From the heap, which is quicker for a small table.
  static LargePageMemory Allocate(size_t bytes);

  void* Data() const { return block_->data; }
  size_t Bytes() const { return block_->bytes; }

  // Skips memory that has never been used, which is zero already. Not
  // thread-safe.
  void Zero(size_t offset, size_t bytes) const;

  // Call it if you write without calling Zero() first, so that the next Zero()
  // skips nothing.
  void MarkAllUsed() const { block_->used = block_->bytes; }

  // Huge pages save TLB misses, but each is cleared whole on its first touch,
  // so only a search that has grown should ask for them.
  void AskForHugePages() const;

 private:
  struct Block {
    std::shared_ptr<void> owner;
    void* data;
    size_t bytes;
    size_t used;  // The bytes after these are still zero.
  };

  explicit LargePageMemory(Block block)
      : block_(std::make_shared<Block>(std::move(block))) {}

  std::shared_ptr<Block> block_;
};

}  // namespace vierer::base
