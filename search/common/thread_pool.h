// Threads that a search can do without.

#ifndef VIERER_SEARCH_COMMON_THREAD_POOL_H_
#define VIERER_SEARCH_COMMON_THREAD_POOL_H_

#include <functional>
#include <thread>
#include <vector>

namespace vierer::search {

// Adds a thread that does `work`. False if the system has none to give. If the
// work runs out of memory it just ends, so the caller must not depend on it.
bool StartHelper(std::vector<std::jthread>& helpers,
                 const std::function<void()>& work);

}  // namespace vierer::search

#endif  // VIERER_SEARCH_COMMON_THREAD_POOL_H_
