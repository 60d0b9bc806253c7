// Runs a search so that other Python threads go on, and Ctrl-C stops it.

#pragma once

#include <functional>
#include <stop_token>

namespace vierer::python {

// Calls `search` on a new thread, where it must not touch Python. If a signal's
// handler raises an exception meanwhile, this stops the search and throws that.
void AwaitSearch(const std::function<void(const std::stop_token&)>& search);

// For the interpreter's exit, which must not overtake a daemon thread's search.
// Ends those that run, and waits for them.
void EndSearches();
// For the child of a fork, which has none of its parent's other threads.
void ForgetSearches();

}  // namespace vierer::python
