// Memory for a table, which costs nothing until it is touched.

#ifndef VIERER_BASE_LARGE_PAGES_H_
#define VIERER_BASE_LARGE_PAGES_H_

#include <cstddef>
#include <memory>
#include <utility>

#include "absl/status/statusor.h"

namespace vierer::base {

// Copies share the memory, so that tables of different kinds can take turns in
// it.
class LargePageMemory {
 public:
  static absl::StatusOr<LargePageMemory> Map(size_t bytes);

  // From the heap, which is quicker for a small table.
  static LargePageMemory Allocate(size_t bytes);

  void* Data() const { return block_->data; }
  size_t Bytes() const { return block_->bytes; }

  // Does not touch what has never been used. Not from two threads at once.
  void Zero(size_t offset, size_t bytes) const;

  // For a user that writes without Zero(), so that the next one does not trust
  // it.
  void MarkAllUsed() const { block_->used = block_->bytes; }

  // Huge pages save misses in the address cache, but each is cleared whole on
  // its first touch, so only a search that has grown should ask for them.
  void AskForHugePages() const;

 private:
  struct Block {
    std::shared_ptr<void> owner;
    void* data;
    size_t bytes;
    size_t used;  // All beyond is still zero.
  };

  explicit LargePageMemory(Block block)
      : block_(std::make_shared<Block>(std::move(block))) {}

  std::shared_ptr<Block> block_;
};

}  // namespace vierer::base

#endif  // VIERER_BASE_LARGE_PAGES_H_
