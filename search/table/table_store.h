// The memory of the option Hash. It holds one table at a time: the
// transposition table, the MCTS tree, or a solver's table.

#pragma once

#include <memory>
#include <typeindex>
#include <utility>

#include "base/large_pages.h"

namespace vierer::search {

class TableStore {
 public:
  explicit TableStore(base::LargePageMemory memory)
      : memory_(std::move(memory)) {}

  // The table of the last call, if type and subject are the same. Otherwise an
  // empty one takes its place, made from the memory and `arguments`.
  //
  // The subject is what the table's keys leave out, such as the board.
  template <typename Table, typename... Arguments>
  Table& Get(std::shared_ptr<const void> subject = nullptr,
             const Arguments&... arguments) {
    if (!table_ || type_ != typeid(Table) || subject_ != subject) {
      table_ = std::make_shared<Table>(memory_, arguments...);
      type_ = typeid(Table);
      subject_ = std::move(subject);
    }
    return *static_cast<Table*>(table_.get());
  }

  void Forget() { table_.reset(); }

 private:
  base::LargePageMemory memory_;
  std::shared_ptr<void> table_;
  std::type_index type_ = typeid(void);
  std::shared_ptr<const void> subject_;
};

}  // namespace vierer::search
