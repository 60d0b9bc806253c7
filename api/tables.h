// The memory for the searches' tables. It is kept from one search to the next.

#pragma once

#include <cstddef>
#include <memory>

#include "absl/status/statusor.h"

namespace vierer::search {
class TableStore;
}  // namespace vierer::search

namespace vierer::api {

class Tables {
 public:
  // Memory is only taken from the system as a search comes to need it. More
  // than the computer or the container has is refused.
  static absl::StatusOr<Tables> Create(size_t megabytes);

  Tables(Tables&& other) noexcept;
  Tables& operator=(Tables&& other) noexcept;
  ~Tables();

  // Forgets all that searches have stored, at once.
  void Clear();

  // For api/ alone.
  search::TableStore& Store() { return *store_; }

 private:
  explicit Tables(std::unique_ptr<search::TableStore> store);

  std::unique_ptr<search::TableStore> store_;
};

}  // namespace vierer::api
