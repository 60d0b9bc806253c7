#include "search/common/thread_pool.h"

#include <exception>
#include <functional>
#include <new>
#include <thread>
#include <vector>

namespace vierer::search {

bool StartHelper(std::vector<std::jthread>& helpers,
                 const std::function<void()>& work) {
  try {
    helpers.emplace_back([work] {
      try {
        work();
      } catch (const std::bad_alloc&) {
        return;
      }
    });
    return true;
  } catch (const std::exception&) {
    return false;
  }
}

}  // namespace vierer::search
