#include "api/tables.h"

#include <utility>

#include "base/errors.h"
#include "base/large_pages.h"
#include "base/resources.h"
#include "search/table/table_store.h"

namespace vierer::api {

absl::StatusOr<Tables> Tables::Create(size_t megabytes) {
  const size_t most = base::MaxTableMegabytes();
  if (megabytes < 1 || megabytes > most) {
    return base::Error("tables-too-large", most, megabytes);
  }
  VIERER_TRY_ASSIGN(base::LargePageMemory memory,
                    base::LargePageMemory::Map(megabytes << 20));
  return Tables(std::make_unique<search::TableStore>(std::move(memory)));
}

void Tables::Clear() { store_->Forget(); }

Tables::Tables(std::unique_ptr<search::TableStore> store)
    : store_(std::move(store)) {}
Tables::Tables(Tables&& other) noexcept = default;
Tables& Tables::operator=(Tables&& other) noexcept = default;
Tables::~Tables() = default;

}  // namespace vierer::api
