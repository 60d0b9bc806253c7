#include "api/tables.h"

#include <unistd.h>

#include <cstddef>
#include <memory>
#include <utility>

#include "absl/status/statusor.h"
#include "engine/text/errors.h"
#include "search/proof_table.h"
#include "search/table_memory.h"
#include "search/table_store.h"

namespace vierer::api {

absl::StatusOr<Tables> Tables::Create(size_t megabytes) {
  const size_t installed =
      static_cast<size_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE)) >>
      20;
  if (megabytes < 1 || megabytes > installed) {
    return text::Error("tables can have from 1 MB to this computer's ",
                       installed, " MB, not ", megabytes);
  }
  absl::StatusOr<search::TableMemory> memory =
      search::TableMemory::Map(megabytes << 20);
  VIERER_TRY(memory.status());
  return Tables(std::make_unique<search::TableStore>(*std::move(memory)));
}

void Tables::Clear() { store_->Forget(); }

search::ProofTable& Tables::Proofs() {
  return store_->Get<search::ProofTable>();
}

Tables::Tables(std::unique_ptr<search::TableStore> store)
    : store_(std::move(store)) {}
Tables::Tables(Tables&& other) noexcept = default;
Tables& Tables::operator=(Tables&& other) noexcept = default;
Tables::~Tables() = default;

}  // namespace vierer::api
